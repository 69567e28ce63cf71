import { type BoltMetrics, createReview, type MeasuredDesign, type ReviewInput } from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import { getSettings } from "@tuplescope/topology";

const AGREEMENT_BY_EFFECT = {
  preserved: true,
  changed: false,
  corrected: false,
  preservedExceptStandIns: null,
  unknown: null,
};

function toRunJson({ design, summary }: MeasuredDesign) {
  const { termination, spoutTupleCount, isInputTruncated, throughput } = summary;
  return {
    ended: termination.reason,
    workers: getSettings(design).workers,
    spoutTuples: spoutTupleCount,
    cutShort: isInputTruncated,
    throughput: throughput && { perSecond: throughput.tuplesPerSecond, limitedBy: throughput.bottleneckId },
  };
}

function toBoltJson(bolt: BoltMetrics | undefined) {
  if (!bolt) return null;
  const { loads, executorCount, skew = null, idleTaskCount } = bolt;
  return { tasks: loads.length, executors: executorCount, loads, skew, idleTasks: idleTaskCount };
}

/** Serializes the output of `compare --baseline --json`. Its keys are a public format: see docs/pull-requests.md. */
export function serializeReview(input: ReviewInput & { baseline: MeasuredDesign }): string {
  const { conclusion, assessment, bolts } = createReview(input, { includesKeys: true, quoteText: String });
  return JSON.stringify({
    conclusion,
    baseline: toRunJson(input.baseline),
    design: toRunJson(input.current),
    bolts: bolts.map(({ id, before, after }) => ({ id, before: toBoltJson(before), after: toBoltJson(after) })),
    resultsAgree: AGREEMENT_BY_EFFECT[assessment!.effect],
    results: formatMessage(assessment!.explanation),
  });
}
