/**
 * Creates the functions that serialize a script's state and log arguments to JSON. This function's source is evaluated
 * inside QuickJS, so it must not reference its enclosing scope.
 */
export function createGuestSerializer() {
  const MAX_DEPTH = 20;
  const MAX_SORTED_ENTRIES = 20_000;
  // biome-ignore lint/security/noGlobalEval: this is QuickJS's eval, the only way to read a top-level `let`.
  const evaluate = eval;
  const { stringify } = JSON;
  let predefinedGlobals = new Map<string, unknown>();
  let variableNames: string[] = [];
  let readVariables: (() => unknown[]) | undefined;

  function takeItems<Item>(items: Iterable<Item>, limit: number): Item[] {
    const result: Item[] = [];
    for (const item of items) if (result.push(item) >= limit) break;
    return result;
  }

  /** Makes `labels` unique in place: distinct Map keys such as 1 and "1" have the same label. */
  function disambiguateLabels(labels: string[]): void {
    const allLabels = new Set(labels);
    const occurrenceCounts = new Map<string, number>();
    labels.forEach((label, index) => {
      let occurrence = (occurrenceCounts.get(label) ?? 0) + 1;
      while (occurrence > 1 && allLabels.has(`${label} (${occurrence})`)) occurrence++;
      occurrenceCounts.set(label, occurrence);
      if (occurrence > 1) labels[index] = `${label} (${occurrence})`;
    });
  }

  /** Truncates collections to `limit` entries, retaining the largest if all are numbers. Avoids copying large state. */
  function serializeValue(value: unknown, limit: number, ancestors: unknown[]): string {
    if (typeof value === "string") {
      return stringify(limit < Infinity && value.length > 1000 ? `${value.slice(0, 1000)}…` : value);
    }
    if (typeof value === "boolean" || Number.isFinite(value) || value instanceof Date) return stringify(value);
    if (value === null || value === undefined) return "null";
    if (typeof value !== "object" || value instanceof RegExp || value instanceof Error) return stringify(String(value));
    if (ancestors.includes(value) || ancestors.length >= MAX_DEPTH) return '"…"';
    const path = [...ancestors, value];
    const serializeChild = (item: unknown) =>
      serializeValue(item, ancestors.length > 0 ? Math.max(2, limit / 4) : limit, path);

    if (Array.isArray(value) || value instanceof Set || (ArrayBuffer.isView(value) && "length" in value)) {
      const size = value instanceof Set ? value.size : (value.length as number);
      const items = takeItems(value as Iterable<unknown>, limit).map(serializeChild);
      if (size > items.length) items.push(`"… ${size - items.length} more"`);
      return `[${items}]`;
    }
    const isMap = value instanceof Map;
    const getValue = (key: unknown) => (isMap ? value.get(key) : (value as Record<string, unknown>)[key as string]);
    const keys = isMap
      ? takeItems(value.keys(), value.size > MAX_SORTED_ENTRIES ? limit : Infinity)
      : Object.keys(value);
    const size = isMap ? value.size : keys.length;
    if (size > limit && size <= MAX_SORTED_ENTRIES && keys.every((key) => typeof getValue(key) === "number")) {
      keys.sort((a, b) => getValue(b) - getValue(a));
    }
    if (keys.length > limit) keys.length = Math.ceil(limit);
    const labels = keys.map((key) => (typeof key === "object" ? serializeChild(key) : String(key)));
    if (isMap && keys.some((key) => typeof key !== typeof keys[0] || typeof key === "object"))
      disambiguateLabels(labels);
    const entries = keys.map((key, index) => `${stringify(labels[index])}:${serializeChild(getValue(key))}`);
    if (size > entries.length) entries.push(`"…":"${size - entries.length} more"`);
    return `{${entries}}`;
  }

  function isVariableName(identifier: string): boolean {
    try {
      return identifier !== "arguments" && !!evaluate(`(${identifier}) => {}`);
    } catch {
      return false;
    }
  }

  return {
    formatValue(value: unknown): string {
      if (typeof value === "bigint") return `${value}n`;
      return typeof value === "object" || typeof value === "string" ? serializeValue(value, 20, []) : String(value);
    },
    /** Called before the script runs, to distinguish its variables from the predefined globals. */
    snapshotGlobals(): void {
      const globals = globalThis as Record<string, unknown>;
      predefinedGlobals = new Map(Object.getOwnPropertyNames(globals).map((name) => [name, globals[name]]));
    },
    /** Serializes each of the space-separated `identifiers` that resolves at the top level, which avoids a parser. */
    serializeState(identifiers: string, limit: number): string {
      if (!readVariables) {
        variableNames = identifiers.split(" ").filter(isVariableName);
        readVariables = evaluate(
          `() => [${variableNames.map((name) => `typeof ${name} === "undefined" ? void 0 : ${name}`)}]`,
        );
      }
      const entries = readVariables!().flatMap((value, index) => {
        const isState =
          value !== undefined &&
          typeof value !== "function" &&
          !Object.is(value, predefinedGlobals.get(variableNames[index]!));
        return isState ? `["${variableNames[index]}",${serializeValue(value, limit, [])}]` : [];
      });
      return `[${entries}]`;
    },
    /** True if a variable read by the last `serializeState` holds a function that was created under another name. */
    hasClosureVariable: () =>
      readVariables!().some(
        (value, index) =>
          typeof value === "function" &&
          value !== predefinedGlobals.get(variableNames[index]!) &&
          (value.name !== variableNames[index] || Object.keys(value).length > 0),
      ),
  };
}
