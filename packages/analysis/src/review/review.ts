import { formatMessage, formatPercent, type Message } from "@tuplescope/core";
import { describeAssumption, findAssumptions, getSettings, resolveTopology } from "@tuplescope/topology";
import { assessChange, type ChangeAssessment } from "../compare/assess-change";
import { describeOmittedDisruptions } from "../compare/metric-rows";
import { truncateList } from "../format";
import {
  type BoltChange,
  type BoltMetrics,
  collectBoltMetrics,
  findBoltChanges,
  hasSkewChange,
  type MeasuredDesign,
} from "./bolt-changes";
import { reviewMessages as messages } from "./messages";
import {
  createBoltTable,
  createKeyTable,
  MIN_NOTABLE_SKEW,
  type ReviewOptions,
  type ReviewTable,
} from "./review-tables";

const MAX_KEY_TABLES = 3;
const MAX_LISTED_IDS = 12;

export interface ReviewInput {
  current: MeasuredDesign;
  baseline?: MeasuredDesign | undefined;
  /** True if the runs were trials, which leave out faults and events. */
  isTrial: boolean;
}

/** The text of a report on one design, or on a change from a baseline, independent of its format. */
export interface Review {
  conclusion: string;
  /** Further sentences on workers, throughput and results. */
  findings: string[];
  /** Its explanation can name keys and values, and is not quoted. */
  assessment: ChangeAssessment | undefined;
  /** The bolts that changed or, without a baseline, those with several tasks. */
  bolts: BoltChange[];
  boltTable: ReviewTable | undefined;
  keyTables: { heading: string; table: ReviewTable }[];
  assumptions: string[];
}

const isFinished = ({ summary }: MeasuredDesign) => ["complete", "bound"].includes(summary.termination.reason);
const hasCosts = ({ design }: MeasuredDesign) => design.components.some(({ costMs }) => costMs !== undefined);
const formatBusiestShare = ({ loads, tupleCount }: BoltMetrics) => formatPercent(Math.max(...loads) / tupleCount);

function listParallelBolts(current: MeasuredDesign): BoltChange[] {
  return [...collectBoltMetrics(current).values()]
    .filter(({ loads }) => loads.length > 1)
    .sort((a, b) => (b.skew ?? 0) - (a.skew ?? 0))
    .map((after) => ({ id: after.id, before: undefined, after }));
}

function concludeReview(
  { current, baseline }: ReviewInput,
  bolts: BoltChange[],
  { quoteText }: ReviewOptions,
): Message {
  if (!isFinished(current)) return messages.unfinished({ run: "other" });
  if (!baseline) {
    const { id = "", skew } = bolts[0]?.after ?? {};
    if (skew === undefined) return messages.noMeasuredBolt();
    return skew < MIN_NOTABLE_SKEW ? messages.even({ skew }) : messages.skewed({ id: quoteText(id), skew });
  }
  if (!isFinished(baseline)) return messages.unfinished({ run: "baseline" });
  const { id = "", before, after } = bolts.find(hasSkewChange) ?? {};
  if (!before || !after) return bolts.length > 0 ? messages.otherChange({ count: bolts.length }) : messages.unchanged();
  const shares = { beforeShare: formatBusiestShare(before), afterShare: formatBusiestShare(after) };
  return messages.skewChange({ id: quoteText(id), before: before.skew!, after: after.skew!, ...shares });
}

function* describeCapacity({ current, baseline }: ReviewInput, { quoteText }: ReviewOptions): Generator<Message> {
  const workerCounts = baseline && {
    before: getSettings(baseline.design).workers,
    after: getSettings(current.design).workers,
  };
  if (workerCounts && workerCounts.before !== workerCounts.after) yield messages.workerChange(workerCounts);
  const { throughput } = current.summary;
  if (!throughput || !hasCosts(current)) return;
  const [id, rate, before] = [
    quoteText(throughput.bottleneckId),
    throughput.tuplesPerSecond,
    baseline?.summary.throughput,
  ];
  yield before
    ? messages.throughputChange({ id, before: before.tuplesPerSecond, after: rate })
    : messages.throughput({ id, rate });
}

function* describeAssumptions({ current, baseline, isTrial }: ReviewInput, { quoteText }: ReviewOptions) {
  const { design, summary } = current;
  const topology = resolveTopology(design);
  const quoteList = (texts: string[]) => truncateList(texts.map(quoteText), MAX_LISTED_IDS);
  const files = design.components.flatMap(({ config }) => (config?.file as { name?: string } | undefined)?.name ?? []);
  const extent = summary.isInputTruncated ? "truncated" : "whole";
  yield messages.input({
    extent,
    tupleCount: summary.spoutTupleCount,
    fileCount: files.length,
    files: quoteList(files),
  });
  if (baseline && baseline.summary.spoutTupleCount !== summary.spoutTupleCount)
    yield messages.differentInputs({ tupleCount: baseline.summary.spoutTupleCount });
  yield messages.counts({ workers: getSettings(design).workers });
  const standIns = [...topology.components.values()].filter(
    ({ definition }) => definition?.isStandIn && definition.kind === "bolt",
  );
  if (standIns.length > 0)
    yield messages.standIns({ ids: quoteList(standIns.map(({ id }) => id)), count: standIns.length });
  const assumed = findAssumptions(topology).components;
  for (const [assumption, ids] of Map.groupBy(assumed.keys(), (id) => assumed.get(id)!))
    yield messages.assumed({ ids: quoteList(ids), assumption: describeAssumption(assumption) });
  const costs = design.components.flatMap(({ id, costMs }) =>
    costMs === undefined ? [] : messages.cost({ id: quoteText(id), costMs }),
  );
  yield costs.length > 0 ? messages.costs({ costs: truncateList(costs, MAX_LISTED_IDS) }) : messages.defaultCosts();
  const disruptions = isTrial && describeOmittedDisruptions(design);
  if (disruptions) yield disruptions;
}

export function createReview(input: ReviewInput, options: ReviewOptions): Review {
  const { current, baseline } = input;
  const bolts = baseline ? findBoltChanges(baseline, current) : listParallelBolts(current);
  const assessment = baseline && assessChange(baseline.summary, current.summary);
  const blamedBolts = bolts
    .flatMap((bolt) => {
      const table = createKeyTable(bolt, options);
      return table ? { ...bolt, table } : [];
    })
    .slice(0, MAX_KEY_TABLES);
  const hasApproximateKeys = blamedBolts.some(({ before, after }) => !(after ?? before)!.hasExactKeyCounts);
  return {
    conclusion: formatMessage(concludeReview(input, bolts, options)),
    findings: [...describeCapacity(input, options), ...(assessment ? [messages[assessment.effect]()] : [])].map(
      formatMessage,
    ),
    assessment,
    bolts,
    boltTable: bolts.length > 0 ? createBoltTable(bolts, !!baseline, options) : undefined,
    keyTables: blamedBolts.map(({ id, table }) => ({
      heading: formatMessage(messages.keysHeading({ id: options.quoteText(id) })),
      table,
    })),
    assumptions: [
      ...describeAssumptions(input, options),
      ...(hasApproximateKeys ? [messages.approximateKeys()] : []),
    ].map(formatMessage),
  };
}

/** Returns the reason for a verdict on the results that the verdict's own sentence does not give. */
export function explainResults({ assessment }: Review): Message | undefined {
  return assessment?.effect.startsWith("preserved") ? undefined : assessment?.explanation;
}
