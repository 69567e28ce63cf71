import { getErrorMessage, type Message } from "@tuplescope/core";
import { type Design, type Fix, resolveTopology, updateComponent } from "@tuplescope/topology";
import { assessChange } from "../compare/assess-change";
import type { VariantOutcome } from "../compare/outcome";
import type { Advice, FixAlternatives } from "./advice";
import { isOverloaded } from "./capacity-rules";
import { FIX_METRICS, findBoltStatistics, type TrialResult } from "./fix-metrics";
import type { FixTrials, Sample } from "./fix-trials";
import { adviceMessages } from "./messages";
import { applyScheduledRebalances } from "./rebalances";

/** The increase in an overloaded executor's work that is attributed to a random grouping, and not to a fix. */
const WORK_TOLERANCE_FACTOR = 1.04;

export interface VerifiedFix extends Fix {
  /** States the metric without and with the fix, and the input on which both were measured. */
  measurement: Message;
  /** Describes which results were compared. */
  resultsExplanation: Message;
  outcomeBefore: VariantOutcome;
  outcomeAfter: VariantOutcome;
}

interface Rejection {
  reason: Message;
  /** True if a trial could not be run, so that another attempt may succeed. */
  isTrialError?: boolean;
}

export interface FixVerification {
  /** Ordered by preference, best first. */
  fixes: VerifiedFix[];
  /** Set if the advice has candidate fixes, and none passed. */
  rejection?: Rejection | undefined;
}

export type VerifiedAdvice = Advice & FixVerification;

function assignSingleTask(design: Design, boltIds: string[]): Design {
  return boltIds.reduce((updatedDesign, id) => updateComponent(updatedDesign, id, { executors: 1, tasks: 1 }), design);
}

/** Returns a bolt that is overloaded in `after`, with more work than it had in `before`, or than any had if it is new. */
function findNewlyOverloadedBolt(before: TrialResult, after: TrialResult): string | undefined {
  const { components } = resolveTopology(after.design);
  const maxWorkMs = Math.max(...before.runStats.bolts.map(({ busiestExecutor }) => busiestExecutor.workMs));
  return after.runStats.bolts.find((boltStats) => {
    const previousWorkMs = findBoltStatistics(before, boltStats.id)?.busiestExecutor.workMs ?? maxWorkMs;
    return (
      isOverloaded(components.get(boltStats.id)!, boltStats) &&
      boltStats.busiestExecutor.workMs > previousWorkMs * WORK_TOLERANCE_FACTOR
    );
  })?.id;
}

/**
 * Returns true if the fix regroups script `id` on one of several fields, and no key of its state recurs in the sample.
 * Every grouping then gives the same results on the sample, but not on the rest of the input.
 */
function regroupsUnexercisedState(before: TrialResult, after: TrialResult, id: string): boolean {
  const { collectionSizes = [], loads = [] } = findBoltStatistics(before, id) ?? {};
  const [previousBolt, bolt] = [before, after].map(({ design }) => resolveTopology(design).components.get(id)!);
  return (
    before.outcome.isInputTruncated &&
    collectionSizes.some((size) => size >= Math.max(...loads)) &&
    bolt!.inputFields.length > 1 &&
    bolt!.inputs.some(({ grouping }, index) => grouping !== previousBolt!.inputs[index]!.grouping)
  );
}

/** Verifies the candidate fixes of one piece of advice. */
class FixVerifier {
  constructor(
    private readonly design: Design,
    private readonly advice: Advice,
    private readonly trials: FixTrials,
  ) {}

  private get hasWrongResults(): boolean {
    return this.advice.trialContext.incorrectBoltIds.includes(this.advice.component);
  }

  /** Returns the first of `alternatives` that passes, or the rejection of the first one. */
  async verifyAlternatives(alternatives: FixAlternatives): Promise<VerifiedFix | Rejection> {
    const rejections: Rejection[] = [];
    for (const fix of alternatives) {
      const result = await this.verifyFix(fix);
      if ("apply" in result) return result;
      rejections.push(result);
    }
    return rejections[0]!;
  }

  /**
   * Returns `design` with the parallelism that the run has reached. Other bolts with wrong results get one task, since
   * any change would alter their partial results.
   */
  private createTrialDesign(design: Design): Design {
    const { component, trialContext } = this.advice;
    const otherIncorrectBoltIds = trialContext.incorrectBoltIds.filter((id) => id !== component);
    return assignSingleTask(applyScheduledRebalances(design, trialContext.timeMs), otherIncorrectBoltIds);
  }

