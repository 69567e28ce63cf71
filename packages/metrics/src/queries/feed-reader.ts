import { MAX_FEED_ENTRIES } from "../collectors/tuple-feed";
import { type Feed, type FeedStep, type FeedTuple, isRouted, type RoutedTuple } from "../model/feed";
import { hashKeyText, type KeyText, selectKeyText } from "../model/key-text";
import type { RunMetrics } from "../model/run-metrics";
import type { StepRecord } from "../model/traces";

const MAX_KEY_PARTS = 3;
const MAX_KEY_PART_LENGTH = 24;

/** Returns the part of `key` that a `FeedTuple` holds. */
export function truncateFeedKey(key: KeyText): KeyText {
  return key
    .slice(0, MAX_KEY_PARTS)
    .map((part) => (part && part.length > MAX_KEY_PART_LENGTH ? `${part.slice(0, MAX_KEY_PART_LENGTH)}…` : part));
}

/**
 * Divides `MAX_FEED_ENTRIES` among `lists`, one item at a time, and returns the quota of each. The first item goes to
 * the list at `startIndex`, modulo the list count.
 */
function computeQuotas(lists: readonly unknown[][], startIndex = 0): number[] {
  const quotas = lists.map(() => 0);
  let remainingCount = MAX_FEED_ENTRIES;
  for (let round = 0; round < MAX_FEED_ENTRIES; round++) {
    for (let offset = 0; offset < lists.length && remainingCount > 0; offset++) {
      const index = (startIndex + offset) % lists.length;
      if (lists[index]!.length <= round) continue;
      quotas[index]!++;
      remainingCount--;
    }
  }
  return quotas;
}

/** Reads the `Feed` of each snapshot of `run`. It omits the entries that precede its construction. */
export class FeedReader {
  private lastId: number;
  private readCount = 0;

  constructor(private readonly run: RunMetrics) {
    this.lastId = run.feed.lastId;
  }

  /** Returns the newest entries since the previous call, with an equal quota for each edge. */
  readEntries(): Feed["entries"] {
    const { feed } = this.run;
    const lists = feed.getEntriesAfter(this.lastId).filter((entries) => entries.length > 0);
    const quotas = computeQuotas(lists, this.readCount++ * MAX_FEED_ENTRIES);
    this.lastId = feed.lastId;
    return lists
      .flatMap((entries, index) => entries.slice(entries.length - quotas[index]!))
      .sort((a, b) => a.id - b.id)
      .map((entry) => ({ ...entry, tuple: entry.tuple && this.toFeedTuple(entry.tuple) }) as Feed["entries"][number]);
  }

  /** Describes the queues after `step`. `undoneStep` is the step that a step back has just reversed. */
  readStepping(step: StepRecord | undefined, undoneStep: StepRecord | undefined): NonNullable<Feed["stepping"]> {
    const queues = [...this.run.components.values()]
      .flatMap(({ executors }) => executors.map((executor) => executor.peekQueue?.(MAX_FEED_ENTRIES) ?? []))
      .filter((tuples) => tuples.length > 0);
    const quotas = computeQuotas(queues);
    return {
      queued: queues.flatMap((tuples, index) => tuples.slice(0, quotas[index])).map((tuple) => this.toFeedTuple(tuple)),
      executed: step && this.toFeedStep(step).input,
      undone: undoneStep && this.toFeedStep(undoneStep),
    };
  }

  private toFeedStep({ input, emits }: StepRecord): FeedStep {
    const copies = emits.flatMap(({ children }) => children).filter(isRouted);
    return {
      input: input && isRouted(input) ? this.toFeedTuple(input) : undefined,
      sent: copies.slice(0, MAX_FEED_ENTRIES).map((copy) => this.toFeedTuple(copy)),
    };
  }

  private toFeedTuple({ edge, from, to, values }: RoutedTuple): FeedTuple {
    const key = selectKeyText(values, this.run.topology.edges[edge]!.keyColumns);
    return { edge, from, to, key: truncateFeedKey(key), keyHash: hashKeyText(key) };
  }
}
