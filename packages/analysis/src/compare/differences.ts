import { formatCount, type Json, type Message } from "@tuplescope/core";
import { formatKey, truncateList } from "../format";
import { compareMessages } from "./messages";
import type { EntriesItem, MultisetItem, ResultItem, SumItem, Total, VariableItem } from "./result-items";

/**
 * - `values`: only values differ.
 * - `size`: the number of tuples or keys differs.
 * - `split`: one run holds a key in parts, and the other holds every key in one task.
 */
export type DifferenceExtent = "values" | "size" | "split";

/** How two corresponding items differ. */
export type Difference =
  | { kind: "different"; description: Message; extent: DifferenceExtent }
  | { kind: "incomparable"; description: Message; isDueToStandIn?: boolean };

function formatValues(values: readonly Json[]) {
  const formatValue = (value: Json) => (typeof value === "string" ? value : JSON.stringify(value).slice(0, 40));
  return truncateList(
    values.map(formatValue).map((text) => (/^-?\d{4,15}$/.test(text) ? formatCount(Number(text)) : text)),
  );
}

function describeValues(id: string, name: string, values: Json[], referenceValues: Json[]): Message {
  return compareMessages.differentValue({
    id,
    key: formatKey(name),
    values: formatValues(values),
    referenceValues: formatValues(referenceValues),
  });
}

export function describeSplitEntry(id: string, [name, values]: NonNullable<EntriesItem["duplicateEntry"]>): Message {
  return compareMessages.splitEntry({ id, key: formatKey(name), values: formatValues(values) });
}

function describeEntries(id: string, actual: EntriesItem, reference: EntriesItem): Message {
  if (actual.duplicateEntry) return describeSplitEntry(id, actual.duplicateEntry);
  const referenceValues = new Map(reference.sample);
  const serializeDistinctValues = (values: Json[]) =>
    [...new Set(values.map((value) => JSON.stringify(value)))].sort().join();
  const differingEntry = actual.sample.find(
    ([name, values]) =>
      referenceValues.has(name) &&
      serializeDistinctValues(values) !== serializeDistinctValues(referenceValues.get(name)!),
  );
  if (differingEntry) return describeValues(id, ...differingEntry, referenceValues.get(differingEntry[0])!);
  const [keyCount, referenceKeyCount] = [actual.distinctCount, reference.distinctCount];
  return keyCount === referenceKeyCount
    ? compareMessages.differentValues({ id })
    : compareMessages.differentKeyCount({ id, keyCount, referenceKeyCount });
}

function compareEntries(id: string, actual: EntriesItem, reference: EntriesItem): Difference | undefined {
  if (actual.checksum === reference.checksum) return undefined;
  if (actual.duplicateEntry && reference.duplicateEntry) {
    const name = formatKey(actual.name ?? actual.duplicateEntry[0]);
    return { kind: "incomparable", description: compareMessages.taskLocalState({ id, name }) };
  }
  const description = describeEntries(id, actual, reference);
  if (actual.duplicateEntry || reference.duplicateEntry) return { kind: "different", description, extent: "split" };
  return {
    kind: "different",
    description,
    extent: actual.distinctCount === reference.distinctCount ? "values" : "size",
  };
}

function areTotalsEqual(first: Total, second: Total): boolean {
  if (first.value === second.value) return true;
  const maxError = first.maxError + second.maxError;
  return maxError > 0 && Number.isFinite(maxError) && Math.abs(Number(first.value) - Number(second.value)) <= maxError;
}

function compareSums(id: string, { name, total }: SumItem, reference: SumItem): Difference | undefined {
  if (areTotalsEqual(total, reference.total)) return undefined;
  const description = describeValues(id, name, [total.value], [reference.total.value]);
  return { kind: "different", description, extent: "values" };
}

/** Returns true if every task of both runs holds the same value, as for a constant. */
export function areReplicas(first: VariableItem, second: VariableItem): boolean {
  return first.replicaChecksum !== undefined && first.replicaChecksum === second.replicaChecksum;
}

function compareVariables(id: string, actual: VariableItem, reference: VariableItem): Difference | undefined {
  const { name, total } = actual;
  if (actual.checksum === reference.checksum || areReplicas(actual, reference)) return undefined;
  if (total && reference.total && areTotalsEqual(total, reference.total)) return undefined;
  if (actual.holderCount > 1 || reference.holderCount > 1)
    return { kind: "incomparable", description: compareMessages.taskLocalState({ id, name }) };
  const description =
    total && reference.total
      ? describeValues(id, name, [total.value], [reference.total.value])
      : compareMessages.differentVariable({ id, name });
  return { kind: "different", description, extent: "values" };
}

function compareMultisets(id: string, actual: MultisetItem, reference: MultisetItem): Difference | undefined {
  const hasSameSize = actual.count === reference.count;
  if (hasSameSize && actual.checksum === reference.checksum) return undefined;
  // A script may log its task id or its start, so its lines are not necessarily a result.
  if (actual.kind === "logged") return { kind: "incomparable", description: compareMessages.differentLog({ id }) };
  const params = { id, direction: actual.kind, stream: actual.name ?? "", count: actual.count };
  const description = hasSameSize
    ? compareMessages.differentTuples(params)
    : compareMessages.differentTupleCount({ ...params, referenceCount: reference.count });
  return { kind: "different", description, extent: hasSameSize ? "values" : "size" };
}

/** Returns the item of `items` that corresponds to `item`. */
export function findCounterpart<Item extends ResultItem>(item: Item, items: readonly ResultItem[]): Item | undefined {
  return items.find((other): other is Item => other.kind === item.kind && other.name === item.name);
}

/** Compares `item`, a result of bolt `id`, with its counterpart in `referenceItems`. Returns undefined if equal. */
export function findDifference(
  id: string,
  item: ResultItem,
  referenceItems: readonly ResultItem[],
): Difference | undefined {
  const compareWith = <Item extends ResultItem>(
    actual: Item,
    compareItems: (id: string, actual: Item, reference: Item) => Difference | undefined,
  ) => {
    const reference = findCounterpart(actual, referenceItems);
    return reference ? compareItems(id, actual, reference) : describeUnmatchedItem(id);
  };
  switch (item.kind) {
    case "standIn":
      return { kind: "incomparable", description: compareMessages.standInResult({ id }), isDueToStandIn: true };
    case "unreadable":
      return { kind: "incomparable", description: compareMessages.unreadableResult({ id }) };
    case "entries":
      return compareWith(item, compareEntries);
    case "sum":
      return compareWith(item, compareSums);
    case "variable":
      return compareWith(item, compareVariables);
    default:
      return compareWith(item, compareMultisets);
  }
}

export function describeUnmatchedItem(id: string): Difference {
  return { kind: "incomparable", description: compareMessages.unmatchedResult({ id }) };
}
