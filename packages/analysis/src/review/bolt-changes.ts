import { formatMessage, sumValues } from "@tuplescope/core";
import { computeSkew } from "@tuplescope/metrics";
import { type Design, findAssumptions, type ResolvedEdge, resolveTopology } from "@tuplescope/topology";
import { countIdleTasks, getKeyFieldNames, getRouteAssumption, isKeyed } from "../routing";
import { reviewMessages } from "./messages";
import type { BoltSummary, RunSummary } from "./run-summary";

/** A smaller difference in skew is attributed to a random grouping. */
const MIN_SKEW_CHANGE = 0.05;

export interface MeasuredDesign {
  design: Design;
  summary: RunSummary;
}

export interface BoltMetrics extends BoltSummary {
  /** The distinct groupings of the inputs, with their fields. */
  groupings: string[];
  /** Undefined if the bolt got no tuple, or if its routes rest on an assumption. */
  skew: number | undefined;
  idleTaskCount: number;
  tupleCount: number;
}

/** One bolt in the baseline and in the design. It has at least one of the two. */
export interface BoltChange {
  id: string;
  before: BoltMetrics | undefined;
  after: BoltMetrics | undefined;
}

export function formatGrouping(edge: ResolvedEdge): string {
  const grouping = edge.groupingDefinition.inlineLabel;
  const fields = { sequence: getKeyFieldNames(edge) };
  return formatMessage(isKeyed(edge) ? reviewMessages.groupingOnFields({ grouping, fields }) : grouping);
}

export function collectBoltMetrics({ design, summary }: MeasuredDesign): Map<string, BoltMetrics> {
  const topology = resolveTopology(design);
  const assumptions = findAssumptions(topology);
  const entries = summary.bolts.map((bolt): [string, BoltMetrics] => {
    const { id, loads } = bolt;
    const { inputs } = topology.components.get(id)!;
    const isAssumed = loads.length > 1 && inputs.some((edge) => getRouteAssumption(edge, assumptions));
    const boltMetrics = {
      groupings: [...new Set(inputs.map(formatGrouping))].sort(),
      skew: isAssumed ? undefined : computeSkew(loads),
      idleTaskCount: countIdleTasks(loads),
      tupleCount: sumValues(loads),
    };
    return [id, { ...bolt, ...boltMetrics }];
  });
  return new Map(entries);
}

function computeSkewChange({ before, after }: BoltChange): number {
  return before?.skew === undefined || after?.skew === undefined ? 0 : Math.abs(after.skew - before.skew);
}

function hasSettingsChange({ before, after }: BoltChange): boolean {
  const formatSettings = (bolt: BoltMetrics | undefined) =>
    bolt && JSON.stringify([bolt.loads.length, bolt.executorCount, bolt.groupings]);
  return formatSettings(before) !== formatSettings(after);
}

export const hasSkewChange = (change: BoltChange) => computeSkewChange(change) >= MIN_SKEW_CHANGE;

/** Returns the bolts whose settings or skew differ: first those with other settings, then by the change in skew. */
export function findBoltChanges(baseline: MeasuredDesign, current: MeasuredDesign): BoltChange[] {
  const [before, after] = [collectBoltMetrics(baseline), collectBoltMetrics(current)];
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((id) => ({ id, before: before.get(id), after: after.get(id) }))
    .filter((change) => hasSettingsChange(change) || hasSkewChange(change))
    .sort(
      (a, b) =>
        Number(hasSettingsChange(b)) - Number(hasSettingsChange(a)) || computeSkewChange(b) - computeSkewChange(a),
    );
}
