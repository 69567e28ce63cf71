import { createRange, formatPercent, sumValues } from "@tuplescope/core";
import { computeSkew } from "@tuplescope/metrics";
import {
  type Assumptions,
  applyPatch,
  type Fix,
  LIMITS,
  listTopicKeyFields,
  type Patch,
  type ResolvedComponent,
  type Topic,
  type Topology,
  updateComponent,
} from "@tuplescope/topology";
import { formatKey } from "../format";
import { countIdleTasks } from "../routing";
import type { AdviceKind, Finding, FixAlternatives } from "./advice";
import { getMaxTaskCount } from "./fixes";
import { adviceMessages } from "./messages";
import type { TopicStatistics } from "./topic-statistics";

/** Below this mean for each partition, a hash leaves partitions empty or crowded by chance. */
const MIN_RECORDS_PER_PARTITION = 20;
const MIN_PARTITION_COUNT_SKEW = 1.1;
/** Below this measured skew, unequal partitions have compensated for their unequal counts. */
const MIN_MEASURED_SKEW = 1.05;
/** Relative to the mean partition. Active advice is retained at the lower ratio. */
const HOT_PARTITION_RATIOS = { new: 2, active: 1.7 };
const MIN_EXECUTOR_SKEW = 1.2;
const MAX_KEY_FIXES = 3;

/** The input of an advice rule, for one spout with a topic. */
export interface TopicRuleContext {
  topology: Topology;
  spout: ResolvedComponent;
  topicStats: TopicStatistics;
  assumptions: Assumptions;
  isActive(kind: AdviceKind): boolean;
}

function createTopicEdit({ id, source }: ResolvedComponent, patch: Patch<Topic>): Fix["apply"] {
  return (design) => updateComponent(design, id, { topic: applyPatch(source.topic!, patch) });
}

function createPartitionsFixes(spout: ResolvedComponent, partitionCounts: number[]): FixAlternatives {
  return partitionCounts
    .filter((partitions) => partitions <= LIMITS.partitions)
    .map((partitions) => ({
      label: adviceMessages.partitionsFix({ count: partitions }),
      apply: createTopicEdit(spout, { partitions }),
    }));
}

function createParallelismFixes({ topology, spout }: TopicRuleContext, counts: number[]): FixAlternatives {
  return counts
    .filter((count) => count <= getMaxTaskCount(topology))
    .map((count) => ({
      label: adviceMessages.executorsAndTasksFix({ count }),
      apply: (design) => updateComponent(design, spout.id, { executors: count, tasks: undefined }),
    }));
}

/** Returns the fixes that give the records another key, or none. */
function createKeyFixes({ spout, assumptions }: TopicRuleContext): FixAlternatives[] {
  const syntheticFields = assumptions.getSyntheticFields(spout);
  const otherKeyFixes = listTopicKeyFields(spout)
    .filter(({ name }) => name !== spout.source.topic!.key && !syntheticFields.has(name))
    .slice(0, MAX_KEY_FIXES)
    .map(({ name }) => ({
      label: adviceMessages.recordKeyFix({ field: name }),
      apply: createTopicEdit(spout, { key: name }),
    }));
  return [
    otherKeyFixes,
    [{ label: adviceMessages.noRecordKeyFix(), apply: createTopicEdit(spout, { key: undefined }) }],
  ];
}

function hasRealKeys({ spout, topicStats, assumptions }: TopicRuleContext): boolean {
  return topicStats.topKeys.length > 0 && !assumptions.components.has(spout.id);
}

function computeExecutorSkew({ executors }: TopicStatistics): number {
  return computeSkew(executors.map(({ recordCount }) => recordCount))!;
}

function checkIdleTasks(context: TopicRuleContext): Finding | undefined {
  const { spout, topicStats } = context;
  const [partitionCount, taskCount] = [topicStats.recordCounts.length, topicStats.taskLoads.length];
  const params = { id: spout.id, partitionCount, taskCount };
  const finding = { kind: "idle-spout-tasks", metric: "idleTasks" } as const;
  if (taskCount > partitionCount)
    return {
      ...finding,
      message: adviceMessages.surplusSpoutTasks({ ...params, idleTaskCount: taskCount - partitionCount }),
      candidateFixes: [createPartitionsFixes(spout, [taskCount]), createParallelismFixes(context, [partitionCount])],
    };
  const idleTaskCount = countIdleTasks(topicStats.taskLoads);
  const meanCount = sumValues(topicStats.recordCounts) / partitionCount;
  if (idleTaskCount === 0 || meanCount < MIN_RECORDS_PER_PARTITION || !hasRealKeys(context)) return undefined;
  return {
    ...finding,
    message: adviceMessages.emptyPartitions({
      ...params,
      idleTaskCount,
      field: spout.source.topic!.key!,
      emptyCount: countIdleTasks(topicStats.recordCounts),
    }),
    candidateFixes: createKeyFixes(context),
  };
}

