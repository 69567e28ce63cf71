/** The resource limits of scripts. docs/scripts.md lists them for users. */
export const SCRIPT_LIMITS = {
  codeLength: 1_000_000,
  secondsPerCall: 3,
  /** The combined count of emits and log lines. */
  actionsPerCall: 250_000,
  valuesPerCall: 2_000_000,
  /** Shared by all the scripts of a run. */
  memoryMb: 256,
  pendingTuplesPerTask: 1_000_000,
} as const;

/** The function that the code of an edge must define. */
export const GROUPING_FUNCTION = { name: "chooseTasks", signature: "chooseTasks(tuple, tasks, source)" } as const;
