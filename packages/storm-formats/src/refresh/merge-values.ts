/** The three versions of a value: as it was imported, as the user has it, and as the source has it now. */
export interface Versions<Value = unknown> {
  base: Value;
  design: Value;
  source: Value;
}

/** Called for a value that both sides changed. `path` has its keys, from the value that is being merged. */
export type ConflictHandler = (path: string[], versions: Versions) => void;

type JsonObject = Record<string, unknown>;

const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function isSameValue(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSameValue(item, b[index]));
  if (!isObject(a) || !isObject(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSameValue(a[key], b[key]));
}

export function mapVersions<Value, Result>(
  { base, design, source }: Versions<Value>,
  transform: (value: Value) => Result,
): Versions<Result> {
  return { base: transform(base), design: transform(design), source: transform(source) };
}

/** Returns the entries of an object, or of a list of objects with distinct names. Undefined for any other value. */
function toEntries(value: unknown): Map<string, unknown> | undefined {
  if (!Array.isArray(value)) return isObject(value) ? new Map(Object.entries(value)) : undefined;
  const entries = new Map(value.map((item) => [item?.name, item]));
  return entries.size === value.length && entries.keys().every((name) => typeof name === "string")
    ? entries
    : undefined;
}

/** Returns the version of the side that changed, as a whole. If both did, the source's applies. */
export function chooseVersion<Value>(versions: Versions<Value>, onConflict: () => void): Value {
  const { base, design, source } = versions;
  if (isSameValue(base, source)) return design;
  if (!isSameValue(base, design) && !isSameValue(design, source)) onConflict();
  return source;
}

/** Merges JSON values key by key, at any depth, so that it keeps whatever either side has added. */
export function mergeValues<Value>(versions: Versions<Value>, onConflict: ConflictHandler, path: string[] = []): Value {
  const { base, design, source } = mapVersions(versions, toEntries);
  if (!design || !source || isSameValue(versions.base, versions.source))
    return chooseVersion(versions, () => onConflict(path, versions));
  const entries = [...new Set([...source.keys(), ...design.keys()])].flatMap((key) => {
    const children = { base: base?.get(key), design: design.get(key), source: source.get(key) };
    const value = mergeValues(children, onConflict, [...path, key]);
    return value === undefined ? [] : [[key, value] as const];
  });
  return (Array.isArray(versions.source) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as Value;
}
