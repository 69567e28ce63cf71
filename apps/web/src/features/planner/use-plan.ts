import {
  createPlan,
  measureRateCurve,
  type Plan,
  type PlanHost,
  type PlanRequest,
  type RateCurve,
} from "@tuplescope/analysis/plan";
import { getErrorMessage, type Message } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { useEffect, useState } from "react";
import { runTrial } from "../analysis/run-trial";

export interface PlanJob {
  /** The open design, which the chart compares with the plan. */
  currentDesign: Design;
  /** `currentDesign` with the changes that the user has chosen in the dialog. */
  design: Design;
  request: PlanRequest;
}

export interface PlanState {
  progress?: { message: Message; fraction: number };
  plan?: Plan;
  /** The design's curve and the plan's, which grow until `isDone`. */
  curves: (RateCurve | undefined)[];
  isDone: boolean;
  error?: Message;
}

const INITIAL_STATE: PlanState = { curves: [undefined, undefined], isDone: false };

async function runJob(job: PlanJob, signal: AbortSignal, updateState: (patch: Partial<PlanState>) => void) {
  const host: PlanHost = {
    signal,
    runTrial: (design, trial) =>
      runTrial(design, trial, { signal, readResult: (query) => query({ type: "workload" }) }),
    onProgress: (message, fraction) => updateState({ progress: { message, fraction } }),
  };
  const plan = await createPlan(job.design, job.request, host, job.currentDesign);
  updateState({ plan });
  let { curves } = INITIAL_STATE;
  await Promise.all(
    [job.currentDesign, plan.design].map(async (design, index) => {
      for await (const curve of measureRateCurve(design, plan.rates, host)) {
        curves = curves.with(index, curve);
        updateState({ curves });
      }
    }),
  );
}

/** Plans `job`, and then measures its chart. A change of `job` cancels the previous one. */
export function usePlan(job: PlanJob | undefined): PlanState {
  const [state, setState] = useState<PlanState & { job?: PlanJob }>(INITIAL_STATE);
  useEffect(() => {
    if (!job) return;
    const abortController = new AbortController();
    const { signal } = abortController;
    const updateState = (patch: Partial<PlanState>) =>
      signal.aborted ||
      setState((previous) => ({ ...(previous.job === job ? previous : INITIAL_STATE), ...patch, job }));
    runJob(job, signal, updateState).then(
      () => updateState({ isDone: true }),
      (error) => updateState({ isDone: true, error: getErrorMessage(error) }),
    );
    return () => abortController.abort();
  }, [job]);
  return state.job === job ? state : INITIAL_STATE;
}
