import { GROUPINGS, type RecordedKeys as KeyTable } from "@tuplescope/components";
import { type Cell, sumValues } from "@tuplescope/core";
import { parseNimbusGrouping } from "@tuplescope/storm-formats/parsed-topology";
import { CUSTOM_GROUPING } from "@tuplescope/topology";
import type { RecordedKeys } from "../format/schema";
import type { MergedEdge } from "../merge/merge-recordings";
import { createColumn } from "./key-cells";
import { estimateKeyDistribution } from "./key-distribution";
import { roundMeasurement } from "./round";
import { calibrateWeights, combineHashes, type WeightedKey } from "./weighted-keys";

/** Edges that group one stream on different fields disturb each other's calibration, less with each round. */
const CALIBRATION_ROUND_COUNT = 5;

function listWorkerKeys({ parts, keys }: MergedEdge): RecordedKeys[] {
  return parts.flatMap(({ edge }) => (edge.keys && String(edge.keys.fields) === String(keys?.fields) ? edge.keys : []));
}

const hasAllFields = (edge: MergedEdge, other: MergedEdge) =>
  other.keys!.fields.every((field) => edge.keys!.fields.includes(field));

function isRoutedByHash({ grouping: name, fields = [] }: MergedEdge): boolean {
  const grouping = parseNimbusGrouping(name, fields);
  return grouping !== CUSTOM_GROUPING && GROUPINGS[grouping].routesBy === "key";
}

function sumTaskCounts({ parts }: MergedEdge): number[] {
  const rows = parts.flatMap(({ edge }) => edge.senders.map(({ counts }) => counts));
  return (rows[0] ?? []).map((_, taskIndex) => sumValues(rows.map((counts) => counts[taskIndex] ?? 0)));
}

function convertField(keys: readonly WeightedKey[], workerKeys: readonly RecordedKeys[], column: number) {
  const namedKeys = workerKeys.flatMap(({ heaviest }) => heaviest).filter(({ values }) => values);
  // A compound key of the long tail can still have a common value in one field.
  const textsByHash = new Map(namedKeys.map(({ values, valueHashes }) => [valueHashes[column], values![column]]));
  return createColumn(
    keys.map(({ values, valueHashes }) => {
      const hash = valueHashes[column]!;
      return { hash, text: values ? values[column] : textsByHash.get(hash) };
    }),
    namedKeys.map(({ types }) => types[column]!),
  );
}

/** Returns the distribution of the keys of `edge`, calibrated to each of `streamEdges` whose fields it has. */
function createKeyTable(edge: MergedEdge, streamEdges: readonly MergedEdge[], maxCellCount: number): KeyTable {
  const { fields } = edge.keys!;
  const workerKeys = listWorkerKeys(edge);
  const allKeys = estimateKeyDistribution(workerKeys, Math.ceil(maxCellCount / fields.length));
  const observations = streamEdges
    .filter((other) => hasAllFields(edge, other) && isRoutedByHash(other))
    .map((other) => {
      const columns = other.keys!.fields.map((field) => fields.indexOf(field));
      const hashes = allKeys.map(({ valueHashes }) => combineHashes(columns.map((column) => valueHashes[column]!)));
      return { hashes, taskCounts: sumTaskCounts(other) };
    })
    .filter(({ taskCounts }) => sumValues(taskCounts) > 0);
  for (let round = 0; round < CALIBRATION_ROUND_COUNT; round++)
    for (const { hashes, taskCounts } of observations) calibrateWeights(allKeys, hashes, taskCounts);
  const keys = allKeys.filter(({ weight }) => weight > 0);
  const columns = fields.map((name, index) => ({ name, ...convertField(keys, workerKeys, index) }));
  return {
    columns: columns.map(({ name, type }) => ({ name, type })),
    rows: keys.map(({ weight }, index) => [
      roundMeasurement(weight, 5),
      ...columns.map(({ cells }) => cells[index] as Cell),
    ]),
  };
}

/**
 * Returns the recorded keys of one stream, from the `edges` that subscribe to it. An edge whose fields are among those
 * of another needs no table of its own.
 */
export function createKeyTables(edges: readonly MergedEdge[], maxCellCount: number): KeyTable[] {
  const keyedEdges = edges
    .filter(({ keys }) => keys?.fields.length)
    .sort((a, b) => b.keys!.fields.length - a.keys!.fields.length);
  return keyedEdges
    .filter((edge) => keyedEdges.find((other) => hasAllFields(other, edge)) === edge)
    .map((edge) => createKeyTable(edge, keyedEdges, maxCellCount))
    .filter(({ rows }) => rows.length > 0);
}
