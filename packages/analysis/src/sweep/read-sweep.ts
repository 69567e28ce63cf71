import { formatPercent, InputError, type Message } from "@tuplescope/core";
import { type Assumption, type Design, findAssumptions, resolveTopology } from "@tuplescope/topology";
import { formatKey, truncateList } from "../format";
import { getRouteAssumption, TASKS_PER_SPLIT_KEY } from "../routing";
import { sweepMessages } from "./messages";
import { SWEEP_LIMITS, type SweepResult } from "./sweep";
import { groupSweptInputs } from "./sweep-edits";

const MAX_LISTED_OUTLIERS = 12;

/**
 * Calls `querySweep` on an ended trial until the sweep is complete, and passes each partial result to `onProgress`.
 *
 * @throws InputError if the run recorded no tuples for a sweep.
 */
export async function readSweep(
  querySweep: () => Promise<SweepResult | null>,
  onProgress?: (partialResult: SweepResult) => void,
): Promise<SweepResult> {
  for (;;) {
    const sweep = await querySweep();
    if (!sweep) throw new InputError(sweepMessages.noRecording());
    if (sweep.done) return sweep;
    onProgress?.(sweep);
  }
}

/** Returns an assumption on which a sweep's loads depend. The groupings that the sweep replaces add none. */
export function getSweepAssumption(design: Design, edgeIndex: number): Assumption | null {
  const topology = resolveTopology(groupSweptInputs(design, edgeIndex));
  const assumptions = findAssumptions(topology);
  return (
    topology.edges[edgeIndex]!.to!.inputs.map((input) => getRouteAssumption(input, assumptions)).find(Boolean) ?? null
  );
}

function describeHottestKey({ key, share }: NonNullable<SweepResult["hottestKey"]>): Message {
  const params = {
    key: formatKey(key),
    share: share < 0.1 ? `${Number((100 * share).toPrecision(2))}%` : formatPercent(share),
  };
  if (share * SWEEP_LIMITS.maxTasks <= 1) return sweepMessages.noHotKey(params);
  return sweepMessages.hotKey({
    ...params,
    maxFieldsTaskCount: Math.floor(1 / share),
    maxPartialKeyTaskCount: Math.floor(TASKS_PER_SPLIT_KEY / share),
  });
}

/** Returns one sentence each for a sweep's inputs, its hottest key and its outlier task counts. */
export function describeSweep(sweep: SweepResult): Message[] {
  const { tupleCount, isPartial, keyCount, keyFields, hottestKey, senderIds, outlierTaskCounts } = sweep;
  if (!hottestKey) return [sweepMessages.noTuples()];
  const describeInput = isPartial ? sweepMessages.truncatedInput : sweepMessages.wholeInput;
  const taskCounts = truncateList(outlierTaskCounts, MAX_LISTED_OUTLIERS);
  return [
    describeInput({ tupleCount, keyCount, fields: { sequence: keyFields } }),
    ...(senderIds.keyed.length > 1 ? [sweepMessages.keyedInputs({ ids: truncateList(senderIds.keyed) })] : []),
    ...(senderIds.unkeyed.length > 0 ? [sweepMessages.unkeyedInputs({ ids: truncateList(senderIds.unkeyed) })] : []),
    describeHottestKey(hottestKey),
    ...(taskCounts.length > 0 ? [sweepMessages.outliers({ taskCounts })] : []),
    ...(sweep.scriptFailure ? [sweepMessages.scriptFailed({ ...sweep.scriptFailure })] : []),
  ];
}
