import type { Message } from "@tuplescope/core";
import { joinSentences, truncateList } from "../format";
import {
  areReplicas,
  type Difference,
  type DifferenceExtent,
  describeUnmatchedItem,
  findCounterpart,
  findDifference,
} from "./differences";
import { compareMessages } from "./messages";
import type { RunResults } from "./outcome";
import type { ResultItem } from "./result-items";
import type { BoltResult } from "./results";
import { mergeVarianceSources, type Variance } from "./variance";

const MAX_LISTED_REASONS = 3;

export interface PairComparison {
  status: "agree" | "disagree" | "unknown";
  explanation: Message;
  /** True if no bolt disagrees, and at least one was compared. */
  hasEqualResults?: boolean;
  /** True if the status is "unknown" only because stand-ins do not run their classes. */
  isUnknownDueToStandIns?: boolean;
  /** Set if the results agree only as a sum over tasks, of a total that one task holds in the reference. */
  splitTotal?: Message | undefined;
}

interface ResultPair {
  actual: BoltResult;
  expected: BoltResult;
}

/** Returns the variance that can cause a difference in `pair` between two correct variants. */
function findExplainingVariance(
  { actual, expected }: ResultPair,
  extent: DifferenceExtent,
  variances: ReadonlyMap<string, Variance>,
): Variance | undefined {
  const ownVariance = variances.get(expected.component);
  // Only routing splits a key, so timing never explains a split.
  if (extent === "split") return ownVariance?.cause === "partialCounts" ? ownVariance : undefined;
  const upstreamVariance = expected.upstreamIds
    .map((id) => variances.get(id))
    .findLast((variance) => variance?.hasOutputChanged);
  if (upstreamVariance || !ownVariance?.affectsOwnResult) return upstreamVariance;
  if (ownVariance.cause !== "order" && ownVariance.cause !== "routing") return ownVariance;
  // Order and routing change running values. If the number of tuples or keys changes too, the bolt's state was split.
  return extent === "values" && actual.executedCount === expected.executedCount ? ownVariance : undefined;
}

function findBoltDifferences(pair: ResultPair, variances: ReadonlyMap<string, Variance>): Difference[] {
  const { actual, expected } = pair;
  const id = actual.component;
  const differences = actual.items.flatMap((item): Difference | [] => {
    const difference = findDifference(id, item, expected.items);
    if (difference?.kind !== "different") return difference ?? [];
    const variance = findExplainingVariance(pair, difference.extent, variances);
    if (!variance) return difference;
    const description = compareMessages.varyingResult({ id, cause: variance.cause, sourceId: variance.component });
    return { kind: "incomparable", description, isDueToStandIn: variance.cause === "standIn" };
  });
  const hasUnmatchedItem = expected.items.some((item) => !findCounterpart(item, actual.items));
  return hasUnmatchedItem ? [...differences, describeUnmatchedItem(id)] : differences;
}

/** A script's number counts as a total only if the script emits nothing, since it is otherwise a means to its output. */
function describeSplitTotal({ actual, expected }: ResultPair): Message | undefined {
  const emitsTuples = actual.items.some((item) => item.kind === "emitted" && item.count > 0);
  const isSplitTotal = (item: ResultItem) => {
    if (item.kind === "sum") return item.holderCount > 1 && findCounterpart(item, expected.items)!.holderCount === 1;
    if (item.kind !== "variable" || !item.total || emitsTuples) return false;
    const reference = findCounterpart(item, expected.items)!;
    return item.holderCount > 1 && reference.holderCount === 1 && !areReplicas(item, reference);
  };
  const splitItem = actual.items.find(isSplitTotal);
  return splitItem && compareMessages.splitTotal({ id: actual.component, name: splitItem.name! });
}

function describeEqualResults(results: readonly BoltResult[]): Message[] {
  const resultsBySentence = Map.groupBy(results, ({ items }) =>
    items.every(({ kind }) => kind === "received") ? compareMessages.sameInput : compareMessages.sameResults,
  );
  return [...resultsBySentence].map(([createSentence, group]) =>
    createSentence({ ids: truncateList(group.map(({ component }) => component)) }),
  );
}

/**
 * Compares the results of two complete runs. Every bolt that the change can reach must be comparable and equal. Any
 * other bolt must have no difference that only the change explains.
 */
export function compareResults(outcome: RunResults, reference: RunResults): PairComparison {
  const variances = mergeVarianceSources(reference.varianceSources, outcome.varianceSources);
  const actualResults = new Map(outcome.results.map((result) => [result.component, result]));
  const equalPairs: ResultPair[] = [];
  const reasons: Message[] = [];
  let isDueToStandIns = true;
  for (const expected of reference.results) {
    const actual = actualResults.get(expected.component);
    const differences = actual
      ? findBoltDifferences({ actual, expected }, variances)
      : [describeUnmatchedItem(expected.component)];
    const disagreement = differences.find(({ kind }) => kind === "different");
    if (disagreement) return { status: "disagree", explanation: disagreement.description };
    if (!expected.isReachable) continue;
    isDueToStandIns &&= differences.every(
      (difference) => difference.kind === "incomparable" && difference.isDueToStandIn,
    );
    if (differences.length > 0) reasons.push(differences[0]!.description);
    else if (expected.items.length > 0) equalPairs.push({ actual: actual!, expected });
  }

  const splitTotal = equalPairs.map(describeSplitTotal).find(Boolean);
  const omittedCount = reasons.length - MAX_LISTED_REASONS;
  const sentences = [
    ...reasons.slice(0, MAX_LISTED_REASONS),
    ...(omittedCount > 0 ? [compareMessages.moreUncompared({ count: omittedCount })] : []),
    ...describeEqualResults(equalPairs.map(({ actual }) => actual)),
    ...equalPairs.flatMap(({ actual }) =>
      actual.canSplitKeys ? compareMessages.unsplitByChance({ id: actual.component }) : [],
    ),
    ...(splitTotal ? [splitTotal] : []),
  ];
  if (sentences.length === 0) return { status: "unknown", explanation: compareMessages.noComparableResults() };
  return {
    status: reasons.length > 0 ? "unknown" : "agree",
    explanation: joinSentences(...sentences),
    hasEqualResults: equalPairs.length > 0,
    isUnknownDueToStandIns: reasons.length > 0 && isDueToStandIns,
    splitTotal,
  };
}
