import { getErrorMessage, InputError, type Message } from "@tuplescope/core";
import {
  type Command,
  type Query,
  type Request,
  type Responses,
  type RunClient,
  type RunClientEvents,
  startSchema,
} from "@tuplescope/protocol";
import { parseWithSchema } from "@tuplescope/topology";
import { createNanoEvents } from "nanoevents";
import { createRunOptions } from "../supervisor";
import { messages } from "./messages";
import { RunWorker } from "./run-worker";

export interface WorkerRunClientOptions {
  /** Creates a worker whose entry module calls `serveSessionInWorker`. */
  createWorker(): Worker;
  /** Returns the data file for an id in the `uploads` of a start request. */
  findFile(uploadId: string): Blob | undefined | Promise<Blob | undefined>;
}

type Run = Responses["attach"] & { worker: RunWorker };

/** Runs the built-in engine without a server, in one Web Worker for each run. */
export class WorkerRunClient implements RunClient {
  readonly isConnected = true;
  private readonly emitter = createNanoEvents<RunClientEvents>();
  private readonly runs = new Map<string, Run>();
  /** Distinguishes run ids from those that a tab stored before it was reloaded. */
  private readonly createdAtMs = Date.now();
  private startedRunCount = 0;

  constructor(private readonly options: WorkerRunClientOptions) {}

  async start(request: Request<"start">): Promise<Responses["start"]> {
    const parsedRequest = parseWithSchema(startSchema, request);
    const inputs = await Promise.all(
      parsedRequest.uploads.map(async ([spout, uploadId]) => ({ spout, blob: await this.getFile(spout, uploadId) })),
    );
    const options = createRunOptions(parsedRequest, () => inputs);
    if (options.engine !== "builtin") throw new InputError(messages.stormUnavailable());
    const runId = `worker-${this.createdAtMs}-${++this.startedRunCount}`;
    const worker = new RunWorker(this.options.createWorker);
    const run: Run = { design: options.design, snapshot: undefined, worker };
    this.runs.set(runId, run);

    const handleFailure = (cause: Message) => {
      if (!this.runs.has(runId)) return;
      void this.stop(runId);
      this.emitter.emit("lost", runId, cause);
    };
    worker.on("lost", handleFailure);
    worker.on("snapshot", (snapshot) => {
      run.snapshot = snapshot;
      this.emitter.emit("snapshot", runId, snapshot);
    });
    worker.start(options).catch((error) => handleFailure(getErrorMessage(error)));
    return { runId };
  }

  async attach(runId: string): Promise<Responses["attach"]> {
    const { design, snapshot } = this.getRun(runId);
    return { design, snapshot };
  }

  async command(runId: string, command: Command): Promise<void> {
    await this.getRun(runId).worker.command(command);
  }

  async query<QueryType extends Query>(runId: string, query: QueryType) {
    return this.getRun(runId).worker.query(query);
  }

  async stop(runId: string): Promise<void> {
    const { worker } = this.getRun(runId);
    this.runs.delete(runId);
    await worker.stop();
  }

  on<Name extends keyof RunClientEvents>(name: Name, listener: RunClientEvents[Name]): () => void {
    return this.emitter.on(name, listener);
  }

  private getRun(runId: string): Run {
    const run = this.runs.get(runId);
    if (!run) throw new InputError(messages.unknownRun({ runId }));
    return run;
  }

  private async getFile(spoutId: string, uploadId: string): Promise<Blob> {
    const blob = await this.options.findFile(uploadId);
    if (!blob) throw new InputError(messages.unknownFile({ spoutId }));
    return blob;
  }
}
