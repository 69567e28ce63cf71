import { type Message, sumValues } from "@tuplescope/core";
import { getCostUs, US_PER_MS, US_PER_SECOND } from "@tuplescope/metrics";
import { type Design, getMaxSpoutPending, getSettings, updateComponent } from "@tuplescope/topology";
import { joinSentences } from "../format";
import { findReachableComponents } from "../keyed-state";
import type { Finding, FixAlternatives, RuleContext } from "./advice";
import { adviceMessages } from "./messages";
import type { BoltStatistics } from "./run-statistics";
import { createScaleOutFixes } from "./scale-out";

/** A replay storm has at least this many replays, and at least one for each input tuple. */
const MIN_REPLAY_STORM_COUNT = 20;
/** A smaller share of the timed-out trees may only have been passing through the bolt when they expired. */
const MIN_TIMED_OUT_SHARE = 0.05;
/** A fix targets a latency of at most the message timeout divided by this factor. */
const TIMEOUT_HEADROOM = 2;
/** The divisors of the estimated pending limit that are tried, since queues upstream make the estimate too high. */
const PENDING_LIMIT_DIVISORS = [1, 8];
const MAX_TIMEOUT_SECS = 86_400;

function countUnsuccessfulTrees({ timedOutTrees, failedCount }: BoltStatistics): number {
  return timedOutTrees.queuedCount + timedOutTrees.heldCount + failedCount;
}

function causesTimeouts({ boltStats: { timedOutTrees }, runStats }: RuleContext): boolean {
  return timedOutTrees.queuedCount + timedOutTrees.heldCount > MIN_TIMED_OUT_SHARE * runStats.timedOutCount;
}

/** Returns true if replays dominate the input, and no bolt has caused more of them than this one. */
function causesReplayStorm({ boltStats, runStats, findActiveAdvice }: RuleContext): boolean {
  const { replayCount, tupleCount } = boltStats.input;
  if (!findActiveAdvice("replay-storm") && replayCount < Math.max(MIN_REPLAY_STORM_COUNT, tupleCount)) return false;
  const treeCount = countUnsuccessfulTrees(boltStats);
  return treeCount > 0 && runStats.bolts.every((otherStats) => countUnsuccessfulTrees(otherStats) <= treeCount);
}

/** Returns the statistics of the bolt and of the bolts downstream of it. */
function listDownstreamStatistics({ bolt, runStats, topology }: RuleContext): BoltStatistics[] {
  const reachableComponents = findReachableComponents([bolt]);
  return runStats.bolts.filter(({ id }) => reachableComponents.has(topology.components.get(id)!));
}

function describeQueuedTrees(context: RuleContext): Message[] {
  const { bolt, boltStats } = context;
  const { id } = bolt;
  const { queuedCount: treeCount, queueWaitUs } = boltStats.timedOutTrees;
  if (treeCount === 0) return [];
  const waitSecs = queueWaitUs / treeCount / US_PER_SECOND;
  const bottleneckIds = listDownstreamStatistics(context)
    .filter(({ busiestExecutor }) => busiestExecutor.wasQueueFull && !busiestExecutor.wasBlocked)
    .map((bottleneck) => bottleneck.id);
  const isHeldBack = boltStats.busiestExecutor.wasBlocked && bottleneckIds.length > 0;
  return [
    adviceMessages.queuedTrees({ id, treeCount, waitSecs, costMs: getCostUs(bolt) / US_PER_MS }),
    ...(isHeldBack ? [adviceMessages.backpressure({ id, ids: bottleneckIds })] : []),
  ];
}

function describeTimeouts(context: RuleContext): Message[] {
  const { bolt, boltStats, runStats, topology } = context;
  if (!causesTimeouts(context)) return [];
  const { heldCount } = boltStats.timedOutTrees;
  const { tickSecs = 0 } = bolt.source;
  const timeoutSecs = getSettings(topology.design).messageTimeoutSecs;
  return [
    adviceMessages.timedOutTrees({ timedOutCount: runStats.timedOutCount, timeoutSecs }),
    ...describeQueuedTrees(context),
    ...(heldCount > 0
      ? [adviceMessages.heldTrees({ id: bolt.id, treeCount: heldCount, ticks: String(tickSecs > 0), tickSecs })]
      : []),
  ];
}

/** Returns the time that the busiest executor, from the bolt on, needs for each tuple tree. */
function estimateTreeCostMs(context: RuleContext): number {
  const { tupleCount, replayCount } = context.boltStats.input;
  const maxWorkMs = Math.max(...listDownstreamStatistics(context).map(({ busiestExecutor }) => busiestExecutor.workMs));
  return maxWorkMs / (tupleCount + replayCount);
}

