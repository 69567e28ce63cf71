import type { KeyText } from "../model/key-text";

/** Sums the counts of equal keys across `allLists`. The result is sorted by descending count if each list is. */
export function mergeKeyCounts(allLists: [KeyText, number][][]): [KeyText, number][] {
  const lists = allLists.filter(({ length }) => length > 0);
  if (lists.length <= 1) return lists[0] ?? [];
  const merged = new Map<string, [KeyText, number]>();
  for (const [key, count] of lists.flat()) {
    const serializedKey = JSON.stringify(key);
    merged.set(serializedKey, [key, count + (merged.get(serializedKey)?.[1] ?? 0)]);
  }
  return [...merged.values()].sort((a, b) => b[1] - a[1]);
}
