import { formatCount, formatPercent, type Message } from "@tuplescope/core";
import { type Assumption, type Design, describeAssumption } from "@tuplescope/topology";
import { joinSentences } from "../format";
import { compareMessages } from "./messages";
import type { VariantMetrics, VariantOutcome } from "./outcome";

export interface MetricRow {
  id: "skew" | "idleTasks" | "throughput" | "keyCopies" | "betweenWorkers";
  label: Message;
  /** The label for narrow layouts. */
  shortLabel: Message;
  description: Message;
  /** Returns the metric's text and an optional note, or undefined if the metric is not available. */
  describeValue(metrics: VariantMetrics & Partial<VariantOutcome>): { text: Message; note?: Message } | undefined;
}

/** The rows of the comparison table, shared by the command line and the web app. */
export const METRIC_ROWS: readonly MetricRow[] = [
  {
    id: "skew",
    label: compareMessages.skewLabel(),
    shortLabel: compareMessages.skewShortLabel(),
    description: compareMessages.skewDescription(),
    describeValue: ({ skew }) => (skew === null ? undefined : { text: compareMessages.skewValue({ skew }) }),
  },
  {
    id: "idleTasks",
    label: compareMessages.idleTasksLabel(),
    shortLabel: compareMessages.idleTasksLabel(),
    description: compareMessages.idleTasksDescription(),
    describeValue: ({ idleTaskCount, loads }) => ({
      text: compareMessages.idleTasksValue({ idleTaskCount, taskCount: loads.length }),
    }),
  },
  {
    id: "throughput",
    label: compareMessages.throughputLabel(),
    shortLabel: compareMessages.throughputShortLabel(),
    description: compareMessages.throughputDescription(),
    describeValue({ throughput }) {
      if (!throughput) return undefined;
      const { tuplesPerSecond, bottleneckId } = throughput;
      const rate = tuplesPerSecond < 10 ? tuplesPerSecond.toPrecision(2) : formatCount(tuplesPerSecond);
      return {
        text: compareMessages.throughputValue({ rate }),
        note: compareMessages.throughputNote({ id: bottleneckId }),
      };
    },
  },
  {
    id: "keyCopies",
    label: compareMessages.keyCopiesLabel(),
    shortLabel: compareMessages.keyCopiesShortLabel(),
    description: compareMessages.keyCopiesDescription(),
    describeValue({ keyCopies }) {
      if (!keyCopies) return undefined;
      const { isExact, perKey } = keyCopies;
      return {
        text: (isExact ? compareMessages.keyCopiesValue : compareMessages.approximateKeyCopiesValue)({ perKey }),
      };
    },
  },
  {
    id: "betweenWorkers",
    label: compareMessages.betweenWorkersLabel(),
    shortLabel: compareMessages.betweenWorkersLabel(),
    description: compareMessages.betweenWorkersDescription(),
    describeValue: ({ betweenWorkers, transferred }) => ({
      text: compareMessages.betweenWorkersValue({ tupleCount: betweenWorkers }),
      ...(betweenWorkers > 0 && {
        note: compareMessages.betweenWorkersNote({ share: formatPercent(betweenWorkers / transferred) }),
      }),
    }),
  },
];

/** Describes the input on which the variants ran. */
export function describeTrialInput(outcomes: readonly VariantOutcome[]): Message {
  const completedOutcome = outcomes.find(({ termination }) => termination.reason === "complete");
  if (!completedOutcome) return compareMessages.noneFinished();
  const { isInputTruncated, spoutTupleCount: tupleCount } = completedOutcome;
  const unfinishedCount = outcomes.filter(({ termination }) => termination.reason !== "complete").length;
  return joinSentences(
    (isInputTruncated ? compareMessages.truncatedInput : compareMessages.wholeInput)({ tupleCount, unfinishedCount }),
    ...(unfinishedCount > 0 ? [compareMessages.someUnfinished({ unfinishedCount })] : []),
  );
}

/** Says that trials omit the injected faults and the events of `design`. Returns undefined if it has neither. */
export function describeOmittedDisruptions({ components, events }: Design): Message | undefined {
  const hasFaults = components.some(({ faults }) => faults?.fail || faults?.forgetAck);
  return hasFaults || events?.length ? compareMessages.disruptionsOmitted() : undefined;
}

/** Returns a caveat that lists the distinct `assumptions`, or undefined if there are none. */
export function describeAssumptions(assumptions: readonly (Assumption | null | undefined)[]): Message | undefined {
  const distinctAssumptions = [...new Set(assumptions.flatMap((assumption) => assumption ?? []))];
  if (distinctAssumptions.length === 0) return undefined;
  return compareMessages.assumed({ assumptions: joinSentences(...distinctAssumptions.map(describeAssumption)) });
}
