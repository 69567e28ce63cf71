const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** `timeout` and `npx` deliver one signal twice: to the process, and to its process group. */
const DUPLICATE_SIGNAL_WINDOW_MS = 500;

export const INTERRUPTED_EXIT_CODE = 130;

export interface Interrupt {
  /** Aborted by the first stop signal. The command then prints what it has. */
  requested: AbortSignal;
  /** Aborted by the second one. The command then waits for nothing. A third one ends the process. */
  forced: AbortSignal;
}

/** Handles SIGINT, SIGTERM and SIGHUP for the rest of the command. */
export function listenForInterrupt(): Interrupt {
  const [requested, forced] = [new AbortController(), new AbortController()];
  const controllers = [requested, forced];
  let previousSignalMs = Number.NEGATIVE_INFINITY;
  const handleSignal = () => {
    if (performance.now() - previousSignalMs < DUPLICATE_SIGNAL_WINDOW_MS) return;
    previousSignalMs = performance.now();
    (controllers.shift() ?? process.exit(INTERRUPTED_EXIT_CODE)).abort();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, handleSignal);
  return { requested: requested.signal, forced: forced.signal };
}
