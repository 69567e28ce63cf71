import { sumValues } from "@tuplescope/core";
import { addFingerprints, type ComponentMetrics, type RunMetrics } from "@tuplescope/metrics";
import { findMergeBolt, type ResolvedComponent, type Topology } from "@tuplescope/topology";
import {
  colocatesKeys,
  findReachableComponents,
  findUpstreamComponents,
  hasDeclaredStateKey,
  storesLatestCounts,
} from "../keyed-state";
import type { MultisetItem, ResultItem } from "./result-items";
import { readStateItems } from "./state-results";

/** The final result of one bolt, in a form that can be compared across variants. */
export interface BoltResult {
  component: string;
  /** True for the varied bolt and the bolts downstream of it. */
  isReachable: boolean;
  executedCount: number;
  /** True if the groupings allow one state key to reach several tasks, whether or not any did. */
  canSplitKeys: boolean;
  /** The fields of a state key that the user has declared. */
  declaredStateKey: string[] | undefined;
  /** The components whose output can affect this result. */
  upstreamIds: string[];
  items: ResultItem[];
}

/** Returns true if the bolt's result is the tuples that it receives. */
const isSink = ({ definition }: ResolvedComponent) => definition?.resultComparison === "tupleCount";

/**
 * Returns the indexes of the streams whose tuples are a result of `bolt`. An aggregate's running values are superseded
 * by its final state, and a pure bolt's tuples matter only through their effect on its subscribers.
 */
function findResultStreams({ definition, streams = [], outputs }: ResolvedComponent): number[] {
  if (definition?.kind !== "bolt" || definition.aggregate) return [];
  return [...streams.keys()].filter(
    (streamIndex) => !definition.isPure || !outputs.some(({ stream }) => stream === streams[streamIndex]),
  );
}

function needsOutputDigest(component: ResolvedComponent): boolean {
  const { definition, config, outputs } = component;
  // Any other spout emits the same tuples in every variant, apart from replays.
  if (definition?.kind !== "bolt") return !!(definition?.readsClock?.(config) || definition?.reactsToAcks?.(config));
  // A stand-in's output is not a result, so it matters only where it can explain a difference in one.
  if (definition.isStandIn)
    return findReachableComponents([component])
      .values()
      .some((bolt) => !bolt.definition?.isStandIn);
  if (definition.aggregate)
    return definition.resultComparison === "summed" || outputs.some(({ to }) => !storesLatestCounts(to!));
  return !definition.isPure || findResultStreams(component).length > 0 || outputs.some(({ to }) => isSink(to!));
}

/** Returns the ids of the components whose `outputDigest` a comparison reads. */
export function findDigestedComponents({ components }: Topology): Set<string> {
  return new Set([...components.values()].filter(needsOutputDigest).map(({ id }) => id));
}

const countExecutedTuples = ({ tasks }: ComponentMetrics) => sumValues(tasks.map(({ executed }) => executed));

function readInputItem({ components }: RunMetrics, sinkMetrics: ComponentMetrics): MultisetItem {
  const checksums = sinkMetrics.component.inputs.map(({ from, stream }) => {
    const { outputDigest } = components.get(from!.id)!;
    // A sender without a digest is a spout that emits the same tuples in every variant.
    return outputDigest ? outputDigest.streams[from!.streams!.indexOf(stream!)]!.checksum : 0;
  });
  return { kind: "received", count: countExecutedTuples(sinkMetrics), checksum: checksums.reduce(addFingerprints, 0) };
}

function readOutputItems({ component, outputDigest }: ComponentMetrics): ResultItem[] {
  const streamIndexes = findResultStreams(component);
  if (!outputDigest) return streamIndexes.length > 0 ? [{ kind: "unreadable" }] : [];
  const { streams, log } = outputDigest;
  return [
    ...streamIndexes.map((streamIndex): ResultItem => {
      return { kind: "emitted", name: component.streams![streamIndex]!.name, ...streams[streamIndex]! };
    }),
    ...(component.definition?.runsInSandbox ? [{ kind: "logged", ...log } as const] : []),
  ];
}

function readResultItems(metrics: RunMetrics, boltMetrics: ComponentMetrics): ResultItem[] {
  const { component } = boltMetrics;
  if (component.definition?.isStandIn) return [{ kind: "standIn" }];
  // A counter's partial counts are correct if a merge sums them, so they are not a result.
  if (findMergeBolt(component)) return [];
  const inputItems = isSink(component) ? [readInputItem(metrics, boltMetrics)] : [];
  return [...readStateItems(boltMetrics), ...inputItems, ...readOutputItems(boltMetrics)];
}

/** Returns the results of all bolts, starting with `variedBolts` and the bolts downstream of them. */
export function collectResults(metrics: RunMetrics, variedBolts: readonly ResolvedComponent[]): BoltResult[] {
  const reachable = findReachableComponents(variedBolts);
  const reachableMerges = new Set([...reachable].map(findMergeBolt));
  const bolts = [...new Set([...reachable, ...metrics.topology.components.values()])].filter(
    (component) => component.definition?.kind === "bolt" && !reachableMerges.has(component),
  );
  return bolts.map((bolt) => {
    const isReachable = reachable.has(bolt);
    // A merge's result takes its counter's id, so that it corresponds to that of a variant without the merge.
    const resultBolt = (isReachable && findMergeBolt(bolt)) || bolt;
    const resultMetrics = metrics.components.get(resultBolt.id)!;
    return {
      component: bolt.id,
      isReachable,
      executedCount: countExecutedTuples(metrics.components.get(bolt.id)!),
      canSplitKeys: !!resultBolt.stateKeyFields && resultMetrics.tasks.length > 1 && !colocatesKeys(resultBolt),
      declaredStateKey: hasDeclaredStateKey(bolt) ? bolt.stateKeyFields : undefined,
      upstreamIds: [...findUpstreamComponents(resultBolt)]
        .filter((component) => findMergeBolt(component) !== resultBolt)
        .map(({ id }) => id),
      items: readResultItems(metrics, resultMetrics),
    };
  });
}
