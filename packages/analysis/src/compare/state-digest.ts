import { type Json, sumValues } from "@tuplescope/core";
import { addFingerprints, computeFingerprint } from "@tuplescope/metrics";
import type { StateEntries } from "../task-state";
import { FingerprintSet } from "./fingerprint-set";

const SAMPLE_SIZE = 50;
/** Significant digits compared. The last digits of a floating-point sum depend on the order of addition. */
const DOUBLE_DIGITS = 10;

type MultiValueEntry = [name: string, values: Json[]];

/** Reads one task's state. */
export interface StateReader {
  readLargest(limit: number): StateEntries;
  /** Reads all entries. */
  readBatches(): Iterable<StateEntries>;
}

/** A summary of a bolt's state that is independent of how the entries are distributed across tasks. */
export interface StateDigest {
  /** The number of distinct entry names. */
  distinctCount: number;
  /** An order-independent hash of the entries. An identical entry in several tasks counts once. */
  checksum: number;
  /** The largest entries, each with the values that tasks hold for it. */
  sample: MultiValueEntry[];
  /** An entry that several tasks hold. */
  duplicateEntry: MultiValueEntry | undefined;
}

function serializeValue(value: Json): string {
  if (typeof value !== "number") return JSON.stringify(value);
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(DOUBLE_DIGITS)));
}

/**
 * Summarizes the state of all tasks. A bolt may hold millions of keys, so this retains only hashes, and yields after
 * each batch of entries.
 *
 * @param isDisjoint True if no two tasks can hold the same entry name, in which case no hashes are retained.
 */
export function* digestStateInSteps(
  readers: readonly StateReader[],
  isDisjoint: boolean,
): Generator<void, StateDigest> {
  const sampledValues = new Map(
    readers
      .flatMap((reader) => reader.readLargest(SAMPLE_SIZE))
      .map(([name, value]): MultiValueEntry => [name, isDisjoint ? [value] : []]),
  );
  const [nameHashes, entryHashes] = [new FingerprintSet(), new FingerprintSet()];
  let [distinctCount, checksum] = [0, 0];
  let duplicateName: string | undefined;
  for (const batch of readAllBatches(readers)) {
    for (const [name, value] of batch) {
      const nameHash = computeFingerprint(name);
      const entryHash = computeFingerprint(serializeValue(value), nameHash);
      if (isDisjoint || nameHashes.add(nameHash)) distinctCount++;
      else duplicateName ??= name;
      if (isDisjoint || entryHashes.add(entryHash)) checksum = addFingerprints(checksum, entryHash);
      if (!isDisjoint) sampledValues.get(name)?.push(value);
    }
    yield;
  }

  const getEntryWeight = ([, values]: MultiValueEntry) => sumValues(values.map((value) => Number(value) || 0));
  const sample = [...sampledValues]
    .filter(([, values]) => values.length > 0)
    .sort((a, b) => getEntryWeight(b) - getEntryWeight(a));
  const duplicateEntry =
    sample.find(([, values]) => values.length > 1) ??
    (duplicateName === undefined ? undefined : yield* findEntryInSteps(duplicateName, readers));
  return { distinctCount, checksum, sample: sample.slice(0, SAMPLE_SIZE), duplicateEntry };
}

function* readAllBatches(readers: readonly StateReader[]): Generator<StateEntries> {
  for (const reader of readers) yield* reader.readBatches();
}

function* findEntryInSteps(name: string, readers: readonly StateReader[]): Generator<void, MultiValueEntry> {
  const values: Json[] = [];
  for (const batch of readAllBatches(readers)) {
    for (const entry of batch) if (entry[0] === name) values.push(entry[1]);
    yield;
  }
  return [name, values];
}

/** Runs all of `steps` at once, and returns their result. */
export function finishSteps<Result>(steps: Generator<void, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Summarizes entries that are already in memory. Each task's entries must be ordered from the largest. */
export function computeStateDigest(entriesByTask: readonly StateEntries[], isDisjoint = false): StateDigest {
  const readers = entriesByTask.map((entries) => ({
    readLargest: (limit: number) => entries.slice(0, limit),
    readBatches: () => [entries],
  }));
  return finishSteps(digestStateInSteps(readers, isDisjoint));
}
