import { type Advice, type FixTrialRequest, FixTrials, type FixVerification, verifyFixes } from "@tuplescope/analysis";
import { useEffect, useEffectEvent, useReducer, useState } from "react";
import { getCurrentDesign } from "../../state/design/store";
import { useRun } from "../../state/run/store";
import { runTrial } from "./run-trial";

/** The trials of the current run's fixes, which all advice cards share. */
let currentTrials: FixTrials | undefined;

function runFixTrial({ design, options, boltId, signal }: FixTrialRequest) {
  return runTrial(design, options, {
    signal,
    isBackground: true,
    readResult: async (query) => ({
      outcome: (await query({ type: "outcome", component: boltId }))!,
      runStats: await query({ type: "evidence" }),
    }),
  });
}

/** The trials are cancelled when the current run is replaced. */
function createFixTrials(): FixTrials {
  const abortController = new AbortController();
  const unsubscribe = useRun.subscribe(({ runId }, previousState) => {
    if (runId === previousState.runId) return;
    unsubscribe();
    abortController.abort();
    currentTrials = undefined;
  });
  return new FixTrials({ runTrial: runFixTrial, signal: abortController.signal });
}

/**
 * Verifies the fixes of `advice` while its card is mounted. While `isPending` is true, `verification` is undefined or
 * belongs to an earlier revision of the advice.
 */
export function useFixVerification(advice: Advice) {
  const [attemptCount, retry] = useReducer((count: number) => count + 1, 0);
  const requestKey = `${attemptCount} ${advice.revision}`;
  const [result, setResult] = useState<{ requestKey: string; verification: FixVerification }>();
  const startVerification = useEffectEvent(() => {
    currentTrials ??= createFixTrials();
    return verifyFixes(getCurrentDesign(), advice, currentTrials);
  });

  useEffect(() => {
    let isCurrent = true;
    void startVerification().then((verification) => isCurrent && setResult({ requestKey, verification }));
    return () => {
      isCurrent = false;
    };
  }, [requestKey]);

  return { verification: result?.verification, isPending: result?.requestKey !== requestKey, retry };
}
