import { getPartitionTaskIndex } from "@tuplescope/components/topic";
import { createRange, sumValues } from "@tuplescope/core";
import {
  addFingerprints,
  type ComponentMetrics,
  EMPTY_PARTITION,
  type OutputDigest,
  type TopicMetrics,
} from "@tuplescope/metrics";
import type { ResolvedComponent } from "@tuplescope/topology";
import type { StormEdgeMetrics } from "./edge-metrics";
import type { StormExecutorMetrics } from "./executor-metrics";
import type { StormTaskMetrics } from "./task-metrics";

export class StormComponentMetrics implements ComponentMetrics {
  readonly isSpout: boolean;
  readonly inputs: StormEdgeMetrics[] = [];
  executors: StormExecutorMetrics[] = [];

  constructor(
    readonly component: ResolvedComponent,
    readonly tasks: StormTaskMetrics[],
  ) {
    this.isSpout = tasks[0]!.isSpout;
  }

  get topic(): TopicMetrics | undefined {
    const { isSpout, component, tasks } = this;
    if (!isSpout || !component.source.topic) return undefined;
    const getPartition = (partition: number) =>
      tasks[getPartitionTaskIndex(partition, tasks.length)]!.counters.partitions?.[
        Math.floor(partition / tasks.length)
      ];
    return {
      partitions: createRange(component.source.topic.partitions).map(
        (partition) => getPartition(partition) ?? EMPTY_PARTITION,
      ),
    };
  }

  /** Merges the digests of all tasks. */
  get outputDigest(): OutputDigest {
    const digests = this.tasks.flatMap(({ outputDigest }) => outputDigest ?? []);
    const mergeDigests = (select: (digest: OutputDigest) => OutputDigest["log"]) => ({
      count: sumValues(digests.map((digest) => select(digest).count)),
      checksum: digests.reduce((checksum, digest) => addFingerprints(checksum, select(digest).checksum), 0),
    });
    return {
      streams: this.component.streams!.map((_, index) => mergeDigests(({ streams }) => streams[index]!)),
      log: mergeDigests(({ log }) => log),
      doubleMagnitude: sumValues(digests.map(({ doubleMagnitude }) => doubleMagnitude)),
    };
  }
}
