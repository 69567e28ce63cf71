import type { HopRecord, Trace } from "@tuplescope/metrics";
import type { Anchor } from "./anchors";

/** A node in a trace. The copies of an emitted tuple become children of the hop that the emitter was executing. */
export class Hop {
  /** The tuple's anchor, stored here while the tuple is queued. */
  anchor: Anchor | undefined = undefined;
  /** The feed entry of the tuple, or for an emit that of the input that caused it. */
  feedId: number | undefined = undefined;

  constructor(
    readonly trace: Trace | undefined,
    readonly record: HopRecord | undefined,
    readonly siblings: HopRecord[] = [],
  ) {}

  set outcome(outcome: HopRecord["outcome"]) {
    if (this.record) this.record.outcome = outcome;
  }
}
