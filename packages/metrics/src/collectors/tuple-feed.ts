import type { FaultEntry, FeedEntry, FeedMetrics, RoutedTuple, SendEntry } from "../model/feed";
import { RingBuffer } from "./ring-buffer";

/** The limit for one snapshot, and so also for one edge. It is 480 tuples a second. */
export const MAX_FEED_ENTRIES = 48;

/** Retains the latest sends of each edge separately, so that a busy edge cannot displace those of a quiet one. */
export class TupleFeed implements FeedMetrics {
  lastId = 0;
  /** Keyed by edge index, or by the kind of fault. */
  private readonly buffers = new Map<number | string, RingBuffer<FeedEntry>>();

  /** Returns the id of the new entry. */
  addSend(kind: SendEntry<RoutedTuple>["kind"], tuple: RoutedTuple, causeId?: number): number {
    this.getBuffer(tuple.edge).add({ id: ++this.lastId, kind, tuple, causeId });
    return this.lastId;
  }

  addFault(kind: FaultEntry<RoutedTuple>["kind"], task: number, tuple?: RoutedTuple, causeId?: number): void {
    this.getBuffer(kind).add({ id: ++this.lastId, kind, task, tuple, causeId });
  }

  getEntriesAfter(id: number): FeedEntry[][] {
    return [...this.buffers.values()].map((buffer) => buffer.toArray().filter((entry) => entry.id > id));
  }

  private getBuffer(key: number | string): RingBuffer<FeedEntry> {
    return this.buffers.getOrInsertComputed(key, () => new RingBuffer(MAX_FEED_ENTRIES));
  }
}
