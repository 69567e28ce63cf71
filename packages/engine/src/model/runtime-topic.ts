import { getPartitionTaskIndex, type TopicConsumer, type TopicRecord } from "@tuplescope/components/topic";
import { createRange } from "@tuplescope/core";
import { EMPTY_PARTITION, KeyCounts, type PartitionMetrics, type TopicMetrics } from "@tuplescope/metrics";
import { findTopicKeyField, type ResolvedComponent } from "@tuplescope/topology";

/** The runtime state of a spout's topic. */
export class RuntimeTopic implements TopicMetrics {
  readonly keyCounts: KeyCounts;
  /** Maximum number of records that are produced. */
  recordQuota = Number.POSITIVE_INFINITY;
  /** Number of scheduled timers that will produce a record or retry one. */
  workTimerCount = 0;
  private readonly partitionCount: number;
  private readonly keyValues: TopicRecord["key"][] = [null];

  constructor(
    component: ResolvedComponent,
    /** `logic` is undefined until the task has started. */
    private readonly tasks: readonly { logic: unknown }[],
    keyBudget: number,
  ) {
    this.partitionCount = component.source.topic!.partitions;
    const key = [findTopicKeyField(component) ?? { name: "", type: "string" as const }];
    const groupingDefinition = { getTaskIndex: (hash: number, partitionCount: number) => hash % partitionCount };
    this.keyCounts = new KeyCounts(
      { key, keyColumns: [0], groupingDefinition },
      { taskCount: this.partitionCount, budget: keyBudget },
    );
  }

  get partitions(): PartitionMetrics[] {
    return createRange(this.partitionCount).map(
      (partition) =>
        this.getConsumer(getPartitionTaskIndex(partition, this.tasks.length))?.getPartitionMetrics(partition) ??
        EMPTY_PARTITION,
    );
  }

  getConsumer(taskIndex: number): TopicConsumer | undefined {
    return this.tasks[taskIndex]!.logic as TopicConsumer | undefined;
  }

  countKey({ key, hash, partition }: TopicRecord): void {
    if (key === null) return;
    this.keyValues[0] = key;
    this.keyCounts.countTuple(hash, this.keyValues, partition);
  }
}
