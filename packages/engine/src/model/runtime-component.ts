import type { Bolt, Spout, TaskContext } from "@tuplescope/components";
import { type ComponentMetrics, getCostUs, LatencyHistogram, type OutputDigest } from "@tuplescope/metrics";
import {
  type Design,
  getEffectiveTaskCount,
  getMaxSpoutPending,
  getTaskShares,
  type ResolvedComponent,
} from "@tuplescope/topology";
import type { Executor } from "./executor";
import type { RuntimeEdge } from "./runtime-edge";
import type { RuntimeTopic } from "./runtime-topic";
import type { RetainedTuple, Task } from "./task";

/** Long enough for a burst of other threads' work, and short enough that a sustained shortage of cores shows as lag. */
const CATCH_UP_US = 50_000;

/** The runtime state of a component. */
export class RuntimeComponent implements ComponentMetrics {
  readonly tasks: Task[] = [];
  executors: Executor[] = [];
  readonly inputs: RuntimeEdge[] = [];
  /** The outgoing edges, indexed by stream. */
  readonly outputs: RuntimeEdge[][];
  readonly isSpout: boolean;
  readonly anchorsEmits: boolean;
  /** Processing time per tuple. */
  readonly costUs: number;
  readonly rate: number | undefined;
  /** Set if the tasks have unequal shares of `rate`. */
  readonly taskShares: number[] | undefined;
  readonly pacing: { lagUs: number; lastEmitUs: number } | undefined;
  /** The lag that a spout makes up for. Without it, each short wait for a core would lower its rate. */
  readonly catchUpUs: number;
  /** Lag since the last new tuple. It is not added to `pacing` if only replays follow. */
  trailingLagUs = -0;
  readonly maxPending: number;
  readonly timedOutTrees = { queuedCount: 0, queueWaitUs: 0, heldCount: 0 };
  /** The tracked inputs that the tasks have retained without an ack or fail. */
  readonly retainedTuples = new Set<RetainedTuple>();
  topic: RuntimeTopic | undefined = undefined;
  outputDigest: OutputDigest | undefined = undefined;
  /** Spouts only: the complete latencies of the acked trees. */
  readonly completeLatencies = new LatencyHistogram();
  /** Spouts only: the times from an emit to the execution of the last tuple that it caused, if the run measures them. */
  readonly processingLatencies = new LatencyHistogram();
  /** Number of values in each slot of its receive queues. */
  queueColumnCount = 0;
  createLogic!: (task: TaskContext) => Spout | Bolt;

  constructor(
    readonly component: ResolvedComponent,
    design: Design,
  ) {
    const { source, streams, definition } = component;
    this.outputs = streams!.map(() => []);
    this.isSpout = definition!.kind === "spout";
    this.anchorsEmits = source.anchor ?? true;
    this.rate = source.rate;
    this.taskShares = source.topic ? undefined : getTaskShares(source, getEffectiveTaskCount(design, source));
    this.pacing = source.rate === undefined ? undefined : { lagUs: -0, lastEmitUs: -0 };
    this.catchUpUs = design.workerCores === undefined ? 0 : CATCH_UP_US;
    this.maxPending = getMaxSpoutPending(design, source) ?? Number.POSITIVE_INFINITY;
    this.costUs = getCostUs(component);
  }

  get latencies(): LatencyHistogram | undefined {
    return [this.completeLatencies, this.processingLatencies].find(({ count }) => count > 0);
  }
}
