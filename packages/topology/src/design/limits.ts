/** The size limits of a design, documented in docs/limits.md. */
export const LIMITS = {
  fileBytes: 20_000_000,
  nesting: 64,
  components: 1000,
  edges: 5000,
  notes: 500,
  events: 100,
  slowdowns: 100,
  slowdownFactor: 1000,
  costMs: 3_600_000,
  concurrency: 10_000,
  workerCores: 1024,
  workers: 256,
  tasksPerComponent: 1024,
  tasks: 20_000,
  partitions: 1024,
  commitSecs: { min: 0.1, max: 86_400 },
  queueSize: 1_048_576,
} as const;

/** Storm requires a receive queue to hold two producer batches, of one tuple each by default. */
export const MIN_QUEUE_SIZE = 2;
