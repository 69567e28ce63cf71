import { getPartitionTaskIndex } from "@tuplescope/components/topic";
import { createRange, formatPercent, type Message, sumValues } from "@tuplescope/core";
import { computeSkew, type KeyText, type RunMetrics } from "@tuplescope/metrics";
import { type Assumption, findAssumptions, LIMITS } from "@tuplescope/topology";
import { formatKey } from "../format";
import { countIdleTasks } from "../routing";
import { partitionSweepMessages as messages } from "./messages";

/** The range also covers twice the design's partition count, and twice its task count. */
const MIN_SWEPT_PARTITION_COUNT = 128;

export interface PartitionSweepPoint {
  partitionCount: number;
  /** The records of the spout's busiest executor divided by the mean. */
  skew: number;
  /** What `skew` would be if all partitions were equal. */
  equalPartitionsSkew: number;
  idleTaskCount: number;
}

export interface PartitionSweepResult {
  spoutId: string;
  executorCount: number;
  recordCount: number;
  /** True if the trial ended before its input did. */
  isPartial: boolean;
  hottestKey: { key: KeyText; share: number } | null;
  /** The records whose keys were too rare to be counted. */
  untrackedCount: number;
  assumption: Assumption | null;
  /** One for each partition count from 1. Empty if there are no records. */
  points: PartitionSweepPoint[];
}

/** Spreads the records of an ended run over each number of partitions. Returns null unless `spoutId` has a topic. */
export function sweepPartitions(run: RunMetrics, spoutId: string): PartitionSweepResult | null {
  const spout = run.components.get(spoutId);
  if (!run.termination || !spout?.topic?.keyCounts) return null;
  const { tasks, executors } = spout;
  const { partitions, keyCounts } = spout.topic;
  const recordCount = sumValues(partitions.map(({ endOffset }) => endOffset));
  const { hashes, counts } = keyCounts.getHashCounts();
  const trackedCount = sumValues(counts);

  function computePoint(partitionCount: number): PartitionSweepPoint {
    const taskLoads = tasks.map(() => 0);
    const taskPartitionCounts = tasks.map(() => 0);
    // The other records take the partitions in turn.
    for (let partition = 0; partition < partitionCount; partition++) {
      const taskIndex = getPartitionTaskIndex(partition, tasks.length);
      taskLoads[taskIndex]! += Math.ceil((recordCount - trackedCount - partition) / partitionCount);
      taskPartitionCounts[taskIndex]!++;
    }
    for (let slot = 0; slot < hashes.length; slot++)
      taskLoads[getPartitionTaskIndex(hashes[slot]! % partitionCount, tasks.length)]! += counts[slot]!;
    const computeExecutorSkew = (loads: number[]) =>
      computeSkew(executors.map((executor) => sumValues(executor.tasks.map(({ index }) => loads[index]!))))!;
    return {
      partitionCount,
      skew: computeExecutorSkew(taskLoads),
      equalPartitionsSkew: computeExecutorSkew(taskPartitionCounts),
      idleTaskCount: countIdleTasks(taskLoads),
    };
  }

  const maxCount = Math.min(
    LIMITS.partitions,
    Math.max(MIN_SWEPT_PARTITION_COUNT, 2 * partitions.length, 2 * tasks.length),
  );
  const [topKey] = keyCounts.getTopKeys(1);
  return {
    spoutId,
    executorCount: executors.length,
    recordCount,
    isPartial: !!run.isInputTruncated || run.termination.reason !== "complete",
    hottestKey: topKey ? { key: topKey.key, share: sumValues(topKey.counts) / recordCount } : null,
    untrackedCount: keyCounts.tupleCount - trackedCount,
    assumption: findAssumptions(run.topology).components.get(spoutId) ?? null,
    points: createRange(recordCount > 0 ? maxCount : 0).map((index) => computePoint(index + 1)),
  };
}

/** Returns one sentence each for a sweep's input, its hottest key and its rare keys. */
export function describePartitionSweep(sweep: PartitionSweepResult): Message[] {
  const { spoutId: id, executorCount, recordCount, isPartial, hottestKey, untrackedCount } = sweep;
  if (recordCount === 0) return [messages.noRecords()];
  const minSkew = (hottestKey?.share ?? 0) * executorCount;
  return [
    messages.input({ id, recordCount, executorCount, input: isPartial ? "truncated" : "whole" }),
    hottestKey
      ? messages.hottestKey({
          key: formatKey(hottestKey.key),
          share: formatPercent(hottestKey.share),
          floor: String(minSkew > 1),
          minSkew,
        })
      : messages.noKey(),
    ...(untrackedCount > 0 ? [messages.rareKeys({ share: formatPercent(untrackedCount / recordCount) })] : []),
  ];
}
