import { getErrorMessage, InputError, type Message } from "@tuplescope/core";
import { createTupleLimit } from "@tuplescope/engine";
import { FeedReader, getRunCounts } from "@tuplescope/metrics";
import {
  type Command,
  DEFAULT_STORM_TUPLE_LIMIT,
  type Query,
  type RunOptions,
  type Session,
  SNAPSHOT_INTERVAL_MS,
  type SnapshotPublisher,
  STORM_UNSUPPORTED_OPERATIONS,
} from "@tuplescope/protocol";
import { resolveRunnableTopology } from "@tuplescope/topology";
import { checkToolchain, openToolchain } from "../bridge";
import { computeQuotas, LocalCluster, type Quotas, StormRun } from "../local";
import { messages } from "./messages";

function resolveQuotas({ design, bound, quotas }: RunOptions): Quotas | undefined {
  if (quotas || !bound) return quotas;
  return computeQuotas(
    resolveRunnableTopology(design),
    bound === "default" ? { ...createTupleLimit(), maxTuples: DEFAULT_STORM_TUPLE_LIMIT } : createTupleLimit(bound),
  );
}

/** A run on a dedicated `LocalCluster`, which is shut down as soon as the run ends. */
export class StormSession implements Session {
  private paused: boolean;
  private rateLimited: boolean;
  private followedKey: RunOptions["follow"];
  private isKeyCountExact = true;
  private setupNotice = messages.preparing();
  private cluster: LocalCluster | undefined;
  private readonly abortController = new AbortController();
  private readonly snapshotTimer = setInterval(() => this.publishSnapshot(true), SNAPSHOT_INTERVAL_MS);
  private readonly feedReader: FeedReader;
  private readonly startup: Promise<void>;

  /** Validates the design and the toolchain. The cluster starts in the background, with progress and cancellation. */
  static async start(options: RunOptions, publish: SnapshotPublisher, bundle: URL): Promise<StormSession> {
    const { design, inputs, consoleCapacities } = options;
    const run = new StormRun({ design, data: inputs, bundle, consoleCapacities, quotas: resolveQuotas(options) });
    await checkToolchain();
    return new StormSession(run, options, publish);
  }

  private constructor(
    private readonly run: StormRun,
    options: RunOptions,
    private readonly publish: SnapshotPublisher,
  ) {
    this.feedReader = new FeedReader(run.metrics);
    this.paused = options.paused;
    this.rateLimited = options.speed !== "max";
    this.followKey(options.follow);
    run.setFlowControl({ paused: this.paused, rateLimited: this.rateLimited });
    this.startup = this.startCluster().catch((error) =>
      run.terminate({ reason: "failed", message: getErrorMessage(error) }),
    );
    void run.terminated.then(() => {
      clearInterval(this.snapshotTimer);
      this.publishSnapshot(false);
      return this.cluster?.close();
    });
  }

  command(command: Command): void {
    // Every task reports every tuple, so each console is already complete.
    if (command.type === "console") return;
    if (command.type === "pause" || command.type === "resume") this.paused = command.type === "pause";
    else if (command.type === "follow") this.followKey(command.key);
    else if (command.type === "speed" && (command.speed === 1 || command.speed === "max")) {
      this.rateLimited = command.speed === 1;
    } else throw new InputError(STORM_UNSUPPORTED_OPERATIONS[command.type]());
    this.run.setFlowControl({ paused: this.paused, rateLimited: this.rateLimited });
    this.publishSnapshot(false);
  }

  query(query: Query): unknown {
    const { termination } = this.run.metrics;
    // A run that failed before it started has an error message and no counts.
    if (query.type === "report" && termination?.message && !termination.component && this.run.startedAt === undefined) {
      throw new InputError(termination.message);
    }
    return this.run.query(query);
  }

  async close(): Promise<void> {
    clearInterval(this.snapshotTimer);
    this.abortController.abort();
    this.run.abort();
    await this.startup;
    await this.cluster?.close();
  }

  private async startCluster(): Promise<void> {
    const { signal } = this.abortController;
    const toolchain = await openToolchain({ signal, onProgress: (notice) => (this.setupNotice = notice) });
    signal.throwIfAborted();
    this.setupNotice = messages.startingCluster();
    this.cluster = new LocalCluster(toolchain, this.run.metrics.assignment.workerCount);
    await this.run.start(this.cluster);
  }

  private followKey(key: RunOptions["follow"]): void {
    this.followedKey = key;
    this.isKeyCountExact = this.run.metrics.followKey(key);
  }

  private getNotice(): Message | undefined {
    const { startedAt, connectedTaskCount: connectedCount, metrics } = this.run;
    if (startedAt !== undefined || metrics.termination)
      return this.isKeyCountExact ? undefined : messages.keyCountsEvicted();
    return connectedCount > 0
      ? messages.startingTasks({ connectedCount, taskCount: metrics.tasks.size })
      : this.setupNotice;
  }

  private publishSnapshot(isPeriodic: boolean): void {
    const { run, followedKey } = this;
    const counts = getRunCounts(run.metrics);
    const notice = this.getNotice();
    this.publish(
      {
        ...counts,
        engine: "storm",
        status: counts.termination ? "ended" : this.paused ? "paused" : "running",
        speed: this.rateLimited ? 1 : "max",
        ...(followedKey && { followKey: followedKey }),
        ...(notice && { notice }),
        feed: { entries: this.feedReader.readEntries() },
      },
      isPeriodic,
    );
  }
}
