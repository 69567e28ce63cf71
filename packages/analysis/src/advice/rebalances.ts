import {
  type Design,
  getSettings,
  getTaskCount,
  type ParallelismOverrides,
  type Rebalance,
  updateComponent,
} from "@tuplescope/topology";

type ScheduledRebalance = { atSecs: number; rebalance: Rebalance };

/** Returns the design's rebalances that take effect by `untilMs`, in that order. */
export function listScheduledRebalances(design: Design, untilMs = Number.POSITIVE_INFINITY): Rebalance[] {
  const getDueMs = ({ atSecs, rebalance }: ScheduledRebalance) =>
    1000 * (atSecs + (rebalance.waitSecs ?? getSettings(design).messageTimeoutSecs));
  return (design.events ?? [])
    .filter((event) => "rebalance" in event)
    .filter((event) => getDueMs(event) <= untilMs)
    .sort((a, b) => getDueMs(a) - getDueMs(b))
    .map(({ rebalance }) => rebalance);
}

export function getRequestedExecutorCount({ executors = {} }: ParallelismOverrides, id: string): number | undefined {
  return Object.hasOwn(executors, id) ? executors[id] : undefined;
}

/** Writes the counts of a rebalance into `design`. As in Storm, the task counts and the acker count do not change. */
export function applyRebalance(design: Design, overrides: ParallelismOverrides): Design {
  const { workers } = overrides;
  const resizedDesign = workers === undefined ? design : { ...design, workers, ackers: getSettings(design).ackers };
  return design.components.reduce((updatedDesign, component) => {
    const executorCount = getRequestedExecutorCount(overrides, component.id);
    if (executorCount === undefined) return updatedDesign;
    const tasks = getTaskCount(component);
    return updateComponent(updatedDesign, component.id, { executors: Math.min(executorCount, tasks), tasks });
  }, resizedDesign);
}

/** Returns a design that starts with the parallelism that `design` has at `timeMs`. */
export function applyScheduledRebalances(design: Design, timeMs: number): Design {
  return listScheduledRebalances(design, timeMs).reduce(applyRebalance, design);
}

/** Returns the part of a run's `overrides` that `design` does not schedule, which a restart of the run would discard. */
export function findLiveOverrides(design: Design, { workers, executors = {} }: ParallelismOverrides) {
  const rebalances = listScheduledRebalances(design);
  const isScheduled = ([id, count]: [string, number]) =>
    rebalances.some((rebalance) => getRequestedExecutorCount(rebalance, id) === count);
  return {
    workers: rebalances.some((rebalance) => rebalance.workers === workers) ? undefined : workers,
    executors: Object.fromEntries(Object.entries(executors).filter((entry) => !isScheduled(entry))),
  };
}

/** Raises the executor count of `id` to at least `minCount` in each scheduled rebalance that sets it. */
export function raiseScheduledExecutorCounts(design: Design, id: string, minCount: number): Design {
  const events = design.events?.map((event) => {
    if (!("rebalance" in event) || (getRequestedExecutorCount(event.rebalance, id) ?? minCount) >= minCount)
      return event;
    return { ...event, rebalance: { ...event.rebalance, executors: { ...event.rebalance.executors, [id]: minCount } } };
  });
  return events ? { ...design, events } : design;
}
