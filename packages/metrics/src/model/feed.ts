import type { KeyText } from "./key-text";
import type { HopRecord } from "./traces";

/** A tuple on edge `edge`, from task `from` to task `to`. */
export type RoutedTuple = Pick<HopRecord, "from" | "values"> & { edge: number; to: number };

export function isRouted(record: HopRecord): record is HopRecord & RoutedTuple {
  return record.edge !== undefined && record.to !== undefined;
}

interface FeedEntryBase {
  /** Increases in the order of occurrence. */
  id: number;
  /** The entry of the input that was executing when this one occurred, or of the tuple that failed. */
  causeId?: number | undefined;
}

/** A tuple that was sent. "replayed" marks a spout's repeated emit of a failed tuple. */
export interface SendEntry<Tuple> extends FeedEntryBase {
  kind: "sent" | "replayed";
  tuple: Tuple;
}

/** A bolt task that failed a tuple, or a spout task whose tree timed out. Storm does not report `tuple`. */
export interface FaultEntry<Tuple> extends FeedEntryBase {
  kind: "failed" | "timedOut";
  task: number;
  tuple?: Tuple | undefined;
}

export type FeedEntry<Tuple = RoutedTuple> = SendEntry<Tuple> | FaultEntry<Tuple>;

/** A sample of the latest sends and faults. */
export interface FeedMetrics {
  /** The id of the newest entry, or 0. */
  readonly lastId: number;
  /** Returns the retained entries whose id exceeds `id`, oldest first: one list per edge, and one per kind of fault. */
  getEntriesAfter(id: number): FeedEntry[][];
}

/** The form of a `RoutedTuple` in a snapshot. Its size is bounded, whatever the size of the tuple. */
export interface FeedTuple extends Omit<RoutedTuple, "values"> {
  /** The start of the edge's key. */
  key: KeyText;
  /** `hashKeyText` of the whole key. */
  keyHash: number;
}

/** The tuples that one step moved: the input that it executed, and the copies that it sent. */
export interface FeedStep {
  input?: FeedTuple | undefined;
  sent: FeedTuple[];
}

/** The individual tuples of one snapshot. Unlike the counts, they are not cumulative. */
export interface Feed {
  /** Up to `MAX_FEED_ENTRIES` of the entries since the previous snapshot, oldest first. */
  entries: FeedEntry<FeedTuple>[];
  /** Set in single-step mode. */
  stepping?: {
    /** The oldest tuples in the receive queues, in queue order. */
    queued: FeedTuple[];
    /** The input of the last step. */
    executed?: FeedTuple | undefined;
    /** Set in the snapshot that follows a step back. */
    undone?: FeedStep | undefined;
  };
}
