import { formatPercent, sumValues } from "@tuplescope/core";
import { computeSkew } from "@tuplescope/metrics";
import { findAssumptions } from "@tuplescope/topology";
import type { Finding, RuleContext } from "./advice";
import { describeInputGroupings } from "./input-labels";
import { createEvenShuffleFix, findLocalInputs } from "./locality-rules";
import { adviceMessages } from "./messages";
import type { TopicStatistics } from "./topic-statistics";

const MIN_TUPLE_COUNT = 200;
/** The least ratio of a worker's records to its equal share, and of a bolt's busiest task to the mean. */
const MIN_INHERITED_SKEW = 1.2;

/** Returns the share of the topic's records that `worker` reads, and its share of the spout's tasks. */
function computeWorkerShares({ executors, recordCounts, taskLoads }: TopicStatistics, worker: number) {
  const workerExecutors = executors.filter((executor) => executor.worker === worker);
  return {
    share: sumValues(workerExecutors.map(({ recordCount }) => recordCount)) / sumValues(recordCounts),
    equalShare: sumValues(workerExecutors.map(({ taskCount }) => taskCount)) / taskLoads.length,
  };
}

/** Reports a bolt that is uneven because a topic's records are uneven over the workers, and do not leave them. */
export function checkInheritedSkew({ bolt, boltStats, topology, runStats }: RuleContext): Finding | undefined {
  const skew = computeSkew(boltStats.loads) ?? 1;
  if (runStats.topics.length === 0 || skew < MIN_INHERITED_SKEW || boltStats.receivedCount < MIN_TUPLE_COUNT)
    return undefined;
  const localSenders = new Set([bolt]);
  for (const component of localSenders)
    for (const { from } of findLocalInputs(component, topology)) localSenders.add(from!);
  const assumptions = findAssumptions(topology).components;
  const { worker } = boltStats.busiestExecutor;
  for (const topicStats of runStats.topics) {
    if (!localSenders.has(topology.components.get(topicStats.id)!) || assumptions.has(topicStats.id)) continue;
    const { share, equalShare } = computeWorkerShares(topicStats, worker);
    if (!(share / equalShare >= MIN_INHERITED_SKEW)) continue;
    const localInputs = findLocalInputs(bolt, topology);
    return {
      kind: "inherited-skew",
      message: adviceMessages.inheritedSkew({
        id: bolt.id,
        spoutId: topicStats.id,
        worker,
        share: formatPercent(share),
        equalShare: formatPercent(equalShare),
        groupings: describeInputGroupings({ ...bolt, inputs: localInputs }),
        skew,
      }),
      metric: "skew",
      candidateFixes: [[createEvenShuffleFix(localInputs, topology)]],
    };
  }
  return undefined;
}
