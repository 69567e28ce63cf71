import {
  type Cell,
  createRange,
  decodeValue,
  type EncodedValue,
  encodeValue,
  type Field,
  type FieldType,
  formatKey,
  hashKey,
  isNumeric,
  KeyIndex,
  type Message,
  type Numeric,
  TopK,
  toCell,
  type Value,
} from "@tuplescope/core";
import { componentMessages } from "../api/messages";
import { ComponentError, type Restorable, type State } from "../api/task";

const MAX_KEYS_PER_TASK = 5_000_000;
const LABEL_SUFFIX = " (another type)";

type CountEntry = [label: string, count: Cell];

/** The entries in slot order. A key's hash is saved because it depends on the field types of the input that sent it. */
export type SavedCounts = { key: EncodedValue[]; hash: number; count: EncodedValue }[];

/** A map from key to count: the state of the counting bolts. */
export class KeyedCounts implements Restorable<SavedCounts> {
  readonly keys: KeyIndex;
  readonly counts: Numeric[] = [];
  private readonly types: FieldType[];
  private readonly tuple: Value[];
  /** The labels that `disambiguateLabels` may change, by slot, as of `keyCount` keys. */
  private ambiguousLabels: { keyCount: number; bySlot: Map<number, CountEntry> } | undefined = undefined;

  constructor(keyFields: readonly Field[]) {
    this.keys = new KeyIndex(keyFields.length);
    this.types = keyFields.map((field) => field.type);
    this.tuple = Array(keyFields.length + 1).fill(null);
  }

  /**
   * Returns the slot of the key whose values are at the leading `columns` of `values`. Inserts a new key with count 0.
   * @throws ComponentError if a new key would exceed `MAX_KEYS_PER_TASK`.
   */
  getOrInsertSlot(values: readonly Value[], columns: readonly number[], hash?: number): number {
    const slot = this.keys.findSlot(hash ?? hashKey(values, columns, this.types), values, columns);
    if (slot === this.counts.length) {
      if (slot === MAX_KEYS_PER_TASK) {
        throw new ComponentError(componentMessages.keyLimitExceeded({ limit: slot }));
      }
      this.counts.push(0);
    }
    return slot;
  }

  /** Returns the key's values followed by its count. The next call overwrites the returned array. */
  getRow(slot: number): Value[] {
    const { tuple } = this;
    const { width, values } = this.keys;
    for (let i = 0; i < width; i++) tuple[i] = values[slot * width + i] as Value;
    tuple[width] = this.counts[slot]!;
    return tuple;
  }

  getState(limit?: number): State {
    const { counts } = this;
    if (limit === undefined) return { entries: this.getStateRange(0, counts.length), size: counts.length };
    const topK = new TopK(limit);
    for (let slot = 0; slot < counts.length; slot++) topK.offerItem(slot, Number(counts[slot]));
    return { entries: disambiguateLabels(topK.items.map((slot) => this.getEntry(slot))), size: counts.length };
  }

  getStateRange(start: number, end: number): CountEntry[] {
    const { counts } = this;
    if (this.ambiguousLabels?.keyCount !== counts.length)
      this.ambiguousLabels = { keyCount: counts.length, bySlot: this.findAmbiguousEntries() };
    const { bySlot } = this.ambiguousLabels;
    return counts.slice(start, end).map((count, index) => {
      const slot = start + index;
      return [bySlot.get(slot)?.[0] ?? formatKey(this.keys.getKey(slot)), toCell(count)];
    });
  }

  saveState(): SavedCounts {
    return this.counts.map((count, slot) => ({
      key: this.keys.getKey(slot).map(encodeValue),
      hash: this.keys.getHash(slot),
      count: encodeValue(count),
    }));
  }

  restoreState(saved: SavedCounts): void {
    const columns = createRange(this.keys.width);
    for (const { key, hash, count } of saved)
      this.counts[this.getOrInsertSlot(key.map(decodeValue), columns, hash)] = decodeValue(count) as Numeric;
  }

  private getEntry(slot: number): CountEntry {
    return [formatKey(this.keys.getKey(slot)), toCell(this.counts[slot]!)];
  }

  /** Returns the entries whose labels can collide, made unique. That takes a value such as null, of another type. */
  private findAmbiguousEntries(): Map<number, CountEntry> {
    const { values, width } = this.keys;
    const expectedTypes = this.types.map((type) => (isNumeric(type) ? "number" : type));
    const irregularLabels = new Set<string>();
    for (let index = 0; index < values.length; index++) {
      if (typeof values[index] !== expectedTypes[index % width])
        irregularLabels.add(this.getEntry(Math.floor(index / width))[0]);
    }
    const entries = new Map<number, CountEntry>();
    for (let slot = 0; irregularLabels.size > 0 && slot < this.counts.length; slot++) {
      const entry = this.getEntry(slot);
      if (irregularLabels.has(entry[0]) || entry[0].endsWith(LABEL_SUFFIX)) entries.set(slot, entry);
    }
    disambiguateLabels([...entries.values()]);
    return entries;
  }
}

/** Makes labels unique in place: distinct keys such as null and "null" format to the same label. */
function disambiguateLabels(entries: CountEntry[]): CountEntry[] {
  const usedLabels = new Set<string>();
  for (const entry of entries) {
    while (usedLabels.has(entry[0])) entry[0] += LABEL_SUFFIX;
    usedLabels.add(entry[0]);
  }
  return entries;
}

/** The input fields of `merge` and `totals`: `key` (default: all but the last field), then the last field. */
export function selectKeyAndCountFields(key: string[] | undefined, fields: readonly Field[]): string[] {
  const names = fields.map((field) => field.name);
  return [...(key ?? names.slice(0, -1)), ...names.slice(-1)];
}

/** Returns an error message unless `inputFields` is at least one key field followed by a field that can hold a number. */
export function validateKeyAndCountFields(inputFields: readonly Field[]): Message | undefined {
  const countField = inputFields.at(-1);
  if (inputFields.length > 1 && countField && countField.type !== "boolean") return undefined;
  return componentMessages.keyAndCountRequired();
}

/** Returns `key` plus a `count` field, whose name gets underscores appended while a key field has the same name. */
export function appendCountField(keyFields: readonly Field[], type: FieldType = "long"): Field[] {
  let name = "count";
  while (keyFields.some((field) => field.name === name)) name += "_";
  return [...keyFields, { name, type }];
}
