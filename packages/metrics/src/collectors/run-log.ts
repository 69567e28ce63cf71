import { copyString } from "@tuplescope/core";
import type { LineOrigin, LogLine } from "../model/console";
import type { LogMetrics, Restart } from "../model/run-metrics";
import { LineBuffer } from "./line-buffer";
import type { RunConsole } from "./run-console";

const MAX_LOG_LINES = 500;
export const MAX_LOG_LINE_LENGTH = 1000;

/** Stores a run's component log lines and worker restarts. Each line also joins `runConsole`. */
export class RunLog implements LogMetrics {
  readonly restarts: Restart[] = [];
  private readonly lines = new LineBuffer<LogLine>(MAX_LOG_LINES);

  constructor(private readonly runConsole: RunConsole) {}

  get lineCount(): number {
    return this.lines.totalAdded;
  }

  getLines(): LogLine[] {
    return this.lines.toArray();
  }

  appendLine(origin: LineOrigin, message: string): void {
    const line = Object.assign(origin, { message: copyString(message.slice(0, MAX_LOG_LINE_LENGTH)) });
    this.lines.add(line);
    this.runConsole.addLine(line);
  }
}
