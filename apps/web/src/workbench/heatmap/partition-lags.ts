import type { ComponentCounts } from "@tuplescope/metrics";

type TopicCounts = NonNullable<ComponentCounts["topic"]>;

/** A lag below either threshold is only the records in transit. */
const MIN_BACKLOG = { recordCount: 10, share: 0.01 };

/** Returns true if the reader of some partition has fallen behind. */
export function hasBacklog({ lags, endOffsets }: TopicCounts): boolean {
  return lags.some(
    (lag, partition) => lag >= Math.max(MIN_BACKLOG.recordCount, MIN_BACKLOG.share * endOffsets[partition]!),
  );
}

/** Returns the lag that fills a partition's bar. */
export function computeLagScale({ lags, endOffsets }: TopicCounts): number {
  return Math.max(...lags, MIN_BACKLOG.recordCount, MIN_BACKLOG.share * Math.max(...endOffsets));
}
