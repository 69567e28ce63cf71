import { randomBytes } from "node:crypto";
import { getErrorMessage, InputError, type Message } from "@tuplescope/core";
import type { RunOptions, Snapshot } from "@tuplescope/protocol";
import type { Design } from "@tuplescope/topology";
import { messages } from "./messages";
import { type ResourceLimits, RunProcess } from "./run-process";

export interface RunLimits {
  maxRuns: number;
  /** Time for which a run is retained after its last client detaches, to allow for a page reload. */
  detachedTimeoutMs: number;
  resourceLimits?: ResourceLimits;
}

const DEFAULT_RUN_LIMITS: RunLimits = { maxRuns: 64, detachedTimeoutMs: 30_000 };

/** Each active Storm run uses one JVM, and one process per task. */
const MAX_STORM_RUNS = 3;

/** Receives the events of the runs that one client is attached to. */
export interface RunSubscriber {
  onSnapshot(run: Run, snapshot: Snapshot, isPeriodic: boolean): void;
  onLost(run: Run, cause: Message): void;
}

export interface Run {
  readonly id: string;
  readonly design: Design;
  readonly engine: RunOptions["engine"];
  readonly process: RunProcess;
  readonly clients: Set<RunSubscriber>;
  snapshot?: Snapshot;
  detachedTimer?: NodeJS.Timeout;
}

/** The server's runs, by id. One process is pre-forked, so that the next run starts without delay. */
export class RunRegistry {
  private readonly runs = new Map<string, Run>();
  private preforkedProcess: RunProcess | undefined;

  constructor(
    private readonly entry: URL,
    private readonly limits: RunLimits = DEFAULT_RUN_LIMITS,
  ) {
    this.preforkedProcess = new RunProcess(entry, limits.resourceLimits);
  }

  listRuns(): Run[] {
    return [...this.runs.values()];
  }

  /** Returns the run without waiting for it to start. A startup failure is reported through `RunSubscriber.onLost`. */
  start(options: RunOptions, client: RunSubscriber): Run {
    if (!this.preforkedProcess) throw new InputError(messages.shuttingDown());
    if (this.runs.size >= this.limits.maxRuns) {
      throw new InputError(messages.tooManyRuns({ maxRuns: this.limits.maxRuns }));
    }
    const activeStormRuns = this.listRuns().filter(
      ({ engine, snapshot }) => engine === "storm" && snapshot?.status !== "ended",
    );
    if (options.engine === "storm" && activeStormRuns.length >= MAX_STORM_RUNS) {
      throw new InputError(messages.tooManyStormRuns({ maxRuns: MAX_STORM_RUNS }));
    }
    const process = this.preforkedProcess.isAlive
      ? this.preforkedProcess
      : new RunProcess(this.entry, this.limits.resourceLimits);
    const id = randomBytes(18).toString("base64url");
    const run: Run = { id, design: options.design, engine: options.engine, process, clients: new Set([client]) };
    this.runs.set(id, run);

    const handleFailure = (cause: Message) => {
      if (!this.runs.has(id)) return;
      for (const subscriber of run.clients) subscriber.onLost(run, cause);
      void this.stop(run);
    };
    process.on("lost", handleFailure);
    process.on("snapshot", (snapshot, isPeriodic) => {
      run.snapshot = snapshot;
      for (const subscriber of run.clients) subscriber.onSnapshot(run, snapshot, isPeriodic);
    });
    process.start(options).catch((error) => handleFailure(getErrorMessage(error)));
    this.preforkedProcess = new RunProcess(this.entry, this.limits.resourceLimits);
    return run;
  }

  get(id: string): Run {
    const run = this.runs.get(id);
    if (!run) throw new InputError(messages.unknownRun());
    return run;
  }

  attach(run: Run, client: RunSubscriber): void {
    clearTimeout(run.detachedTimer);
    run.clients.add(client);
  }

  detach(client: RunSubscriber): void {
    for (const run of this.runs.values()) {
      if (!run.clients.delete(client) || run.clients.size > 0) continue;
      run.detachedTimer = setTimeout(() => this.stop(run), this.limits.detachedTimeoutMs);
    }
  }

  stop(run: Run): Promise<void> {
    clearTimeout(run.detachedTimer);
    this.runs.delete(run.id);
    return run.process.stop();
  }

  async close(): Promise<void> {
    const { preforkedProcess } = this;
    this.preforkedProcess = undefined;
    await Promise.all([preforkedProcess?.stop(), ...this.listRuns().map((run) => this.stop(run))]);
  }
}
