import { type Cell, getErrorMessage, type Message } from "@tuplescope/core";
import type { Design, ResolvedComponent } from "@tuplescope/topology";
import { useEffect, useState } from "react";
import { createPreviewDesign, readPreviewRows } from "./preview-rows";

/** Returns the values of `fieldNames` in the first tuples that `component` emits, once a trial has run. */
export function usePreviewRows(component: ResolvedComponent, fieldNames: string[]) {
  const [result, setResult] = useState<{ rows?: Cell[][]; error?: Message }>({});
  // Compared as text, so that an edit elsewhere in the design starts no trial.
  const requestJson = JSON.stringify([createPreviewDesign(component), fieldNames]);
  useEffect(() => {
    const abortController = new AbortController();
    const { signal } = abortController;
    readPreviewRows(...(JSON.parse(requestJson) as [Design, string[]]), signal).then(
      (rows) => signal.aborted || setResult({ rows }),
      (cause) => signal.aborted || setResult({ error: getErrorMessage(cause) }),
    );
    return () => abortController.abort();
  }, [requestJson]);
  return result;
}
