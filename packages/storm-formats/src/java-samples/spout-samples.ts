import type { StandInSample } from "@tuplescope/components";
import { type Cell, type DeclaredFieldType, fromCell } from "@tuplescope/core";
import { MAX_SAMPLE_ROWS } from "@tuplescope/topology";
import type { Instance } from "../java/model";
import type { SyntaxNode } from "../java/syntax";
import type { ParsedStream } from "../parsed-topology/model";
import { inferNumericType, type NumericType } from "./numeric-types";
import type { EmittedTuple, TaskOutput, TaskRunner } from "./task-runner";

/** A spout that emits nothing in this many consecutive calls has ended. */
const MAX_IDLE_CALLS = 100;
/** Bounds the text of one column, since a design holds it. */
const MAX_COLUMN_LENGTH = 200_000;

function callNextTuple(runner: TaskRunner, spout: Instance): TaskOutput | undefined {
  const method = runner.findMethod(spout, "nextTuple");
  if (!method) return undefined;
  const task = runner.startTask(spout);
  const output: TaskOutput = { tuples: [], isReliable: true };
  for (let idleCount = 0; idleCount < MAX_IDLE_CALLS && output.isReliable && output.tuples.length <= MAX_SAMPLE_ROWS;) {
    const previousCount = output.tuples.length;
    runner.invokeMethod(task, method, [], output);
    idleCount = output.tuples.length > previousCount ? 0 : idleCount + 1;
  }
  return output;
}

/** Returns the type and the cells of the value at `index`, or undefined unless all are known and hash as one type. */
function readColumn(tuples: EmittedTuple[], index: number): { type: DeclaredFieldType; cells: Cell[] } | undefined {
  const numericTypes = new Map<SyntaxNode, NumericType>();
  const types = new Set<string>();
  const cells: Cell[] = [];
  for (const { values, nodes } of tuples) {
    const [value, node] = [values[index], nodes?.[index]];
    if (value?.kind !== "constant" || value.assumption) return undefined;
    cells.push(value.exactDigits ?? value.value);
    const numericType =
      typeof value.value === "number" && node && numericTypes.getOrInsertComputed(node, inferNumericType);
    if (typeof value.value !== "number") types.add(typeof value.value);
    else types.add(value.isFloatingPoint && numericType !== "float" ? "double" : numericType || "int");
  }
  types.delete("object");
  const [type] = types as Set<DeclaredFieldType | "float">;
  if (!type || type === "float" || types.size > 1 || cells.join().length > MAX_COLUMN_LENGTH) return undefined;
  // The interpreter does not wrap an `int` that overflows.
  return cells.every((cell) => fromCell(cell, type) !== undefined) ? { type, cells } : undefined;
}

/** Returns the distinct `rows` if all are equally frequent, since repeating those gives the same stream. */
function compactRows(rows: Cell[][]): Cell[][] {
  const groups = [...Map.groupBy(rows, (row) => JSON.stringify(row)).values()];
  const counts = groups.map(({ length }) => length);
  const isUniform = Math.min(...counts) > 1 && Math.max(...counts) - Math.min(...counts) <= 1;
  return isUniform ? groups.map(([row]) => row!) : rows;
}

function createSample(tuples: EmittedTuple[], fields: string[], repeat: boolean): StandInSample | undefined {
  if (tuples.some(({ values }) => values.length !== fields.length)) return undefined;
  const columns = fields.flatMap((name, index) => {
    const column = readColumn(tuples, index);
    return column ? { name, ...column } : [];
  });
  if (columns.length === 0) return undefined;
  const rows = tuples.map((_, rowIndex) => columns.map(({ cells }) => cells[rowIndex] as Cell));
  return {
    columns: columns.map(({ name, type }) => ({ name, type })),
    rows: repeat ? compactRows(rows) : rows,
    repeat,
  };
}

/** Returns `streams` with the values that `spout` emits on each, or undefined if its source shows none. */
export function sampleSpout(runner: TaskRunner, spout: Instance, streams: ParsedStream[]): ParsedStream[] | undefined {
  const output = callNextTuple(runner, spout);
  if (!output?.isReliable) return undefined;
  const repeat = output.tuples.length > MAX_SAMPLE_ROWS;
  const tuplesByStream = Map.groupBy(output.tuples.slice(0, MAX_SAMPLE_ROWS), ({ stream }) => stream);
  const maxCount = Math.max(...tuplesByStream.values().map(({ length }) => length));
  const sampledStreams = streams.map((stream): ParsedStream => {
    const tuples = tuplesByStream.get(stream.name);
    const sample = tuples && stream.fields && createSample(tuples, stream.fields, repeat);
    return sample ? { ...stream, sample, ratio: tuples.length / maxCount } : stream;
  });
  return sampledStreams.some(({ sample }) => sample) ? sampledStreams : undefined;
}
