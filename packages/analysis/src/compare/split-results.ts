import type { Message } from "@tuplescope/core";
import { compareResults } from "./compare-results";
import { describeSplitEntry, findCounterpart } from "./differences";
import { compareMessages } from "./messages";
import type { RunResults } from "./outcome";
import type { EntriesItem, VariableItem } from "./result-items";

/** Describes each reachable bolt that holds a key only in parts, or may split its declared key. Both are always wrong. */
export function findSplitBolts({ results }: RunResults): Map<string, Message> {
  const splitBolts = new Map<string, Message>();
  for (const { component, isReachable, items, declaredStateKey, canSplitKeys } of results) {
    if (isReachable && declaredStateKey && canSplitKeys)
      splitBolts.set(component, compareMessages.splitDeclaredKey({ id: component, fields: declaredStateKey }));
    for (const item of items) {
      if (isReachable && item.kind === "entries" && item.name === undefined && item.duplicateEntry)
        splitBolts.set(component, describeSplitEntry(component, item.duplicateEntry));
    }
  }
  return splitBolts;
}

/** One task never holds duplicates, so a variable in one task is evidence only if its entries differ, unlike a constant's. */
function isSplitFormOf(item: EntriesItem | VariableItem, whole: EntriesItem | VariableItem): boolean {
  const hasDuplicates = (state: typeof item) =>
    state.kind === "entries" ? !!state.duplicateEntry : state.hasDuplicates;
  if (!hasDuplicates(item) || hasDuplicates(whole)) return false;
  if (item.kind === "variable") return whole.holderCount > 1 && !item.total;
  return whole.holderCount > 1 || item.checksum !== whole.checksum;
}

/**
 * Returns true if `outcome` disagrees with `other`, and holds in several tasks the keys of a script's variable that
 * `other` keeps together. A script declares no state key, so only another variant shows that its state is split.
 */
export function splitsScriptState(outcome: RunResults, other: RunResults): boolean {
  const hasSplitVariable = outcome.results.some(({ component, isReachable, items }) => {
    const otherItems = other.results.find((result) => result.component === component)?.items ?? [];
    return items.some((item) => {
      if (!isReachable || (item.kind !== "entries" && item.kind !== "variable") || item.name === undefined)
        return false;
      const otherItem = findCounterpart(item, otherItems);
      return !!otherItem && isSplitFormOf(item, otherItem);
    });
  });
  return hasSplitVariable && compareResults(outcome, other).status === "disagree";
}
