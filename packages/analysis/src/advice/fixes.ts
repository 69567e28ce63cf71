import { GROUPINGS_BY_ROLE, type Grouping } from "@tuplescope/components";
import {
  disableLoadAwareShuffle,
  type Fix,
  getExecutorCount,
  getSettings,
  LIMITS,
  type ResolvedComponent,
  type ResolvedEdge,
  type Topology,
  updateComponent,
} from "@tuplescope/topology";
import { applyVariant } from "../compare/variants";
import { emitsOnlyOnTicks, getStateInputs, storesLatestCounts } from "../keyed-state";
import { addMerge, enableTickEmits } from "../merge-edits";
import type { FixAlternatives, RuleContext } from "./advice";
import { describeInputKeys } from "./input-labels";
import { adviceMessages } from "./messages";
import { getRequestedExecutorCount, listScheduledRebalances } from "./rebalances";

/** Returns an edit that sets `grouping` on every input edge of the bolt. Each edge retains its own key fields. */
export function createGroupingEdit({ inputs }: ResolvedComponent, grouping: Grouping): Fix["apply"] {
  return (design) =>
    inputs.reduce((updatedDesign, { index }) => applyVariant(updatedDesign, index, { grouping }), design);
}

/**
 * Returns a fix that routes every input by its key.
 *
 * @param getFieldNames Returns an input's own names for the key. Defaults to the bolt's state key.
 */
export function createFieldsGroupingFix(
  bolt: ResolvedComponent,
  getFieldNames = (edge: ResolvedEdge) => edge.stateKeyFields!,
): Fix {
  const inputs = getStateInputs(bolt);
  return {
    label: adviceMessages.fieldsFix({ keys: describeInputKeys({ ...bolt, inputs }, getFieldNames) }),
    apply: (design) =>
      inputs.reduce(
        (updatedDesign, edge) =>
          applyVariant(updatedDesign, edge.index, {
            grouping: GROUPINGS_BY_ROLE.keyColocating,
            fields: getFieldNames(edge),
          }),
        design,
      ),
  };
}

/** Returns an edit that runs `apply`, then adds a merge bolt downstream of the counter. */
export function createMergeEdit({ id }: ResolvedComponent, apply: Fix["apply"] = (design) => design): Fix["apply"] {
  return (design) => addMerge(apply(design), id);
}

/**
 * Returns a fix that makes the counters upstream of a bolt that stores only their latest counts emit per tick
 * instead of per tuple. The result is empty if the fix does not apply.
 */
export function createTickEmitFixes(bolt: ResolvedComponent): FixAlternatives[] {
  const counters = bolt.inputs.map(({ from }) => from!);
  const canEnableTickEmits = (counter: ResolvedComponent) =>
    counter.definition?.tick?.kind === "flush" && !emitsOnlyOnTicks(counter);
  if (!storesLatestCounts(bolt) || !counters.every(canEnableTickEmits)) return [];
  const apply: Fix["apply"] = (design) =>
    counters.reduce((updatedDesign, { id }) => enableTickEmits(updatedDesign, id), design);
  return [[{ label: adviceMessages.emitOnTicksFix(), apply }]];
}

/** Returns an edit that sets the task count, and lowers the design's executor count to it if that is higher. */
export function createTaskCountEdit({ id }: ResolvedComponent, taskCount: number): Fix["apply"] {
  return (design) => {
    const executors = Math.min(getExecutorCount(design.components.find((source) => source.id === id)!), taskCount);
    return updateComponent(design, id, { executors, tasks: taskCount === executors ? undefined : taskCount });
  };
}

export function createTaskCountFix(bolt: ResolvedComponent, taskCount: number): Fix {
  return { label: adviceMessages.tasksFix({ count: taskCount }), apply: createTaskCountEdit(bolt, taskCount) };
}

export function getMaxTaskCount({ design }: Topology): number {
  return Math.min(LIMITS.tasksPerComponent, design.maxTaskParallelism ?? LIMITS.tasksPerComponent);
}

/** Returns the highest executor count that a past or scheduled rebalance requests for the bolt, or 0. */
export function getMaxRequestedExecutorCount({ topology, bolt, runStats }: RuleContext): number {
  const rebalances = [runStats.parallelismOverrides, ...listScheduledRebalances(topology.design)];
  return Math.max(...rebalances.map((rebalance) => getRequestedExecutorCount(rebalance, bolt.id) ?? 0));
}

/** Load-aware shuffle prefers the sender's worker, and the first task of each executor. */
export function isShuffleUneven({ topology, boltStats, runStats }: RuleContext): boolean {
  const { loadAwareShuffle, workers } = getSettings(topology.design);
  const workerCount = runStats.parallelismOverrides.workers ?? workers;
  return loadAwareShuffle && (workerCount > 1 || boltStats.loads.length > boltStats.executorCount);
}

export function addEvenShuffle({ label, apply }: Fix): Fix {
  return {
    label: adviceMessages.withEvenShuffleFix({ fix: label }),
    apply: (design) => disableLoadAwareShuffle(apply(design)),
  };
}
