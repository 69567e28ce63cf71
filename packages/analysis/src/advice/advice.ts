import type { Message } from "@tuplescope/core";
import type { Fix, ResolvedComponent, Topology } from "@tuplescope/topology";
import type { FixMetric } from "./fix-metrics";
import { adviceMessages } from "./messages";
import type { BoltStatistics, RunStatistics } from "./run-statistics";

/** The keys are the values of `kind` in `run --json`. */
const TITLE_FACTORIES = {
  "split-keys": adviceMessages.splitKeysTitle,
  "no-merge": adviceMessages.noMergeTitle,
  "replay-storm": adviceMessages.replayStormTitle,
  timeouts: adviceMessages.timeoutsTitle,
  "global-many": adviceMessages.globalManyTitle,
  "few-keys": adviceMessages.fewKeysTitle,
  "unlucky-count": adviceMessages.unluckyCountTitle,
  "local-shuffle": adviceMessages.localShuffleTitle,
  "colliding-keys": adviceMessages.collidingKeysTitle,
  "hot-key": adviceMessages.hotKeyTitle,
  "unstable-hash": adviceMessages.unstableHashTitle,
  "uneven-source": adviceMessages.unevenSourceTitle,
  "uneven-routing": adviceMessages.unevenRoutingTitle,
  "slow-task": adviceMessages.slowTaskTitle,
  "idle-spout-tasks": adviceMessages.idleSpoutTasksTitle,
  "uneven-partitions": adviceMessages.unevenPartitionsTitle,
  "hot-partition": adviceMessages.hotPartitionTitle,
  "inherited-skew": adviceMessages.inheritedSkewTitle,
  "at-capacity": adviceMessages.atCapacityTitle,
  "no-spare-tasks": adviceMessages.noSpareTasksTitle,
};

export type AdviceKind = keyof typeof TITLE_FACTORIES;

export function getAdviceTitle(kind: AdviceKind): Message {
  return TITLE_FACTORIES[kind]();
}

/** Variants of one fix, best first. Only the first that passes verification is offered. */
export type FixAlternatives = Fix[];

export interface Finding {
  kind: AdviceKind;
  /** The measured values and their consequence. */
  message: Message;
  /** The metric that a fix must improve. */
  metric: FixMetric;
  /** Unverified fixes, best first. `verifyFixes` returns those that may be offered. */
  candidateFixes: FixAlternatives[];
}

/** The properties of the advised run that the trials of a fix depend on. */
export interface TrialContext {
  timeMs: number;
  /** See `RunStatistics.stepsPerSpoutTuple`. */
  stepsPerSpoutTuple: number;
  /** Reapplies the rebalances that the user ordered during the run. The candidate fixes already include this edit. */
  applyLiveRebalances: Fix["apply"];
  /** The bolts that have advice about wrong results. */
  incorrectBoltIds: string[];
}

export interface Advice extends Finding {
  component: string;
  /** Indexes in `design.edges` of the input edges whose grouping the advice concerns. */
  edges: number[];
  trialContext: TrialContext;
  /** Changes whenever `candidateFixes` and `trialContext` are recomputed during a live run. */
  revision: string;
}

/** The input of an advice rule, for one bolt. */
export interface RuleContext {
  topology: Topology;
  bolt: ResolvedComponent;
  boltStats: BoltStatistics;
  runStats: RunStatistics;
  /** Returns the bolt's previous advice of `kind`. Rules keep active advice at a lower threshold (hysteresis). */
  findActiveAdvice(kind: AdviceKind): Advice | undefined;
}
