import type { Message } from "@tuplescope/core";
import { getErrorMessage } from "@tuplescope/core";
import { useEffect, useState } from "react";
import type { RequestOptions } from "./storm-client";

export interface RequestState<Value> {
  notice?: Message;
  error?: Message;
  value?: Value;
}

/** Runs `sendRequest` on mount and aborts it on unmount. `sendRequest` must be referentially stable. */
export function useRequest<Value>(sendRequest: (options: RequestOptions) => Promise<Value>): RequestState<Value> {
  const [progress, setProgress] = useState<RequestState<Value>>({});
  useEffect(() => {
    const abortController = new AbortController();
    const { signal } = abortController;
    const updateProgress = (nextState: RequestState<Value>) => signal.aborted || setProgress(nextState);
    sendRequest({ signal, onNotice: (notice) => updateProgress({ notice }) }).then(
      (value) => updateProgress({ value }),
      (error) => updateProgress({ error: getErrorMessage(error) }),
    );
    return () => abortController.abort();
  }, [sendRequest]);
  return progress;
}
