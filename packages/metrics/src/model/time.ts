import { DEFAULT_COST_MS, type ResolvedComponent } from "@tuplescope/topology";

export const US_PER_MS = 1000;
export const US_PER_SECOND = 1_000_000;

/** Rounds a cost to the clock's resolution. At least 1, so that a cycle always advances a virtual clock. */
export function toCostUs(costMs: number): number {
  return Math.max(1, Math.round(costMs * US_PER_MS));
}

/** Returns the configured processing time per tuple. */
export function getCostUs({ source }: ResolvedComponent): number {
  return toCostUs(source.costMs ?? DEFAULT_COST_MS);
}

/** Returns the part of a tuple's cost, `costUs`, that needs a core. */
export function getCpuUs(component: ResolvedComponent, costUs = getCostUs(component)): number {
  const { cpuMs } = component.source;
  return cpuMs === undefined ? costUs : Math.min(costUs, Math.round(cpuMs * US_PER_MS));
}
