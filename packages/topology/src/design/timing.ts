import type { Component, Design, Slowdown } from "./schema";

export type SlowdownTarget = { worker: number } | { component: string; taskIndex: number };

/** Returns true if a tuple of `design` may take any other time than its component's `costMs` from the start of a run. */
export function hasTimingSettings({
  workerCores,
  transferCostMs,
  ackerCostMs,
  slowdowns,
  components,
}: Design): boolean {
  return (
    !!(workerCores || transferCostMs || ackerCostMs || slowdowns?.length) ||
    components.some(({ costField, concurrency = 1 }) => costField !== undefined || concurrency > 1)
  );
}

/** Returns a patch that gives a design the timing settings of `design`, or that removes them. */
export function getDesignTiming({ workerCores, transferCostMs, ackerCostMs, slowdowns }: Partial<Design> = {}) {
  return { workerCores, transferCostMs, ackerCostMs, slowdowns };
}

/** Like `getDesignTiming`, for a component. */
export function getComponentTiming({ cpuMs, costField, concurrency, concurrencyPerKey }: Partial<Component> = {}) {
  return { cpuMs, costField, concurrency, concurrencyPerKey };
}

/** Returns a design in which each tuple takes its component's `costMs`, until an event says otherwise. */
export function stripTimingSettings(design: Design): Design {
  const components = design.components.map((component) => ({ ...component, ...getComponentTiming() }));
  return { ...design, ...getDesignTiming(), components };
}

function isSameTarget(a: SlowdownTarget, b: SlowdownTarget): boolean {
  if ("worker" in a) return "worker" in b && a.worker === b.worker;
  return "component" in b && a.component === b.component && a.taskIndex === b.taskIndex;
}

/** Returns the factor that `slowdowns` gives `target` itself: a task's excludes that of its worker. */
export function findSlowdownFactor(slowdowns: readonly Slowdown[] | undefined, target: SlowdownTarget): number {
  return slowdowns?.findLast((slowdown) => isSameTarget(slowdown, target))?.factor ?? 1;
}

/** Returns `slowdowns` with `slowdown` in place of the one for the same worker or task. A factor of 1 removes that. */
export function applySlowdown(slowdowns: readonly Slowdown[], slowdown: Slowdown): Slowdown[] {
  const others = slowdowns.filter((other) => !isSameTarget(other, slowdown));
  return slowdown.factor > 1 ? [...others, slowdown] : others;
}

/** Returns the slowdowns that `design` starts with, and those of its events. */
export function listSlowdowns({ slowdowns = [], events = [] }: Design): Slowdown[] {
  return [...slowdowns, ...events.flatMap((event) => ("slowdown" in event ? event.slowdown : []))];
}