  /** Replays of timed-out trees inflate the loads and the results, so a design that has any is run without timeouts. */
  private async measureWithoutReplays(design: Design, sample: Sample): Promise<TrialResult> {
    const trial = await this.trials.measureDesign(design, sample);
    const { timedOutCount, bolts } = trial.runStats;
    const hasReplays = timedOutCount > 0 && bolts.some(({ input }) => input.replayCount > 0);
    return hasReplays ? this.trials.measureDesign({ ...design, messageTimeouts: false }, sample) : trial;
  }

  private async runTrials(fix: Fix) {
    const { trials, advice } = this;
    const { component: id, metric, trialContext } = advice;
    const baselineDesign = this.createTrialDesign(trialContext.applyLiveRebalances(this.design));
    const referenceDesign = assignSingleTask(baselineDesign, this.hasWrongResults ? [id] : []);
    const fixedDesign = this.createTrialDesign(fix.apply(this.design));
    const sample = await trials.selectSample(baselineDesign, advice);
    return {
      unchanged: await trials.measureDesign(baselineDesign, sample),
      /** The loads without the fix. */
      baseline: await this.measureWithoutReplays(baselineDesign, sample),
      /** The right results. */
      reference: await this.measureWithoutReplays(referenceDesign, sample),
      fixed: await trials.measureDesign(fixedDesign, sample),
      /** The metric with the fix. */
      measured: await trials.measureDesign(FIX_METRICS[metric].prepareDesign?.(fixedDesign, id) ?? fixedDesign, sample),
    };
  }

  private async verifyFix(fix: Fix): Promise<VerifiedFix | Rejection> {
    const { component: id, metric } = this.advice;
    const trialResults = await this.runTrials(fix).catch(
      (error): Rejection => ({
        reason: adviceMessages.trialFailed({ cause: getErrorMessage(error) }),
        isTrialError: true,
      }),
    );
    if ("reason" in trialResults) return trialResults;
    const { unchanged, baseline, reference, fixed, measured } = trialResults;

    const assessments = [fixed, measured].map(({ outcome }) => assessChange(reference.outcome, outcome));
    const failedAssessment = assessments.find(
      ({ effect }) => effect !== "preserved" && effect !== "preservedExceptStandIns",
    );
    if (failedAssessment) {
      const { effect, explanation: cause } = failedAssessment;
      return {
        reason: (effect === "unknown" ? adviceMessages.uncomparedResults : adviceMessages.changedResults)({ cause }),
      };
    }
    const { spoutTupleCount: tupleCount, isInputTruncated } = fixed.outcome;
    if (regroupsUnexercisedState(reference, fixed, id))
      return { reason: adviceMessages.unexercisedState({ id, tupleCount }) };
    const before = metric === "timeouts" ? unchanged : baseline;
    const { isImproved, description: change } = FIX_METRICS[metric].computeChange(before, measured, id);
    if (!isImproved) return { reason: adviceMessages.noImprovement({ change }) };
    const overloadedId = metric === "results" ? undefined : findNewlyOverloadedBolt(baseline, measured);
    if (overloadedId !== undefined) return { reason: adviceMessages.overloadedBolt({ id: overloadedId }) };

    const comparedResults = this.hasWrongResults
      ? "corrected"
      : unchanged === baseline
        ? "preserved"
        : "withoutReplays";
    return {
      ...fix,
      measurement: adviceMessages.verifiedFix({
        change,
        tupleCount,
        input: isInputTruncated ? "truncated" : "whole",
        results: assessments[0]!.effect === "preserved" ? comparedResults : "standIns",
      }),
      resultsExplanation: assessments[0]!.explanation,
      outcomeBefore: before.outcome,
      outcomeAfter: fixed.outcome,
    };
  }
}

/**
 * Runs each candidate fix of `advice`, and returns those that may be offered. Such a fix preserves the results, improves
 * `advice.metric` and overloads no bolt. If the results are wrong, it must instead give those of a single task for a
 * bolt with split state, or those of a run without timeouts for replayed trees.
 *
 * @param design The design of the run that `advice` is about.
 */
export async function verifyFixes(design: Design, advice: Advice, trials: FixTrials): Promise<FixVerification> {
  const verifier = new FixVerifier(design, advice, trials);
  const results = await Promise.all(
    advice.candidateFixes.map((alternatives) => verifier.verifyAlternatives(alternatives)),
  );
  const fixes = results.filter((result) => "apply" in result);
  return { fixes, rejection: fixes.length === 0 ? results.find((result) => "reason" in result) : undefined };
}
