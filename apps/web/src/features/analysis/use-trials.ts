import { useThrottledCallback } from "@mantine/hooks";
import {
  type ComparisonResult,
  compareOutcomes,
  computeVariantMetrics,
  type VariantMetrics,
  type VariantOutcome,
} from "@tuplescope/analysis";
import type { Message } from "@tuplescope/core";
import { getErrorMessage } from "@tuplescope/core";
import type { Snapshot } from "@tuplescope/protocol";
import type { Design } from "@tuplescope/topology";
import { useEffect, useReducer, useState } from "react";
import { runTrial } from "./run-trial";

/** Debounces keystrokes before a run process starts. `RENDER_THROTTLE_MS` batches the snapshots of concurrent runs. */
const START_DEBOUNCE_MS = 150;
const RENDER_THROTTLE_MS = 120;

export interface TrialState {
  snapshot?: Snapshot;
  /** Partial metrics during the run, replaced by the full outcome when the run ends. */
  metrics?: VariantMetrics & Partial<VariantOutcome>;
  outcome?: VariantOutcome;
  error?: Message;
  /** Set after all trials have ended. */
  comparison?: ComparisonResult | undefined;
}

function startTrial(design: Design, boltId: string, tupleLimit: number | undefined, onChange: () => void) {
  const state: TrialState = {};
  const abortController = new AbortController();
  const executeTrial = async () => {
    try {
      const outcome = await runTrial(
        design,
        { tuples: tupleLimit },
        {
          signal: abortController.signal,
          onSnapshot(snapshot) {
            Object.assign(state, { snapshot, metrics: computeVariantMetrics(snapshot, boltId) });
            onChange();
          },
          readResult: (query) => query({ type: "outcome", component: boltId }),
        },
      );
      Object.assign(state, { outcome, metrics: outcome });
    } catch (error) {
      state.error = getErrorMessage(error);
    }
    onChange();
  };
  setTimeout(executeTrial, START_DEBOUNCE_MS);
  return { state, stop: () => abortController.abort() };
}

/**
 * Runs each of `designs` once and measures `boltId` in it. Designs are compared by identity, and removing one from
 * `designs` aborts its trial.
 */
export function useTrials(designs: readonly Design[], boltId: string, tupleLimit?: number): TrialState[] {
  const [trials] = useState(() => new Map<Design, ReturnType<typeof startTrial>>());
  const [, forceRender] = useReducer((count: number) => count + 1, 0);
  const onChange = useThrottledCallback(forceRender, RENDER_THROTTLE_MS);

  useEffect(() => {
    for (const [design, { stop }] of trials) if (!designs.includes(design) && trials.delete(design)) stop();
    for (const design of designs)
      if (!trials.has(design)) trials.set(design, startTrial(design, boltId, tupleLimit, onChange));
  });
  useEffect(
    () => () => {
      for (const { stop } of trials.values()) stop();
      trials.clear();
    },
    [trials],
  );

  const states = designs.map((design): TrialState => trials.get(design)?.state ?? {});
  if (!states.every(({ outcome, error }) => outcome || error)) return states;
  const outcomes = states.flatMap(({ outcome }) => outcome ?? []);
  const comparisons = compareOutcomes(outcomes);
  return states.map((state) => ({ ...state, comparison: comparisons[outcomes.indexOf(state.outcome!)] }));
}
