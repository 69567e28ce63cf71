/** The limits of recordings, documented in docs/watch-page.md. Those of a design also apply. */
export const RECORDING_LIMITS = {
  /** Of one file, before and after decompression. */
  fileBytes: 64_000_000,
  /** Of all the files that one command opens, after decompression. */
  totalBytes: 256_000_000,
  fileCount: 2000,
  /** The sum, over all subscriptions, of the tasks at both ends. Each has counters in memory, even if it is idle. */
  edgeEndpoints: 2_000_000,
  keysPerEdge: 1024,
  historyPoints: 256,
  nameLength: 200,
} as const;
