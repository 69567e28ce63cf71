import type { Message } from "@tuplescope/core";
import { compareResults } from "./compare-results";
import { describeUnfinishedRun } from "./comparison";
import type { RunResults } from "./outcome";
import { findSplitBolts, splitsScriptState } from "./split-results";

export interface ChangeAssessment {
  /**
   * - `preserved`: every result that the change can reach was compared, and is the same.
   * - `preservedExceptStandIns`: the same, apart from stand-ins and their output. No declared state key is split.
   * - `corrected`: the baseline held a key only in parts, and the changed design does not. `explanation` describes the
   *   baseline.
   * - `changed`: a result differs, or is now held only in parts.
   * - `unknown`: a run did not finish, or a result cannot be compared.
   */
  effect: "preserved" | "preservedExceptStandIns" | "corrected" | "changed" | "unknown";
  explanation: Message;
}

const EFFECTS_BY_STATUS = { agree: "preserved", disagree: "changed", unknown: "unknown" } as const;

/** Returns the description of a bolt that is split in `outcome` and not in `other`. */
function findAddedSplit(outcome: RunResults, other: RunResults): Message | undefined {
  const otherSplitBolts = findSplitBolts(other);
  return [...findSplitBolts(outcome)].find(([id]) => !otherSplitBolts.has(id))?.[1];
}

/** Determines what a change does to a design's results. Both outcomes must be for the same bolt. */
export function assessChange(baseline: RunResults, changed: RunResults): ChangeAssessment {
  const unfinishedDescription = describeUnfinishedRun(changed) ?? describeUnfinishedRun(baseline);
  if (unfinishedDescription) return { effect: "unknown", explanation: unfinishedDescription };
  const addedSplit = findAddedSplit(changed, baseline);
  if (addedSplit) return { effect: "changed", explanation: addedSplit };
  const removedSplit = findAddedSplit(baseline, changed);
  if (removedSplit) return { effect: "corrected", explanation: removedSplit };
  if (splitsScriptState(baseline, changed))
    return { effect: "corrected", explanation: compareResults(baseline, changed).explanation };
  const { status, explanation, splitTotal, isUnknownDueToStandIns } = compareResults(changed, baseline);
  if (splitTotal) return { effect: "changed", explanation: splitTotal };
  return { effect: isUnknownDueToStandIns ? "preservedExceptStandIns" : EFFECTS_BY_STATUS[status], explanation };
}
