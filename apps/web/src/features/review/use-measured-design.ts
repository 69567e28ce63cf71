import type { MeasuredDesign } from "@tuplescope/analysis";
import { getErrorMessage, type Message } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { useEffect, useState } from "react";
import { runTrial } from "../analysis/run-trial";

interface Measurement {
  measured?: MeasuredDesign;
  error?: Message;
}

/** Runs `design`, if there is one, as a trial. Both properties are undefined until it ends. */
export function useMeasuredDesign(design: Design | undefined): Measurement {
  const [result, setResult] = useState<Measurement & { design?: Design }>({});
  useEffect(() => {
    if (!design) return;
    const abortController = new AbortController();
    const { signal } = abortController;
    runTrial(design, {}, { signal, readResult: (query) => query({ type: "summary", includesResults: true }) }).then(
      (summary) => setResult({ design, measured: { design, summary: summary! } }),
      (error) => signal.aborted || setResult({ design, error: getErrorMessage(error) }),
    );
    return () => abortController.abort();
  }, [design]);
  return result.design === design ? result : {};
}