/** Returns the most trees that the spouts upstream of the bolt can have pending, which is infinite without a limit. */
function getMaxPendingTreeCount({ topology, boltStats }: RuleContext): number {
  const getLimit = (id: string) =>
    getMaxSpoutPending(topology.design, topology.components.get(id)!.source) ?? Number.POSITIVE_INFINITY;
  return sumValues(boltStats.input.spouts.map(({ id, taskCount }) => getLimit(id) * taskCount));
}

/** Sets the design's pending limit, and that of each of `spoutIds` whose own limit overrides it. */
function setMaxSpoutPending(design: Design, spoutIds: string[], maxSpoutPending: number): Design {
  return design.components
    .filter((component) => spoutIds.includes(component.id) && component.maxSpoutPending !== undefined)
    .reduce((updatedDesign, { id }) => updateComponent(updatedDesign, id, { maxSpoutPending }), {
      ...design,
      maxSpoutPending,
    } as Design);
}

/** Limits the pending trees to as many as the slowest executor completes well within the timeout. */
function createMaxPendingFixes(context: RuleContext): FixAlternatives {
  const { spouts } = context.boltStats.input;
  const spoutIds = spouts.map(({ id }) => id);
  const spoutTaskCount = sumValues(spouts.map(({ taskCount }) => taskCount));
  const { messageTimeoutSecs } = getSettings(context.topology.design);
  const maxTreeCount = (1000 * messageTimeoutSecs) / TIMEOUT_HEADROOM / estimateTreeCostMs(context);
  const counts = PENDING_LIMIT_DIVISORS.map((divisor) =>
    Math.max(1, Math.round(maxTreeCount / spoutTaskCount / divisor)),
  );
  return [...new Set(counts)]
    .filter((count) => count * spoutTaskCount < getMaxPendingTreeCount(context))
    .map((count) => ({
      label: adviceMessages.maxPendingFix({ count }),
      apply: (design) => setMaxSpoutPending(design, spoutIds, count),
    }));
}

/** Without a pending limit a queue grows with the input, so only the time of one tree can justify a longer timeout. */
function createTimeoutFixes(context: RuleContext): FixAlternatives {
  const { bolt, boltStats, topology } = context;
  const { messageTimeoutSecs } = getSettings(topology.design);
  const maxPendingCount = getMaxPendingTreeCount(context);
  const pendingCount = Number.isFinite(maxPendingCount) ? maxPendingCount : 1;
  const heldSecs = boltStats.timedOutTrees.heldCount > 0 ? (bolt.source.tickSecs ?? 0) : 0;
  const latencySecs = heldSecs + (pendingCount * estimateTreeCostMs(context)) / 1000;
  const timeoutSecs = Math.round(TIMEOUT_HEADROOM * latencySecs);
  if (timeoutSecs <= messageTimeoutSecs || timeoutSecs > MAX_TIMEOUT_SECS) return [];
  return [
    {
      label: adviceMessages.timeoutFix({ timeoutSecs }),
      apply: (design) => ({ ...design, messageTimeoutSecs: timeoutSecs }),
    },
  ];
}

function createCandidateFixes(context: RuleContext): FixAlternatives[] {
  const { timedOutTrees, busiestExecutor } = context.boltStats;
  if (!causesTimeouts(context)) return [];
  const queueFixes =
    timedOutTrees.queuedCount > 0
      ? [...(busiestExecutor.wasBlocked ? [] : createScaleOutFixes(context)), createMaxPendingFixes(context)]
      : [];
  return [...queueFixes, createTimeoutFixes(context)];
}

/** Reports a bolt at which tuple trees timed out, or whose timeouts and failures cause a replay storm. */
export function checkTimeoutsAndReplays(context: RuleContext): Finding | undefined {
  const { id, failedCount, input } = context.boltStats;
  const { replayCount, tupleCount } = input;
  const timeoutSentences = describeTimeouts(context);
  const isReplayStorm = causesReplayStorm(context);
  if (!isReplayStorm && timeoutSentences.length === 0) return undefined;
  const sentences = isReplayStorm
    ? [
        adviceMessages.replayStorm({ id, replayCount, tupleCount }),
        ...(failedCount > 0 ? [adviceMessages.failedTuples({ id, failedCount })] : []),
        ...timeoutSentences,
      ]
    : [...timeoutSentences, ...(replayCount > 0 ? [adviceMessages.replays({ replayCount })] : [])];
  return {
    kind: isReplayStorm ? "replay-storm" : "timeouts",
    message: joinSentences(...sentences),
    metric: "timeouts",
    candidateFixes: createCandidateFixes(context),
  };
}
