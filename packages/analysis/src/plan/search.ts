import { sumValues } from "@tuplescope/core";
import { disableLoadAwareShuffle, getSettings, LIMITS } from "@tuplescope/topology";
import { listBottlenecks } from "../capacity/bottleneck";
import { isLoadAware } from "../capacity/component-load";
import { type Cap, findComponentCap } from "./caps";
import { type Configuration, Placement } from "./placement";
import { countExecutors, type Goal, MAX_EXECUTOR_EXCESS, type Sizing, sizeComponents } from "./sizing";
import type { TaskPolicy } from "./task-counts";

const countTasks = ({ parallelisms }: Pick<Sizing, "parallelisms">) =>
  sumValues([...parallelisms.values()].map(({ tasks }) => tasks));

const isDeployable = (configuration: Configuration & { isFitting: boolean }) =>
  configuration.isFitting && countTasks(configuration) <= LIMITS.tasks;

/** Returns the cap of a configuration that placement could not make fit. */
function findPlacementCap({ model, maxUtilization }: Goal, configuration: Configuration): Cap {
  const { design, loads } = configuration;
  const { resource, component, utilization } = listBottlenecks(model, design, loads).find(
    ({ resource }) => resource !== "pending",
  )!;
  const taskUtilization = (maxUtilization * countTasks(configuration)) / LIMITS.tasks;
  return {
    cause: resource === "cores" && utilization > taskUtilization ? "cores" : "tasks",
    component,
    key: undefined,
    utilization: Math.max(utilization, taskUtilization),
  };
}

/** Returns the cap that allows the lowest rate, or undefined if every component fits. */
function* findLowestCap(goal: Goal, { cappedComponents, sizers }: Sizing): Generator<void, Cap | undefined> {
  let lowestCap: Cap | undefined;
  for (const component of cappedComponents) {
    const sizer = sizers.get(component.id)!;
    if (lowestCap && sizer.canReach(lowestCap.utilization)) continue;
    lowestCap = findComponentCap(goal, component, sizer);
    yield;
  }
  return lowestCap;
}

/** Returns the best configuration for the goal's `loadAwareShuffle`, or what caps the rate. */
function* findLeanest(
  goal: Goal,
): Generator<void, { configuration: Configuration; policy: TaskPolicy } | { cap: Cap }> {
  const spareSizing = yield* sizeComponents(goal, "spare");
  const cap = yield* findLowestCap(goal, spareSizing);
  if (cap) return { cap };
  if (countTasks(spareSizing) <= LIMITS.tasks) {
    const configuration = yield* new Placement(goal, spareSizing, "spare").findConfiguration();
    if (isDeployable(configuration)) return { configuration, policy: "spare" };
  }
  const exactSizing = yield* sizeComponents(goal, "exact");
  const exactCap = yield* findLowestCap(goal, exactSizing);
  if (exactCap) return { cap: exactCap };
  const configuration = yield* new Placement(goal, exactSizing, "exact").findConfiguration();
  return isDeployable(configuration)
    ? { configuration, policy: "exact" }
    : { cap: findPlacementCap(goal, configuration) };
}

/** Returns a configuration for `goal` and `policy` that needs hardly more executors and workers than `leanest`, if any. */
function* findEquivalent(goal: Goal, policy: TaskPolicy, leanest: Configuration) {
  const maxExecutorCount = Math.floor(countExecutors(leanest.parallelisms) * MAX_EXECUTOR_EXCESS);
  const sizing = yield* sizeComponents(goal, policy);
  if (sizing.cappedComponents.length > 0 || countExecutors(sizing.parallelisms) > maxExecutorCount) return undefined;
  const configuration = yield* new Placement(goal, sizing, policy, maxExecutorCount).findConfiguration();
  const isLean = getSettings(configuration.design).workers <= getSettings(leanest.design).workers;
  return isLean && isDeployable(configuration) ? configuration : undefined;
}

/**
 * Finds the configuration with the fewest executors. Among nearly equal ones, it prefers to keep the task counts, so
 * that a rebalance is enough, and to keep a load-aware shuffle.
 */
export function* searchConfiguration(goal: Goal): Generator<void, { configuration: Configuration } | { cap: Cap }> {
  const { loadAwareShuffle, workers, workerCores } = getSettings(goal.design);
  const isShuffleUneven =
    (workers > 1 || workerCores !== undefined) &&
    goal.model.topology.edges.some((edge) => isLoadAware(edge, loadAwareShuffle));
  const evenGoal = isShuffleUneven ? { ...goal, design: disableLoadAwareShuffle(goal.design) } : goal;
  const leanest = yield* findLeanest(evenGoal);
  if ("cap" in leanest) return leanest;
  const alternatives: [Goal, TaskPolicy][] = [[goal, "keep"]];
  if (isShuffleUneven) alternatives.push([goal, leanest.policy], [evenGoal, "keep"]);
  for (const [alternativeGoal, policy] of alternatives) {
    const configuration = yield* findEquivalent(alternativeGoal, policy, leanest.configuration);
    if (configuration) return { configuration };
  }
  return leanest;
}
