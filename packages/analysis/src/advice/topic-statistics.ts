import { getPartitionTaskIndex } from "@tuplescope/components/topic";
import { sumValues } from "@tuplescope/core";
import type { ComponentMetrics, KeyText } from "@tuplescope/metrics";

const TOP_KEY_LIMIT = 50;

/** The statistics of one spout with a topic that the advice rules read. */
export interface TopicStatistics {
  id: string;
  /** The records produced, by partition. */
  recordCounts: number[];
  lag: number;
  /** The records of each task's partitions, whether or not it has emitted them. */
  taskLoads: number[];
  executors: { worker: number; taskCount: number; partitionCount: number; recordCount: number }[];
  /** In descending order of `count`. */
  topKeys: { key: KeyText; partition: number; count: number }[];
}

/** Precondition: `spout` has a topic. */
export function collectTopicStatistics({ component, topic, tasks, executors }: ComponentMetrics): TopicStatistics {
  const { partitions, keyCounts } = topic!;
  const partitionsByTask = Map.groupBy(partitions, (_, partition) => getPartitionTaskIndex(partition, tasks.length));
  const getPartitions = ({ index }: { index: number }) => partitionsByTask.get(index) ?? [];
  const countRecords = (selected: typeof partitions) => sumValues(selected.map(({ endOffset }) => endOffset));
  return {
    id: component.id,
    recordCounts: partitions.map(({ endOffset }) => endOffset),
    lag: sumValues(partitions.map(({ lag }) => lag)),
    taskLoads: tasks.map((task) => countRecords(getPartitions(task))),
    executors: executors.map((executor) => {
      const executorPartitions = executor.tasks.flatMap(getPartitions);
      return {
        worker: executor.worker,
        taskCount: executor.tasks.length,
        partitionCount: executorPartitions.length,
        recordCount: countRecords(executorPartitions),
      };
    }),
    topKeys: (keyCounts?.getTopKeys(TOP_KEY_LIMIT) ?? []).map(({ key, counts }) => ({
      key,
      partition: counts.findIndex((count) => count > 0),
      count: sumValues(counts),
    })),
  };
}
