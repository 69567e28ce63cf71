import type { ResultComparison } from "@tuplescope/components";
import { addLongs, type Json, type Numeric, sumValues, toCell } from "@tuplescope/core";
import {
  addFingerprints,
  type ComponentMetrics,
  computeFingerprint,
  readStateBatches,
  type TaskMetrics,
} from "@tuplescope/metrics";
import type { ResolvedComponent } from "@tuplescope/topology";
import { colocatesKeys } from "../keyed-state";
import { isBroadcast } from "../routing";
import { isKeyedVariable, readStateEntries, type StateEntries } from "../task-state";
import type { EntriesItem, ResultItem, SumItem, VariableItem } from "./result-items";
import { computeStateDigest, digestStateInSteps, finishSteps, type StateDigest } from "./state-digest";

/** The relative error allowed in a script's total, whose intermediate values are unknown. */
const SCRIPT_TOTAL_TOLERANCE = 1e-10;

const isReplicated = ({ inputs }: ResolvedComponent) => inputs.every(isBroadcast);

/** Returns the tasks that executed a tuple. If none did, the first task represents the initial state. */
function getActiveTasks({ tasks }: ComponentMetrics): readonly TaskMetrics[] {
  const activeTasks = tasks.filter(({ executed }) => executed > 0);
  return activeTasks.length > 0 ? activeTasks : tasks.slice(0, 1);
}

const digestCache = new WeakMap<ComponentMetrics, StateDigest>();

/** Computes the digest of a bolt's state. The digest is cached, so the run must have ended. */
export function* getStateDigestInSteps(boltMetrics: ComponentMetrics): Generator<void, StateDigest> {
  const { component, tasks } = boltMetrics;
  const isDisjoint = tasks.length === 1 || (colocatesKeys(component) && !isReplicated(component));
  const readers = getActiveTasks(boltMetrics).map((task) => ({
    readLargest: (limit: number) => readStateEntries(task, limit),
    readBatches: () => readStateBatches(task),
  }));
  const digest = digestCache.get(boltMetrics) ?? (yield* digestStateInSteps(readers, isDisjoint));
  return digestCache.getOrInsert(boltMetrics, digest);
}

export function getStateDigest(boltMetrics: ComponentMetrics): StateDigest {
  return finishSteps(getStateDigestInSteps(boltMetrics));
}

function createEntriesItem(digest: StateDigest, holderCount: number, bolt: ResolvedComponent): EntriesItem {
  return { kind: "entries", ...digest, holderCount, ...(isReplicated(bolt) && { duplicateEntry: undefined }) };
}

/** Adds up the tasks' single entries. A state holds a number as a string if JSON would alter it. */
function readSum(boltMetrics: ComponentMetrics): SumItem {
  const entries = getActiveTasks(boltMetrics).flatMap((task) => readStateEntries(task));
  const partialSums = entries.map(([, value]) => String(value));
  const item = { kind: "sum", name: entries[0]![0], holderCount: entries.length } as const;
  if (boltMetrics.component.streams![0]!.fields[0]!.type !== "double")
    return { ...item, total: { value: toCell(partialSums.map(BigInt).reduce<Numeric>(addLongs, 0)), maxError: 0 } };
  // The error of an addition is at most half an ulp of its result, and the bolt emits each result.
  const maxError = Number.EPSILON * entries.length * (boltMetrics.outputDigest?.doubleMagnitude ?? 0);
  return { ...item, total: { value: toCell(sumValues(partialSums.map(Number))), maxError } };
}

/** Returns the leaves of `value`, each named by its path, so that a nested map is compared by key. */
function flattenKeyedVariable(path: string, value: Json): StateEntries {
  if (!isKeyedVariable(value)) return [[path, value]];
  return Object.entries(value).flatMap(([key, item]) => flattenKeyedVariable(`${path}[${key}]`, item));
}

function readKeyedVariable(name: string, taskValues: Json[], bolt: ResolvedComponent): EntriesItem {
  const entriesByTask = taskValues
    .map((value) => flattenKeyedVariable(name, value).sort((a, b) => (Number(b[1]) || 0) - (Number(a[1]) || 0)))
    .filter((entries) => entries.length > 0);
  const digest = computeStateDigest(entriesByTask);
  return { ...createEntriesItem(digest, entriesByTask.length, bolt), name };
}

function readUnkeyedVariable(name: string, taskValues: Json[]): VariableItem {
  const hashValue = (value: Json) => computeFingerprint(JSON.stringify(value));
  const hashesByTask = taskValues.map((value) => (Array.isArray(value) ? value : [value]).map(hashValue));
  const distinctHashes = hashesByTask.flatMap((hashes) => [...new Set(hashes)]);
  const [replicaChecksum, otherChecksum] = new Set(taskValues.map(hashValue));
  const numbers = taskValues.filter((value) => typeof value === "number");
  const maxError = numbers.every(Number.isSafeInteger) ? 0 : SCRIPT_TOTAL_TOLERANCE * sumValues(numbers.map(Math.abs));
  return {
    kind: "variable",
    name,
    holderCount: hashesByTask.filter((hashes) => hashes.length > 0).length,
    checksum: hashesByTask.flat().reduce(addFingerprints, 0),
    replicaChecksum: otherChecksum === undefined ? replicaChecksum : undefined,
    hasDuplicates: new Set(distinctHashes).size < distinctHashes.length,
    total: numbers.length === taskValues.length ? { value: sumValues(numbers), maxError } : undefined,
  };
}

function readScriptVariables(boltMetrics: ComponentMetrics): ResultItem[] {
  const variables = Map.groupBy(
    getActiveTasks(boltMetrics).flatMap((task) => readStateEntries(task)),
    ([name]) => name,
  );
  // The sandbox returns this placeholder name for a state that exceeds its size limit.
  if (variables.has("…")) return [{ kind: "unreadable" }];
  return [...variables].map(([name, entries]) => {
    const taskValues = entries.map(([, value]) => value);
    return taskValues.every(isKeyedVariable)
      ? readKeyedVariable(name, taskValues, boltMetrics.component)
      : readUnkeyedVariable(name, taskValues);
  });
}

const STATE_READERS: Record<ResultComparison, (boltMetrics: ComponentMetrics) => ResultItem[]> = {
  byKey: (boltMetrics) => [
    createEntriesItem(getStateDigest(boltMetrics), getActiveTasks(boltMetrics).length, boltMetrics.component),
  ],
  summed: (boltMetrics) => [readSum(boltMetrics)],
  // The state depends on timing, so the bolt's input is compared instead.
  tupleCount: () => [],
  variables: readScriptVariables,
};

export function readStateItems(boltMetrics: ComponentMetrics): ResultItem[] {
  const comparison = boltMetrics.component.definition?.resultComparison;
  if (!comparison) return [];
  const isReadable = boltMetrics.tasks.some(({ isStateful }) => isStateful);
  return isReadable ? STATE_READERS[comparison](boltMetrics) : [{ kind: "unreadable" }];
}
