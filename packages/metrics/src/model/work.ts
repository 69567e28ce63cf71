import type { Value } from "@tuplescope/core";

/** The cost of every distinct key of an edge. */
export interface KeyWork {
  readonly keys: { getKey(slot: number): Value[]; getHash(slot: number): number };
  /** The total cost of each key's tuples, by slot. */
  readonly costsUs: readonly number[];
}

/** What the tuples emitted on an edge cost its subscriber. A tuple that is sent to several tasks counts once. */
export interface EdgeWork {
  readonly costUs: number;
  /** The part of `costUs` that needs a core. */
  readonly cpuUs: number;
  /** Set if the grouping routes by key. */
  readonly routedKeys: KeyWork | undefined;
  /** The keys of the subscriber's `concurrencyPerKey`. */
  readonly limitedKeys: KeyWork | undefined;
}
