import {
  createFieldIndexLookup,
  type StandInConfig,
  type StandInSample,
  type StandInStream,
} from "@tuplescope/components";
import { type Cell, type DeclaredFieldType, InputError, parseValue, toCell } from "@tuplescope/core";
import { isScriptedEdge } from "../design/defaults";
import type { Design } from "../design/schema";
import { applyPatch, updateComponent } from "../edits/graph";
import type { ResolvedComponent, ResolvedEdge, Topology } from "../resolution/topology";
import { findAssumptions } from "./assumptions";
import { sampleMessages } from "./messages";

export const MAX_SAMPLE_ROWS = 1000;

/** Matches one value of a row, which may be quoted, with the comma or tab after it. */
const CELL = / *("(?:[^"\\]|\\.)*"|[^,\t]*?) *(?:[,\t]|$)/gy;

/** The fields of a stand-in's stream that a sample can give values to. */
export interface SampleTarget {
  id: string;
  stream: string;
  fields: string[];
  sample: StandInSample | undefined;
}

/** Returns the edges on which a stand-in first emits the field `name` that `edge` carries. */
function findOriginEdges(edge: ResolvedEdge, name: string): ResolvedEdge[] {
  const edges = new Set([edge]);
  const origins: ResolvedEdge[] = [];
  for (const candidate of edges) {
    if (!candidate.from?.definition?.isStandIn) continue;
    const inputs = candidate.from.inputs.filter(
      ({ stream }) => createFieldIndexLookup(stream?.fields ?? [])(name) >= 0,
    );
    for (const input of inputs) edges.add(input);
    if (inputs.length === 0) origins.push(candidate);
  }
  return origins;
}

function listStreams({ definition, config }: ResolvedComponent): StandInStream[] {
  return (definition?.isStandIn && (config as StandInConfig | undefined)?.streams) || [];
}

/** Returns the streams that have a sample, and those whose stand-in makes up a key that an edge groups on. */
export function findSampleTargets(topology: Topology): SampleTarget[] {
  const { getSyntheticFields } = findAssumptions(topology);
  const syntheticKeys = topology.edges.flatMap((edge) =>
    (edge.groupingDefinition.keyed || isScriptedEdge(edge.source) ? edge.key : []).flatMap(({ name }) =>
      findOriginEdges(edge, name).flatMap(({ from, stream }) =>
        getSyntheticFields(from!).has(name) ? { from, stream: stream?.name, name } : [],
      ),
    ),
  );
  const keysByComponent = Map.groupBy(syntheticKeys, ({ from }) => from);
  return [...topology.components.values()].flatMap((component) =>
    listStreams(component).flatMap(({ name: stream, fields: declaredFields, sample }) => {
      const keys = keysByComponent.get(component)?.filter((key) => key.stream === stream) ?? [];
      const names = new Set([...(sample?.columns ?? []), ...keys].map(({ name }) => name));
      const fields = declaredFields.flatMap(({ name }) => (names.has(name) ? name : []));
      return fields.length > 0 ? { id: component.id, stream, fields, sample } : [];
    }),
  );
}

function splitRow(line: string, fieldCount: number): string[] {
  if (fieldCount === 1) return [line.trim()];
  const cells = [...line.trim().matchAll(CELL)].map(([, cell]) => cell!);
  // The pattern also matches the empty text after the last value.
  return /,\s*$/.test(line) ? cells : cells.slice(0, -1);
}

/** Returns the narrowest type that has each of `texts` as a literal. Quotes make a number a string, and `L` a long. */
function inferType(texts: string[]): DeclaredFieldType {
  const isLiteral = (text: string, type: DeclaredFieldType) =>
    text === "null" || (!/^[-+]?0\d/.test(text) && parseValue(stripLiteral(text, type), type) !== undefined);
  const types: DeclaredFieldType[] = ["int", "long", "double", "boolean"];
  return types.find((type) => texts.every((text) => isLiteral(text, type))) ?? "string";
}

function stripLiteral(text: string, type: DeclaredFieldType): string {
  if (type === "long") return text.replace(/L$/, "");
  if (type !== "string" || !/^"(?:[^"\\]|\\.)*"$/.test(text)) return text;
  return text.slice(1, -1).replace(/\\(.)/g, (_, character) => (character === "n" ? "\n" : character));
}

/**
 * Parses `text`, which has a row on each line and commas between the values of `fields`. Undefined if it is blank.
 * @throws InputError if a row has another number of values, or if there are too many rows.
 */
export function parseSample(text: string, fields: string[]): StandInSample | undefined {
  const rows = text.split(/\r\n?|\n/).flatMap((line) => (line.trim() ? [splitRow(line, fields.length)] : []));
  if (rows.length === 0) return undefined;
  if (rows.length > MAX_SAMPLE_ROWS) throw new InputError(sampleMessages.tooManyRows({ max: MAX_SAMPLE_ROWS }));
  const invalidIndex = rows.findIndex(({ length }) => length !== fields.length);
  if (invalidIndex >= 0)
    throw new InputError(
      sampleMessages.rowLengthMismatch({ row: invalidIndex + 1, count: rows[invalidIndex]!.length, fields }),
    );
  const columns = fields.map((name, index) => ({ name, type: inferType(rows.map((row) => row[index]!)) }));
  const parseCell = (cell: string, type: DeclaredFieldType): Cell =>
    cell === "null" ? null : toCell(parseValue(stripLiteral(cell, type), type)!);
  return {
    columns,
    rows: rows.map((row) => row.map((cell, index) => parseCell(cell, columns[index]!.type))),
    repeat: true,
  };
}

/** Formats the rows of `sample` as `parseSample` reads them. */
export function formatSample({ columns, rows }: StandInSample): string {
  const formatCell = (cell: Cell, index: number) => {
    const [text, type] = [String(cell), columns[index]?.type];
    if (cell === null) return text;
    if (type === "long") return `${text}L`;
    if (type === "double") return text.replace(/^-?\d+$/, "$&.0");
    const isPlain = !/^$|^[\s"]|\s$|\n/.test(text) && (columns.length === 1 || !/[,\t]/.test(text));
    if (type !== "string" || (isPlain && inferType([text]) === "string")) return text;
    return `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  };
  return rows.map((row) => row.map(formatCell).join(", ")).join("\n");
}

/** Sets or removes the sample of `target`. A spout whose sample ended still ends. */
export function setSample(design: Design, target: SampleTarget, sample: StandInSample | undefined): Design {
  const { config } = design.components.find(({ id }) => id === target.id)!;
  const updatedSample = sample && { ...sample, repeat: target.sample?.repeat ?? true };
  const streams = (config!.streams as StandInStream[]).map((stream) =>
    stream.name === target.stream ? applyPatch(stream, { sample: updatedSample }) : stream,
  );
  return updateComponent(design, target.id, { config: { ...config, streams } });
}
