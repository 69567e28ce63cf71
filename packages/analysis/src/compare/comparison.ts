import type { Message } from "@tuplescope/core";
import { describeTermination } from "@tuplescope/metrics";
import { compareResults } from "./compare-results";
import { compareMessages } from "./messages";
import type { RunResults } from "./outcome";
import { findSplitBolts, splitsScriptState } from "./split-results";

/** "unknown" is shown as "Not compared". */
export type ComparisonStatus = "reference" | "agree" | "disagree" | "unknown";

export interface ComparisonResult {
  status: ComparisonStatus;
  /** Null if the results cannot be compared. */
  resultsAgree: boolean | null;
  explanation: Message;
}

export function getComparisonStatusLabel(status: ComparisonStatus): Message {
  return compareMessages[status]();
}

function createComparisonResult(status: ComparisonStatus, explanation: Message): ComparisonResult {
  return { status, resultsAgree: status === "unknown" ? null : status !== "disagree", explanation };
}

/** Returns why the run has no results, or undefined if it is complete. */
export function describeUnfinishedRun({ termination }: RunResults): Message | undefined {
  if (termination.reason === "complete") return undefined;
  const cause = describeTermination(termination);
  return cause ? compareMessages.unfinished({ cause }) : compareMessages.interrupted();
}

/** Returns the result of an outcome that cannot be the reference, because it is incomplete or has split state. */
function checkOutcome(outcome: RunResults): ComparisonResult | undefined {
  const unfinishedDescription = describeUnfinishedRun(outcome);
  if (unfinishedDescription) return createComparisonResult("unknown", unfinishedDescription);
  const [splitDescription] = findSplitBolts(outcome).values();
  return splitDescription && createComparisonResult("disagree", splitDescription);
}

function compareWithReference(outcome: RunResults, reference: RunResults): ComparisonResult {
  const { status, explanation, hasEqualResults } = compareResults(outcome, reference);
  return outcome === reference && hasEqualResults
    ? createComparisonResult("reference", compareMessages.isReference())
    : createComparisonResult(status, explanation);
}

/**
 * Compares each variant's results with the reference: the first complete outcome without split state. The reference is
 * not always the design itself, because the design may be incorrect and a variant may correct it.
 */
export function compareOutcomes(outcomes: readonly RunResults[]): ComparisonResult[] {
  const candidates = outcomes.filter((outcome) => !checkOutcome(outcome));
  const reference =
    candidates.find((outcome) => !candidates.some((other) => splitsScriptState(outcome, other))) ?? candidates[0];
  return outcomes.map((outcome) => checkOutcome(outcome) ?? compareWithReference(outcome, reference!));
}
