import type { TrialOptions } from "@tuplescope/analysis";
import { InputError, sumValues } from "@tuplescope/core";
import type { DataInput, Snapshot } from "@tuplescope/protocol";
import type { Design } from "@tuplescope/topology";
import { RunProcess } from "../../runs/run-process";
import { createProgressLine } from "../output/terminal";
import { commandMessages } from "./messages";

/** Runs trials concurrently, each in its own process, with a shared progress line. */
export class TrialRunner {
  private readonly tupleCounts = new Map<RunProcess, number>();
  private readonly idleProcesses: RunProcess[] = [];
  /** The functions that remove the listeners of each process's current trial. */
  private readonly unsubscribers = new Map<RunProcess, (() => void)[]>();
  private readonly lastSnapshots = new WeakMap<Design, Snapshot>();
  private readonly progress = createProgressLine();

  constructor(
    private readonly entry: URL,
    private readonly inputs: DataInput[],
  ) {}

  /** Starts a trial, and resolves with its process when the run has ended. `signal` stops the process. */
  runTrial(design: Design, trial: TrialOptions, signal?: AbortSignal): Promise<RunProcess> {
    const run = this.idleProcesses.pop() ?? new RunProcess(this.entry);
    const previousTupleCount = this.tupleCounts.getOrInsert(run, 0);
    return new Promise((resolve, reject) => {
      const onAbort = () => {
        reject(signal!.reason);
        void run.stop();
      };
      signal?.addEventListener("abort", onAbort);
      this.unsubscribers.set(run, [
        () => signal?.removeEventListener("abort", onAbort),
        run.on("lost", (message) => reject(new InputError(message))),
        run.on("snapshot", (snapshot) => {
          const { status, handledCount } = snapshot;
          this.lastSnapshots.set(design, snapshot);
          const total = sumValues([...this.tupleCounts.set(run, previousTupleCount + handledCount).values()]);
          this.progress.show(commandMessages.trialProgress({ count: total }));
          if (status === "ended") resolve(run);
        }),
      ]);
      run.start({ design, inputs: this.inputs, trial, engine: "builtin", speed: "max", paused: false }).catch(reject);
    });
  }

  /** Returns the latest snapshot of a trial of `design`, even if its process has ended. */
  getLastSnapshot(design: Design): Snapshot | undefined {
    return this.lastSnapshots.get(design);
  }

  /** Lets the next trial reuse the process of one that has ended. A fork takes longer than a short trial. */
  releaseProcess(run: RunProcess): void {
    for (const unsubscribe of this.unsubscribers.get(run)!) unsubscribe();
    this.idleProcesses.push(run);
  }

  async stopAll(): Promise<void> {
    this.progress.clear();
    await Promise.all([...this.tupleCounts.keys()].map((run) => run.stop()));
  }
}
