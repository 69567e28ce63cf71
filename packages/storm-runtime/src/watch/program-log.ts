import type { LogLine } from "@tuplescope/metrics";
import { type JvmLogLine, parseExecutorThread } from "./launcher-events";

/** For each level, so that what a bolt prints cannot displace an error. */
const MAX_LINES = { info: 200, warn: 50, error: 50 };

/** The latest lines that a program has logged or printed. */
export class ProgramLog {
  /** Includes the lines that are not retained. */
  lineCount = 0;
  errorCount = 0;
  private readonly linesByLevel = { info: [], warn: [], error: [] } as Record<JvmLogLine["level"], LogLine[]>;
  private nextOrder = 0;

  addLine({ timeMs, thread, level, message }: JvmLogLine): void {
    const { component = thread, executor = [0, 0] } = parseExecutorThread(thread) ?? {};
    const origin = { order: this.nextOrder++, timeMs, worker: 0, executor, component, task: executor[0] };
    const lines = this.linesByLevel[level];
    if (lines.push({ ...origin, message, ...(level !== "info" && { level }) }) > MAX_LINES[level]) lines.shift();
    this.lineCount = Math.max(this.lineCount, this.nextOrder);
    if (level === "error") this.errorCount++;
  }

  /** Returns the retained lines, oldest first. Their times are milliseconds since the epoch. */
  getLines(): LogLine[] {
    return Object.values(this.linesByLevel)
      .flat()
      .sort((a, b) => a.order - b.order);
  }
}
