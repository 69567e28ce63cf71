import { sumValues } from "@tuplescope/core";
import type { Assignment, ComponentAssignment, ResolvedComponent, ResolvedEdge } from "@tuplescope/topology";

/** A count is uneven if it differs from its expected value by more than this fraction. */
const MAX_RELATIVE_DEVIATION = 0.1;
/** A deviation is significant beyond this many standard deviations of a uniform random choice. */
const STANDARD_DEVIATIONS = 3;
/** Below this share of a bolt's input, shuffle explains only its idle tasks. */
const MIN_SHUFFLED_SHARE = 0.9;

/**
 * - `locality`: senders prefer the tasks in their own worker.
 * - `firstTask`: Storm reports a load only for each executor's first task, so the others count as fully loaded.
 * - `randomChoice`: neither; the choice is random, weighted by queue length.
 */
export type UnevenShuffleCause = "locality" | "firstTask" | "randomChoice";

export interface ShuffleSample {
  /** The bolt's executed tuples, per task. */
  loads: readonly number[];
  /** Indexed like `Design.edges`. */
  edges: readonly { transferred: number }[];
  /** Until true, only significant deviations are reported, so that the result is stable. */
  hasEnded: boolean;
}

function isUneven(count: number, expectedCount: number, standardDeviations: number): boolean {
  const tolerance = Math.max(MAX_RELATIVE_DEVIATION * expectedCount, standardDeviations * Math.sqrt(expectedCount));
  return Math.abs(count - expectedCount) > tolerance;
}

/** Returns true if the total load of one of `groups` is significantly out of proportion to its task count. */
function hasUnevenGroup(groups: number[][]): boolean {
  const loads = groups.flat();
  const meanLoad = sumValues(loads) / loads.length;
  return groups.some((group) => isUneven(sumValues(group), meanLoad * group.length, STANDARD_DEVIATIONS));
}

function groupLoadsByExecutor({ executors, firstTask }: ComponentAssignment, loads: readonly number[]) {
  return executors.map((executor) => ({
    worker: executor.worker,
    loads: loads.slice(executor.firstTask - firstTask, executor.lastTask - firstTask + 1),
  }));
}

/**
 * Returns why load-aware shuffle has loaded the tasks of `bolt` unevenly. The result is empty if the loads are even, or
 * if switching load awareness off would not even them.
 */
export function findUnevenShuffleCauses(
  bolt: ResolvedComponent,
  assignment: Assignment,
  { loads, edges, hasEnded }: ShuffleSample,
): UnevenShuffleCause[] {
  const countTransferred = (inputs: ResolvedEdge[]) =>
    sumValues(inputs.map(({ index }) => edges[index]?.transferred ?? 0));
  const shuffledInputs = bolt.inputs.filter(({ groupingDefinition }) => groupingDefinition.isRoundRobin);
  const shuffledCount = countTransferred(shuffledInputs);
  const isMostlyShuffled = shuffledCount >= MIN_SHUFFLED_SHARE * countTransferred(bolt.inputs);
  if (shuffledCount === 0 || !(isMostlyShuffled || loads.includes(0))) return [];

  const getSenders = ({ source }: ResolvedEdge) => assignment.components.get(source.from)?.executors ?? [];
  // Round-robin counts differ by up to 1 for each sending executor.
  if (Math.max(...loads) - Math.min(...loads) <= shuffledInputs.flatMap(getSenders).length) return [];

  const executors = groupLoadsByExecutor(assignment.components.get(bolt.id)!, loads);
  const executorsByWorker = Map.groupBy(executors, ({ worker }) => worker);
  const workerLoads = [...executorsByWorker.values()].map((group) => group.flatMap((executor) => executor.loads));
  const localInputs = shuffledInputs.filter(
    (edge) => executorsByWorker.size > 1 && getSenders(edge).some(({ worker }) => executorsByWorker.has(worker)),
  );
  const isLocalByChoice = ({ groupingDefinition }: ResolvedEdge) => groupingDefinition.prefersLocal;

  const causes: UnevenShuffleCause[] = [];
  if (!localInputs.every(isLocalByChoice) && hasUnevenGroup(workerLoads)) causes.push("locality");
  const favorsFirstTask = ([firstLoad = 0, ...otherLoads]: number[]) =>
    firstLoad > Math.max(...otherLoads) && hasUnevenGroup([[firstLoad], otherLoads]);
  if (executors.some((executor) => favorsFirstTask(executor.loads))) causes.push("firstTask");
  if (causes.length > 0 || localInputs.some(isLocalByChoice)) return causes;

  const meanLoad = sumValues(loads) / loads.length;
  return loads.some((load) => isUneven(load, meanLoad, hasEnded ? 1 : STANDARD_DEVIATIONS)) ? ["randomChoice"] : [];
}
