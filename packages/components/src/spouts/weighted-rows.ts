import { type Field, parseValue, type Value } from "@tuplescope/core";
import { bisectRight } from "d3-array";
import { componentMessages } from "../api/messages";
import { defineSetting, nameSchema } from "../api/settings";
import type { ComponentSetup } from "../api/setup";
import { createFieldIndexLookup } from "../api/streams";
import { ComponentError, type Restorable, type Spout, type TaskContext } from "../api/task";
import { settingMessages } from "../texts/messages";
import { partitionRows } from "./partition-rows";

type Row = readonly Value[];

/** The sum of two positions must be exact. */
const MAX_TOTAL_WEIGHT = 2 ** 52;
const GOLDEN_RATIO_CONJUGATE = (Math.sqrt(5) - 1) / 2;

export const weightSetting = defineSetting(nameSchema.optional(), {
  title: settingMessages.weightTitle(),
  widget: "hidden",
});

export interface TableData {
  columns: readonly Field[];
  weight?: string | undefined;
}

const computeGcd = (a: number, b: number): number => (b === 0 ? a : computeGcd(b, a % b));

/** Returns a stride that visits each of `size` positions once, and spreads every prefix of the visits evenly. */
function findStride(size: number): number {
  let stride = Math.round(size * GOLDEN_RATIO_CONJUGATE);
  while (computeGcd(stride, size) > 1) stride++;
  return stride;
}

/** Reads every row, and returns them with their cumulative weights. */
function loadHistogram(inlineRows: readonly Row[], { columns, weight }: TableData, { id, host }: ComponentSetup) {
  const column = createFieldIndexLookup(columns)(weight!);
  if (column < 0) throw new ComponentError(componentMessages.missingWeightColumn({ column: weight! }));
  const source = host.rows?.get(id) ?? inlineRows;
  const readRow = typeof source === "function" ? source(0, 1) : undefined;
  const rows = readRow ? [] : [...(source as readonly Row[])];
  for (let row = readRow?.(); row; row = readRow!()) rows.push(row);
  let totalWeight = 0;
  const cumulativeWeights = Float64Array.from(rows, (row, index) => {
    const value = String(row[column]);
    const rowWeight = Number(parseValue(value, "double") ?? Number.NaN);
    if (!Number.isInteger(rowWeight) || rowWeight < 0 || totalWeight + rowWeight > MAX_TOTAL_WEIGHT)
      throw new ComponentError(componentMessages.invalidWeight({ row: index + 1, column: weight!, value }));
    totalWeight += rowWeight;
    return totalWeight;
  });
  return { rows, cumulativeWeights, totalWeight, stride: findStride(totalWeight) };
}

/**
 * Returns a spout factory that emits each row as often as its weight. Occurrences are interleaved, as in the stream that
 * the histogram summarizes, so a run that is stopped early has seen each row in proportion.
 */
function expandWeightedRows(inlineRows: readonly Row[], data: TableData, repeat: boolean, setup: ComponentSetup) {
  const { taskCount } = setup;
  let histogram: ReturnType<typeof loadHistogram> | undefined;
  return ({ taskIndex, collector }: TaskContext): Spout & Restorable => {
    histogram ??= loadHistogram(inlineRows, data, setup);
    const { rows, cumulativeWeights, totalWeight, stride } = histogram;
    const getPosition = (tupleIndex: number) =>
      Number((BigInt(tupleIndex) * BigInt(stride)) % BigInt(totalWeight || 1));
    const step = getPosition(taskCount);
    let tupleIndex = taskIndex;
    let position = getPosition(tupleIndex);
    return {
      nextTuple() {
        if (totalWeight === 0 || (!repeat && tupleIndex >= totalWeight)) return false;
        collector.emit(rows[bisectRight(cumulativeWeights, position)]!);
        tupleIndex += taskCount;
        position = (position + step) % totalWeight;
        return true;
      },
      saveState: () => ({ tupleIndex }),
      restoreState(saved: { tupleIndex: number }) {
        tupleIndex = saved.tupleIndex;
        position = getPosition(tupleIndex);
      },
    };
  };
}

/** Returns a spout factory for a table's rows, each emitted once or, if `data.weight` is set, as often as that says. */
export function createTableRowsFactory(
  inlineRows: readonly Row[],
  data: TableData,
  repeat: boolean,
  setup: ComponentSetup,
): (task: TaskContext) => Spout & Restorable {
  return data.weight === undefined
    ? partitionRows(inlineRows, repeat, setup)
    : expandWeightedRows(inlineRows, data, repeat, setup);
}
