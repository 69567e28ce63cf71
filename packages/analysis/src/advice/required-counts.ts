import { sumValues } from "@tuplescope/core";
import { getConcurrency, getSettings, LIMITS, type ResolvedComponent } from "@tuplescope/topology";
import { CapacityModel, listSpoutRates } from "../capacity/capacity-model";
import { MS_PER_SECOND } from "../capacity/component-load";
import { computeLoads } from "../capacity/loads";
import { ComponentSizer } from "../capacity/size-component";
import type { RuleContext } from "./advice";
import { getMaxTaskCount } from "./fixes";
import { applyRebalance } from "./rebalances";

/** The capacity that a fix targets, which leaves the planner's default headroom. */
const TARGET_CAPACITY = 0.7;
/** Up to this capacity, the present tasks are preferred to more, which would need a new submission. */
const MAX_REBALANCED_CAPACITY = 0.85;
/** The skew that is allowed for where the routes to the added tasks are not known. */
const UNKNOWN_SKEW = 1.3;

/** Returns undefined unless the bolt's spouts have rates, and the statistics include the run's workload. */
function computeRunLoads({ topology, boltStats, runStats }: RuleContext) {
  if (!runStats.workload || !boltStats.input.isRateLimited) return undefined;
  const model = new CapacityModel(topology, runStats.workload);
  const design = applyRebalance(topology.design, runStats.parallelismOverrides);
  return { model, ...computeLoads(model, design, listSpoutRates(topology), "initial") };
}

/**
 * Returns the executor counts that the bolt needs for its spouts' rates, the best first.
 *
 * @param isRegrouped True if added tasks come with a fields grouping, whose keys the run has not counted.
 */
export function listRequiredExecutorCounts(context: RuleContext, isRegrouped: boolean): number[] {
  const loads = computeRunLoads(context);
  if (!loads) return [];
  const { topology, bolt, boltStats } = context;
  const { model, assignment } = loads;
  const getTaskCount = ({ id }: ResolvedComponent) => (id === bolt.id ? 1 : assignment.components.get(id)!.taskCount);
  const inflows = model.computeFlows(listSpoutRates(topology), getTaskCount).get(bolt)!;
  const maxExecutorCount = getMaxTaskCount(topology);
  const threadCount = sumValues(inflows.map(({ costMs }) => costMs)) / MS_PER_SECOND;
  const evenCount = threadCount / getConcurrency(bolt.source) / TARGET_CAPACITY;
  const estimatedCount = Math.min(maxExecutorCount, Math.ceil(evenCount * UNKNOWN_SKEW));
  if (isRegrouped) return [estimatedCount];

  const taskCount = boltStats.loads.length;
  const listTaskCounts = (executorCount: number) => [Math.max(executorCount, taskCount)];
  const sizingOptions = { model, component: bolt, inflows, maxExecutorCount, listTaskCounts };
  const sizer = new ComponentSizer({ ...getSettings(topology.design), ...sizingOptions });
  const count = sizer.findParallelism(TARGET_CAPACITY)?.executors ?? estimatedCount;
  const isRebalanceEnough = sizer.isWithinLimit({ executors: taskCount, tasks: taskCount }, MAX_REBALANCED_CAPACITY);
  return count > taskCount && isRebalanceEnough ? [taskCount, count] : [count];
}

/** Returns the workers that the design's computing needs at its spouts' rates, if it has `workerCores`. */
export function findRequiredWorkerCount(context: RuleContext): number | undefined {
  const { workerCores } = context.topology.design;
  const loads = workerCores === undefined ? undefined : computeRunLoads(context);
  return loads && Math.min(LIMITS.workers, Math.ceil(sumValues(loads.workerCores) / workerCores! / TARGET_CAPACITY));
}
