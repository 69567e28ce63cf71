import { sumValues } from "@tuplescope/core";
import type { ComponentMetrics, Termination } from "@tuplescope/metrics";
import { engineMessages } from "../model/messages";

/** Limits that end a trial long before the limits of a run would. */
export interface TrialLimits {
  maxSteps?: number | undefined;
  /** The replays that are allowed: `base`, plus `perTuple` for each input tuple that has been emitted. */
  maxReplays: { base: number; perTuple: number };
}

export function checkTrialLimits(
  { maxSteps = Number.POSITIVE_INFINITY, maxReplays }: TrialLimits,
  { components, stepCount }: { components: ReadonlyMap<string, ComponentMetrics>; stepCount: number },
): Termination | undefined {
  if (stepCount >= maxSteps) return { reason: "bound", message: engineMessages.stepLimitReached({ stepCount }) };
  for (const { component, isSpout, tasks } of components.values()) {
    if (!isSpout) continue;
    const replayCount = sumValues(tasks.map(({ replayed }) => replayed));
    const tupleCount = sumValues(tasks.map(({ emitted }) => emitted)) - replayCount;
    if (replayCount > maxReplays.base + maxReplays.perTuple * tupleCount) {
      const message = engineMessages.replayLimitReached({ id: component.id, replayCount, tupleCount });
      return { reason: "bound", message };
    }
  }
  return undefined;
}
