import type { Bolt, EmitOptions, Host, Spout, TaskContext } from "@tuplescope/components";
import { type Cell, toCell, type Value } from "@tuplescope/core";
import { createTaskFactory, createTaskRandom } from "@tuplescope/engine";
import { MAX_LOG_LINE_LENGTH, MAX_RETAINED_EMITS, OutputDigester } from "@tuplescope/metrics";
import type { TaskDescriptor } from "./handshake";
import { createTaskCounters, type FlowControl, type ReportBuffer, readSystemClockUs } from "./reports";

/** A multilang message from Storm: a command for a spout, or a tuple for a bolt. */
export interface Request {
  command?: "next" | "ack" | "fail";
  id: string;
  comp: string;
  stream: string;
  task: number;
  tuple: Cell[];
}

/** "release" and "ackAndRelease" extend the multilang protocol. NodeBolt.java handles them. */
export type Reply = {
  command: "emit" | "ack" | "fail" | "release" | "ackAndRelease" | "log" | "error" | "sync";
} & Record<string, unknown>;

const MAX_LOG_LINES_PER_REPORT = 10_000;

/** The base class of spout and bolt tasks: the component instance, the counters and the buffered replies. */
export abstract class StormTask<Instance extends Spout | Bolt = Spout | Bolt> {
  readonly counters = createTaskCounters();
  replies: Reply[] = [];
  flowControl: FlowControl = { paused: false, rateLimited: true };
  /** Defined only in a local run. */
  reportBuffer: ReportBuffer | undefined;
  /** Defined only in a local run. */
  outputDigester: OutputDigester | undefined;
  /** Set only in a local run, by the `inputEnded` command. */
  hasInputEnded = false;
  instance: Instance | undefined;
  /** The sum of the skipped tick intervals, which the task's clock includes. */
  protected skippedTimeMs = 0;
  private startedAt: number | undefined;

  constructor(protected readonly descriptor: TaskDescriptor) {}

  /** Processes `request`, appends its output to `replies`, and returns the `sync` reply that ends the response. */
  abstract handleRequest(request: Request): Reply;

  protected abstract readonly collector: TaskContext["collector"];

  start(host: Host): void {
    const { component, assignment, taskId, taskIndex, executor, worker, seed } = this.descriptor;
    const context: TaskContext = {
      taskId,
      taskIndex,
      executor,
      worker,
      collector: this.collector,
      random: createTaskRandom(seed, component.id, taskIndex),
      getTimeMs: () => {
        this.startedAt ??= performance.now();
        return performance.now() - this.startedAt + this.skippedTimeMs;
      },
      log: (line) => this.appendLogLine(line),
    };
    const createInstance = createTaskFactory(component, assignment, host, seed);
    if (this.reportBuffer) this.outputDigester = new OutputDigester(component.streams!);
    this.instance = (this.outputDigester?.wrapTaskFactory(createInstance) ?? createInstance)(context) as Instance;
  }

  /** Updates the counters that are too costly to maintain for each tuple. Call it before a report. */
  refreshCounters(): void {}

  /** Returns true if the task holds work that a tick would release. */
  isAwaitingTick(): boolean {
    return false;
  }

  private appendLogLine(line: string): void {
    const log = this.reportBuffer?.log;
    if (!log) this.replies.push({ command: "log", msg: line });
    else if (log.push([line.slice(0, MAX_LOG_LINE_LENGTH), readSystemClockUs()]) > 2 * MAX_LOG_LINES_PER_REPORT)
      log.splice(0, MAX_LOG_LINES_PER_REPORT);
  }

  protected emit(
    values: readonly Value[],
    streamIndex: number,
    options: EmitOptions | undefined,
    trackingFields: { id: string | undefined } | { anchors: string[] },
  ): void {
    const { name, fields } = this.descriptor.component.streams![streamIndex]!;
    // A double is sent as a string, so that Java parses the exact value.
    const tuple = fields.map(({ type }, column) => {
      const cell = toCell(values[column] as Value);
      return type === "double" && cell !== null ? String(cell) : cell;
    });
    this.replies.push({ command: "emit", stream: name, tuple, params: options?.task, ...trackingFields });
    this.counters.emitted++;
    if (this.reportBuffer && this.reportBuffer.emitted.push([streamIndex, tuple]) > 4 * MAX_RETAINED_EMITS)
      this.reportBuffer.emitted.splice(0, 2 * MAX_RETAINED_EMITS);
  }
}
