import { addAbortListener } from "node:events";
import { InputError, type Message } from "@tuplescope/core";
import type { Report } from "@tuplescope/metrics";
import type { RunOptions, Snapshot } from "@tuplescope/protocol";
import type { RunProcess } from "../../runs/run-process";
import { createProgressLine } from "../output/terminal";
import type { Interrupt } from "./interrupt";
import { commandMessages } from "./messages";

/** The interval between copies of the counts, which are printed if the process dies without warning. */
const CHECKPOINT_INTERVAL_MS = 500;
/** The time that an interrupted run has to pause. A run that takes longer is stuck in a script. */
const PAUSE_TIMEOUT_MS = 2000;

type BatchOptions = Pick<RunOptions, "design" | "inputs" | "engine" | "bound" | "console" | "consoleCapacities">;

/** Runs a design at maximum speed with a progress line, and retains its last counts in case its process dies. */
export class BatchRun {
  private checkpoint: Report | undefined;
  private nextCheckpointMs = 0;
  private exitCause: Message | undefined;

  constructor(
    private readonly run: RunProcess,
    private readonly interrupt: Interrupt,
  ) {}

  /**
   * Resolves when the run has ended, or has been paused by an interrupt.
   * @throws InputError if the run cannot start or its process dies.
   */
  async runToEnd(options: BatchOptions): Promise<void> {
    const { run, interrupt } = this;
    const progress = createProgressLine();
    const startTimeMs = performance.now();
    const { promise: ended, resolve, reject } = Promise.withResolvers<void>();
    const showProgress = ({ handledCount, notice }: Snapshot) => {
      const tuplesPerSecond = handledCount / ((performance.now() - startTimeMs) / 1000);
      progress.show(notice ?? commandMessages.runProgress({ count: handledCount, rate: tuplesPerSecond }));
    };
    run.on("lost", (cause) => {
      this.exitCause = cause;
      reject(new InputError(cause));
    });
    run.on("snapshot", (snapshot) => {
      if (snapshot.status === "ended") return resolve();
      showProgress(snapshot);
      this.updateCheckpoint();
    });
    run.start({ ...options, speed: "max", paused: false }).catch(reject);
    addAbortListener(interrupt.forced, () => run.abort(commandMessages.stateUnread()));
    using _ = addAbortListener(interrupt.requested, () => void this.pauseRun().then(resolve, reject));
    await ended.finally(progress.clear);
  }

  /** Returns the last counts of a run whose process has died, without state. Undefined if there are none. */
  async recoverReport(): Promise<Report | undefined> {
    if (!this.exitCause) return undefined;
    const report = (await this.run.lastReport) ?? this.checkpoint;
    const ended = this.interrupt.requested.aborted ? "interrupted" : "failed";
    return report && { ...report, ended, message: this.exitCause };
  }

  private async pauseRun(): Promise<void> {
    const timer = setTimeout(() => this.run.abort(commandMessages.stateUnread()), PAUSE_TIMEOUT_MS);
    await this.run.command({ type: "pause" }).finally(() => clearTimeout(timer));
  }

  private updateCheckpoint(): void {
    if (performance.now() < this.nextCheckpointMs) return;
    this.nextCheckpointMs = Number.POSITIVE_INFINITY;
    this.run.query({ type: "report", stateLimit: 0 }).then(
      (report) => {
        this.checkpoint = report;
        this.nextCheckpointMs = performance.now() + CHECKPOINT_INTERVAL_MS;
      },
      // The run has ended, and `runToEnd` reports the cause.
      () => {},
    );
  }
}
