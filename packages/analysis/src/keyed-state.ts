import { flushesOnTick } from "@tuplescope/components";
import { findMergeBolt, type ResolvedComponent, type ResolvedEdge } from "@tuplescope/topology";
import { isBroadcast, isKeyed, routesByKey, routesToSingleTask } from "./routing";

/** Returns true if the bolt counts keys, so that a merge bolt can add up the counts of its tasks. */
export function isMergeableCounter({ definition }: ResolvedComponent): boolean {
  return !!definition?.aggregate?.emitsPartialCounts;
}

export function mergesPartialCounts({ definition }: ResolvedComponent): boolean {
  return !!definition?.aggregate?.mergesPartialCounts;
}

/** Returns true if the bolt's state entries are variables, so that it declares no state key. */
export function hasScriptState({ definition }: ResolvedComponent): boolean {
  return definition?.resultComparison === "variables";
}

/** Returns true if the user has declared the state key of a bolt whose state is opaque. */
export function hasDeclaredStateKey({ definition, stateKeyFields }: ResolvedComponent): boolean {
  return !!stateKeyFields && !!definition?.getDeclaredStateKey;
}

/** Returns the inputs to which the bolt's state key applies. A declared key skips broadcasts and streams that lack it. */
export function getStateInputs(bolt: ResolvedComponent): ResolvedEdge[] {
  return hasDeclaredStateKey(bolt)
    ? bolt.inputs.filter((edge) => edge.stateKeyFields && !isBroadcast(edge))
    : bolt.inputs;
}

/** Returns a text that is equal for two inputs of a bolt if they hash the same parts of its state key. */
function getKeySignature(edge: ResolvedEdge): string | undefined {
  const fieldIndexes = edge.key.map(({ name }) => edge.stateKeyFields?.indexOf(name) ?? -1);
  if (!isKeyed(edge) || fieldIndexes.includes(-1)) return undefined;
  return fieldIndexes.map((fieldIndex, keyIndex) => `${fieldIndex} ${edge.key[keyIndex]!.type}`).join();
}

/** Returns the fields on which `edge` must be grouped for its bolt's state key, or undefined if its own key suffices. */
export function getRequiredKeyFields(edge: ResolvedEdge): string[] | undefined {
  if (!edge.stateKeyFields?.length) return undefined;
  const signature = getKeySignature(edge);
  const hasSharedKey = getStateInputs(edge.to!).every(
    (input) => isBroadcast(input) || getKeySignature(input) === signature,
  );
  return signature !== undefined && hasSharedKey ? undefined : edge.stateKeyFields;
}

/** Returns true if the groupings guarantee that equal state keys reach the same task, across all input edges. */
export function colocatesKeys(bolt: ResolvedComponent): boolean {
  const routingSignatures = getStateInputs(bolt).map((edge) => {
    if (routesToSingleTask(edge)) return "single";
    if (isBroadcast(edge)) return "broadcast";
    return routesByKey(edge) ? getKeySignature(edge) : undefined;
  });
  return routingSignatures.every((signature) => signature !== undefined && signature === routingSignatures[0]);
}

export function isUnmergedCounter(bolt: ResolvedComponent): boolean {
  return isMergeableCounter(bolt) && !findMergeBolt(bolt);
}

/** Returns true if the bolt stores only the latest count per key, so its final state ignores the emit rate. */
export function storesLatestCounts({ definition }: ResolvedComponent): boolean {
  return !!definition?.aggregate?.storesLatestCounts;
}

export function emitsOnlyOnTicks({ definition, source }: ResolvedComponent): boolean {
  return !!source.tickSecs && flushesOnTick(definition, source.config);
}

/** Returns `sources` and every component downstream of them. */
export function findReachableComponents(sources: Iterable<ResolvedComponent>): Set<ResolvedComponent> {
  const reachable = new Set(sources);
  for (const { outputs } of reachable) for (const { to } of outputs) if (to) reachable.add(to);
  return reachable;
}

/** Returns every component from which a tuple can reach `bolt`, nearest first. Includes `bolt` only in a cycle. */
export function findUpstreamComponents(bolt: ResolvedComponent): Set<ResolvedComponent> {
  const upstream = new Set(bolt.inputs.flatMap(({ from }) => from ?? []));
  for (const { inputs } of upstream) for (const { from } of inputs) if (from) upstream.add(from);
  return upstream;
}
