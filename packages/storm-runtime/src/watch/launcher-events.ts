/** A Java exception. `causes` has the `toString` of it and of each of its causes, outermost first. */
export interface JavaError {
  causes: string[];
  stackTrace: string;
}

export interface JvmLogLine {
  /** Milliseconds since the epoch. */
  timeMs: number;
  thread: string;
  level: "info" | "warn" | "error";
  message: string;
}

/** Announces that the JVM is about to exit. */
export type ExitEvent =
  | { type: "backtypeBundled" | "invalidJar" | "mainMethodMissing" }
  | { type: "mainClassMissing"; candidates: string[] }
  | { type: "mainThrew" | "submitTimeout"; error: JavaError }
  | { type: "exitCalled" | "threadDied"; exitCode: number; thread: string; error: JavaError };

/** What Events.java sends. `totalCount` includes the lines that were dropped. */
export type LauncherEvent =
  | ExitEvent
  | { type: "submitted"; name: string }
  | { type: "submissionsEnded" }
  | { type: "log"; lines: JvmLogLine[]; totalCount: number };

const EVENT_PREFIX = "tuplescope-event:";

/** Returns undefined for a line that is not a whole event, such as the output of a process that the program started. */
export function parseLauncherEvent(line: string): LauncherEvent | undefined {
  try {
    return line.startsWith(EVENT_PREFIX) ? JSON.parse(line.slice(EVENT_PREFIX.length)) : undefined;
  } catch {
    return undefined;
  }
}

/** Parses a name such as "Thread-20-count-executor[3, 4]". Returns undefined for a thread that is not an executor. */
export function parseExecutorThread(thread: string) {
  const [, component, first, last] = /^Thread-\d+-(.+)-executor\[(-?\d+), (-?\d+)\]$/.exec(thread) ?? [];
  return component ? { component, executor: [Number(first), Number(last)] as [number, number] } : undefined;
}
