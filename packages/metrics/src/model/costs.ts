import type { Value } from "@tuplescope/core";
import { LIMITS, type ResolvedEdge } from "@tuplescope/topology";
import { toCostUs } from "./time";

function findColumns({ stream }: ResolvedEdge, names: readonly string[] | undefined): number[] | undefined {
  const columns = names?.map((name) => stream!.fields.findIndex((field) => field.name === name));
  return columns?.includes(-1) ? undefined : columns;
}

/** Returns the column of the subscriber's `costField`, or undefined if the tuples of `edge` take its `costMs`. */
export function findCostColumn(edge: ResolvedEdge): number | undefined {
  const { costField } = edge.to!.source;
  return costField === undefined ? undefined : findColumns(edge, [costField])?.[0];
}

/** Returns the columns of the subscriber's `concurrencyPerKey`, or undefined if it does not limit `edge`'s tuples. */
export function findLimitedKeyColumns(edge: ResolvedEdge): number[] | undefined {
  return findColumns(edge, edge.to!.source.concurrencyPerKey?.fields);
}

/** Returns the cost of a tuple that has `value` in its cost column, or undefined if `value` is not a valid cost. */
export function parseCostUs(value: Value): number | undefined {
  return typeof value === "number" && value >= 0 && value <= LIMITS.costMs ? toCostUs(value) : undefined;
}
