import { sumValues } from "@tuplescope/core";
import { type Fix, findAssumptions, type Topology } from "@tuplescope/topology";
import type { Advice, AdviceKind, Finding, RuleContext, TrialContext } from "./advice";
import { checkExecutorCapacity, checkSpareTasks } from "./capacity-rules";
import { checkCollidingKeys } from "./collision-rules";
import {
  checkGlobalGrouping,
  checkHashCollisions,
  checkHotKey,
  checkLowKeyCardinality,
  createLoadSpreadingFixes,
} from "./distribution-rules";
import { checkSlowTask, checkUnevenSpout, checkUnstableHash, explainHotTask } from "./hot-task-rules";
import { checkInheritedSkew } from "./inherited-skew";
import { checkLocalShuffle } from "./locality-rules";
import { applyRebalance, findLiveOverrides } from "./rebalances";
import type { RunStatistics } from "./run-statistics";
import { checkSplitScriptState, checkSplitState } from "./state-rules";
import { checkTimeoutsAndReplays } from "./timeout-rules";
import { evaluateTopicRules } from "./topic-rules";

/** In a live run, a bolt's fixes are recomputed each time that its tuple count has grown by this factor. */
const REVISION_GROWTH_FACTOR = 4;

/** Returns the findings for one bolt, the most serious first. */
function evaluateRules(context: RuleContext): (Finding & Pick<Advice, "edges">)[] {
  const idleTasksFinding = checkGlobalGrouping(context) ?? checkLowKeyCardinality(context);
  const taskCountFinding = idleTasksFinding ?? checkHashCollisions(context) ?? checkCollidingKeys(context);
  const hotKeyFinding = checkHotKey(context);
  const localShuffleFinding = checkInheritedSkew(context) ?? checkLocalShuffle(context);
  const hotTaskFinding =
    hotKeyFinding ?? (taskCountFinding || localShuffleFinding ? undefined : explainHotTask(context));
  const skewFixes = hotKeyFinding?.candidateFixes ?? (idleTasksFinding ? createLoadSpreadingFixes(context) : []);
  // The default cost says nothing about the class that a stand-in replaces.
  const hasKnownCost =
    context.topology.isObserved || !context.bolt.definition!.isStandIn || context.bolt.source.costMs !== undefined;
  const capacityFinding = hasKnownCost ? checkExecutorCapacity(context, skewFixes) : undefined;
  const spareTasksFinding = checkSpareTasks(context, !!capacityFinding && !hotKeyFinding && !idleTasksFinding);
  // The state of an observed class is not known.
  const splitStateFinding = context.topology.isObserved
    ? undefined
    : (checkSplitState(context) ?? checkSplitScriptState(context));
  const inputEdges = context.bolt.inputs.map(({ index }) => index);
  const addEdges = (edges: number[], ...findings: (Finding | undefined)[]) =>
    findings.flatMap((finding) => (finding ? { ...finding, edges } : []));
  return [
    ...addEdges(inputEdges, checkUnstableHash(context), splitStateFinding),
    ...addEdges([], checkTimeoutsAndReplays(context)),
    ...addEdges(inputEdges, taskCountFinding, localShuffleFinding, hotTaskFinding),
    ...addEdges([], checkSlowTask(context), capacityFinding, spareTasksFinding),
  ];
}

/**
 * Evaluates every advice rule on every topic and bolt in `runStats`.
 *
 * @param activeAdvice The previous result for the same live run, which the rules use for hysteresis.
 */
export function generateAdvice(
  topology: Topology,
  runStats: RunStatistics,
  activeAdvice: readonly Advice[] = [],
): Advice[] {
  const assumptions = findAssumptions(topology);
  const findAdvice = (id: string, kind: AdviceKind) =>
    activeAdvice.find((advice) => advice.kind === kind && advice.component === id);
  const topicEvaluations = runStats.topics.flatMap((topicStats) => {
    const { id, recordCounts } = topicStats;
    const spout = topology.components.get(id);
    if (!spout?.source.topic) return [];
    const isActive = (kind: AdviceKind) => findAdvice(id, kind) !== undefined;
    const findings = evaluateTopicRules({ topology, spout, topicStats, assumptions, isActive });
    return {
      id,
      tupleCount: sumValues(recordCounts),
      findings: findings.map((finding) => ({ ...finding, edges: [] })),
    };
  });
  const boltEvaluations = runStats.bolts.flatMap((boltStats) => {
    const bolt = topology.components.get(boltStats.id);
    if (!bolt?.inputs.length || assumptions.components.has(bolt.id)) return [];
    const findActiveAdvice: RuleContext["findActiveAdvice"] = (kind) => findAdvice(bolt.id, kind);
    const context: RuleContext = { topology, bolt, boltStats, runStats, findActiveAdvice };
    return { id: bolt.id, tupleCount: boltStats.receivedCount, findings: evaluateRules(context) };
  });

  const { timeMs, stepsPerSpoutTuple, parallelismOverrides } = runStats;
  const liveOverrides = findLiveOverrides(topology.design, parallelismOverrides);
  const incorrectBoltIds = boltEvaluations
    .filter(({ findings }) => findings.some(({ metric }) => metric === "results"))
    .map(({ id }) => id);
  const applyLiveRebalances: Fix["apply"] = (design) => applyRebalance(design, liveOverrides);
  const trialContext: TrialContext = { timeMs, stepsPerSpoutTuple, applyLiveRebalances, incorrectBoltIds };
  // A bolt whose keys only could be split may owe its right results to the record key, so its trials keep its tasks.
  const topicTrialContext: TrialContext = {
    ...trialContext,
    incorrectBoltIds: runStats.bolts.flatMap(({ id, split }) => (split && incorrectBoltIds.includes(id) ? id : [])),
  };
  // A fix restarts the run, which would otherwise undo those rebalances.
  const retainLiveRebalances = ({ label, apply }: Fix): Fix => ({
    label,
    apply: (design) => apply(applyLiveRebalances(design)),
  });

  const spoutAdvice = runStats.spoutLoads.flatMap((spout): Advice[] => {
    // The rules for a topic explain its spout's loads.
    if (topology.components.get(spout.id)?.source.topic) return [];
    const isActive = activeAdvice.some(({ component }) => component === spout.id);
    const finding = checkUnevenSpout(spout, isActive);
    return finding ? [{ ...finding, component: spout.id, edges: [], trialContext, revision: "" }] : [];
  });

  const otherAdvice = [...topicEvaluations, ...boltEvaluations].flatMap(({ id, tupleCount, findings }) => {
    const revision = JSON.stringify([
      Math.floor(Math.log(tupleCount) / Math.log(REVISION_GROWTH_FACTOR)),
      findings.map(({ kind }) => kind),
      parallelismOverrides,
      incorrectBoltIds,
    ]);
    return findings.map((finding): Advice => {
      const previousAdvice = findAdvice(id, finding.kind);
      if (previousAdvice?.revision === revision) return { ...previousAdvice, message: finding.message };
      // No trial can run the classes of an observed topology.
      const candidateFixes = (topology.isObserved ? [] : finding.candidateFixes)
        .filter(({ length }) => length > 0)
        .map((alternatives) => alternatives.map(retainLiveRebalances));
      const isTopic = runStats.topics.some((topic) => topic.id === id);
      return {
        ...finding,
        candidateFixes,
        component: id,
        trialContext: isTopic ? topicTrialContext : trialContext,
        revision,
      };
    });
  });
  return [...spoutAdvice, ...otherAdvice];
}
