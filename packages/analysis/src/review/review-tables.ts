import { formatCount, formatMessage, formatPercent, type Message } from "@tuplescope/core";
import { formatKey } from "../format";
import type { BoltChange, BoltMetrics } from "./bolt-changes";
import { reviewMessages as messages } from "./messages";
import type { KeySummary } from "./run-summary";

/** From this skew, a bolt's heaviest keys are listed. */
export const MIN_NOTABLE_SKEW = 1.2;
/** A key is to blame if it is in the busiest task, and has this share of a task's mean load. */
const MIN_KEY_LOAD = 0.1;
const MAX_LISTED_KEYS = 8;
const MAX_KEY_LENGTH = 80;

export interface ReviewOptions {
  /** If false, keys are numbered instead of named. */
  includesKeys: boolean;
  /** Marks up an id, a key or a field name so that the output format shows it literally. */
  quoteText(text: string): string;
}

/** The first row is the header. */
export type ReviewTable = string[][];

function formatChange(before: string, after: string): string {
  return before === after ? after : formatMessage(messages.change({ before, after }));
}

/** Returns one row for each of `bolts`. With `hasBaseline`, a cell that changes shows both values. */
export function createBoltTable(bolts: BoltChange[], hasBaseline: boolean, { quoteText }: ReviewOptions): ReviewTable {
  const formatSkew = (skew: number | undefined) =>
    formatMessage(skew === undefined ? messages.unmeasured() : messages.skew({ skew }));
  const columns: [Message, (bolt: BoltMetrics) => string][] = [
    [messages.parallelismColumn(), ({ loads, executorCount }) => `${loads.length} / ${executorCount}`],
    [messages.groupingColumn(), ({ groupings }) => groupings.map(quoteText).join(", ")],
    [messages.skewColumn(), ({ skew }) => formatSkew(skew)],
    [messages.idleColumn(), ({ idleTaskCount }) => formatCount(idleTaskCount)],
  ];
  const rows = bolts.map(({ id, before, after }) => [
    quoteText(id),
    ...columns.map(([, formatCell]) => {
      const formatBolt = (bolt: BoltMetrics | undefined) =>
        bolt ? formatCell(bolt) : formatMessage(messages.absent());
      return formatChange(formatBolt(hasBaseline ? before : after), formatBolt(after));
    }),
  ]);
  return [[messages.boltColumn(), ...columns.map(([title]) => title)].map(formatMessage), ...rows];
}

function findBlamedKeys(bolt: BoltMetrics | undefined): KeySummary[] {
  if (!bolt?.skew || bolt.skew < MIN_NOTABLE_SKEW) return [];
  const { loads, topKeys, tupleCount } = bolt;
  const busiestIndex = loads.indexOf(Math.max(...loads));
  return topKeys.filter(
    ({ count, taskIndexes }) => taskIndexes.includes(busiestIndex) && count * loads.length >= MIN_KEY_LOAD * tupleCount,
  );
}

/** Lists the heavy keys of the bolt's busiest task, before and after. Returns undefined if it has none. */
export function createKeyTable({ before, after }: BoltChange, options: ReviewOptions): ReviewTable | undefined {
  const getName = ({ key }: KeySummary) => JSON.stringify(key);
  const sides = [before, after].filter((bolt) => bolt !== undefined);
  const sharesByName = new Map(
    sides.flatMap((bolt) =>
      findBlamedKeys(bolt).map((key) => [getName(key), [key, key.count / bolt.tupleCount]] as const),
    ),
  );
  if (sharesByName.size === 0) return undefined;
  const formatTasks = ({ topKeys, firstTaskId }: BoltMetrics, key: KeySummary) =>
    topKeys
      .find((other) => getName(other) === getName(key))
      ?.taskIndexes.map((index) => firstTaskId + index)
      .join(", ") ?? "";
  const rows = [...sharesByName.values()]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_LISTED_KEYS)
    .map(([key, share], index) => [
      options.includesKeys
        ? options.quoteText(formatKey(key.key, MAX_KEY_LENGTH))
        : formatMessage(messages.hiddenKey({ number: index + 1 })),
      formatPercent(share),
      ...sides.map((bolt) => formatTasks(bolt, key)),
    ]);
  const taskColumns =
    sides.length > 1 ? [messages.taskBeforeColumn(), messages.taskAfterColumn()] : [messages.taskColumn()];
  return [[messages.keyColumn(), messages.shareColumn(), ...taskColumns].map(formatMessage), ...rows];
}
