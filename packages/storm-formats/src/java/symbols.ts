import { applyPatch } from "@tuplescope/topology";
import type { ParsedTopology } from "../parsed-topology/model";
import { getSimpleName } from "./syntax";

/** Shortens qualified `symbols` in `topology`, such as `Names.Bolts.COUNT` to `COUNT`, where that is unambiguous. */
export function shortenSymbols(topology: ParsedTopology, symbols: ReadonlySet<string>): ParsedTopology {
  const longestSymbolByName = new Map<string, string | undefined>();
  for (const symbol of [...symbols].sort((a, b) => b.length - a.length)) {
    const shortName = getSimpleName(symbol);
    const existingSymbol = longestSymbolByName.has(shortName) ? longestSymbolByName.get(shortName) : symbol;
    // With a static import, one constant may appear both qualified and unqualified.
    longestSymbolByName.set(
      shortName,
      existingSymbol && `.${existingSymbol}`.endsWith(`.${symbol}`) ? existingSymbol : undefined,
    );
  }
  const literalIds = new Set(topology.components.flatMap(({ id }) => (symbols.has(id) ? [] : id)));
  const shortenName = (name: string) => {
    const shortName = getSimpleName(name);
    return symbols.has(name) &&
      /^[\w.]+$/.test(name) &&
      longestSymbolByName.get(shortName) &&
      !literalIds.has(shortName)
      ? shortName
      : name;
  };
  return {
    ...topology,
    imported: applyPatch(topology.imported, {
      symbols: topology.imported.symbols?.map((symbol) => ({ ...symbol, name: shortenName(symbol.name) })),
    }),
    components: topology.components.map((component) => ({
      ...component,
      id: shortenName(component.id),
      streams: component.streams?.map(({ name, fields, sample, ...stream }) => ({
        ...stream,
        name: shortenName(name),
        fields: fields?.map(shortenName),
        ...(sample && {
          sample: {
            ...sample,
            columns: sample.columns.map((column) => ({ ...column, name: shortenName(column.name) })),
          },
        }),
      })),
    })),
    edges: topology.edges.map((edge) => ({
      ...edge,
      from: shortenName(edge.from),
      to: shortenName(edge.to),
      stream: shortenName(edge.stream),
      fields: edge.fields?.map(shortenName),
    })),
  };
}