/** An executor runs all its tasks on one thread, so it is the executors' shares that must be equal. */
function checkUnevenPartitions(context: TopicRuleContext): Finding | undefined {
  const { spout, topicStats } = context;
  const { recordCounts, taskLoads, executors } = topicStats;
  const [partitionCount, taskCount, executorCount] = [recordCounts.length, taskLoads.length, executors.length];
  const partitionCounts = executors.map((executor) => executor.partitionCount);
  const skew = computeSkew(partitionCounts)!;
  if (taskCount > partitionCount || skew < MIN_PARTITION_COUNT_SKEW) return undefined;
  if (computeExecutorSkew(topicStats) < MIN_MEASURED_SKEW) return undefined;
  const maxCount = Math.max(...partitionCounts);
  const divisors = createRange(partitionCount + 1).filter((count) => partitionCount % count === 0);
  return {
    kind: "uneven-partitions",
    message: adviceMessages.unevenPartitions({
      id: spout.id,
      partitionCount,
      unit: taskCount === executorCount ? "task" : "executor",
      readerCount: executorCount,
      busyCount: partitionCounts.filter((count) => count === maxCount).length,
      maxCount,
      minCount: Math.min(...partitionCounts),
      skew,
    }),
    metric: "spoutSkew",
    candidateFixes: [
      createParallelismFixes(context, [divisors.find((count) => count >= executorCount)!]),
      createPartitionsFixes(
        spout,
        taskCount % executorCount === 0 ? [Math.ceil(partitionCount / taskCount) * taskCount] : [],
      ),
    ],
  };
}

function checkHotPartition(context: TopicRuleContext): Finding | undefined {
  const { spout, topicStats, isActive } = context;
  const { recordCounts, topKeys, taskLoads } = topicStats;
  if (!hasRealKeys(context)) return undefined;
  const [totalCount, hotCount] = [sumValues(recordCounts), Math.max(...recordCounts)];
  const meanCount = totalCount / recordCounts.length;
  // No partition of two or three can have twice the mean without leaving the others nearly empty.
  const minRatio = Math.min(
    HOT_PARTITION_RATIOS[isActive("hot-partition") ? "active" : "new"],
    1 + recordCounts.length / 4,
  );
  if (hotCount < minRatio * Math.max(meanCount, MIN_RECORDS_PER_PARTITION)) return undefined;
  if (computeExecutorSkew(topicStats) < MIN_EXECUTOR_SKEW) return undefined;
  const partition = recordCounts.indexOf(hotCount);
  const hotKey = topKeys.find((row) => row.partition === partition && row.count >= hotCount / 2);
  const params = { id: spout.id, partition, share: formatPercent(hotCount / totalCount), ratio: hotCount / meanCount };
  const multiples = [2, 3, 4].map(
    (factor) => factor * Math.ceil(recordCounts.length / taskLoads.length) * taskLoads.length,
  );
  return {
    kind: "hot-partition",
    message: hotKey
      ? adviceMessages.hotPartitionKey({
          ...params,
          key: formatKey(hotKey.key),
          keyShare: formatPercent(hotKey.count / totalCount),
        })
      : adviceMessages.hotPartition(params),
    metric: "spoutSkew",
    candidateFixes: [...createKeyFixes(context), createPartitionsFixes(spout, hotKey ? [] : multiples)],
  };
}

/** Returns the findings for one spout with a topic, the most serious first. */
export function evaluateTopicRules(context: TopicRuleContext): Finding[] {
  if (sumValues(context.topicStats.recordCounts) === 0) return [];
  return [checkIdleTasks(context), checkHotPartition(context), checkUnevenPartitions(context)].flatMap(
    (finding) => finding ?? [],
  );
}
