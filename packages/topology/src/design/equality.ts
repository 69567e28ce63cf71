import type { Design } from "./schema";

function isDeepEqual(a: unknown, b: unknown, ignoredKeys: readonly string[] = []): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b || Array.isArray(a) !== Array.isArray(b)) return false;
  const [first, second] = [a, b] as Record<string, unknown>[];
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => ignoredKeys.includes(key) || isDeepEqual(first![key], second![key]));
}

/** Returns true if `a` and `b` are deeply equal, ignoring `$schema` and `version`. */
export function isSameDesign(a: Design, b: Design): boolean {
  return isDeepEqual(a, b, ["$schema", "version"]);
}

/** Returns true if `a` and `b` differ only in presentation (name, notes, positions), so that their runs are equal. */
export function isRunEquivalent(a: Design, b: Design): boolean {
  return (
    isDeepEqual(a, b, ["$schema", "version", "name", "notes", "components"]) &&
    a.components.length === b.components.length &&
    a.components.every((component, index) => isDeepEqual(component, b.components[index], ["position"]))
  );
}
