import type { Value } from "@tuplescope/core";
import {
  createHopRecord,
  type HopRecord,
  isRouted,
  MAX_HOPS_PER_TRACE,
  RecentTuples,
  RingBuffer,
  type StepRecord,
  type Trace,
  TupleFeed,
  US_PER_MS,
} from "@tuplescope/metrics";
import type { Anchor, TupleTree } from "../model/anchors";
import { Hop } from "../model/hop";
import type { RuntimeEdge } from "../model/runtime-edge";
import type { Task } from "../model/task";

const MAX_RETAINED_TRACES = 1000;

/** Sentinel input hop for a spout emit or a tick, both of which start a new trace. */
const ROOT_HOP = new Hop(undefined, undefined);

/**
 * Records the tuple trees of sampled spout tuples. The caller sets the sample count in `budget`. Untraced tuples have
 * no overhead, and tracing does not affect any metric.
 */
export class Tracer {
  /** Number of traces that may still be started. */
  budget = 0;
  /** Set in single-step mode: traces every tuple, even if its root was not traced. */
  tracesAllTuples = false;
  step: StepRecord | undefined = undefined;
  readonly traces = new RingBuffer<Trace>(MAX_RETAINED_TRACES);
  readonly recentTuples = new RecentTuples();
  readonly feed = new TupleFeed();
  /** The last traced step, and the value of `handledCount` after it. */
  private tracedStep: { handledCount: number; record: StepRecord } | undefined = undefined;

  constructor(private readonly run: { readonly handledCount: number }) {}

  /** The step that handled the latest tuple, if it was traced. Unlike `step`, it is also set in a paced run. */
  get latestStep(): StepRecord | undefined {
    return this.tracedStep?.handledCount === this.run.handledCount ? this.tracedStep.record : undefined;
  }

  getRootHop(): Hop | undefined {
    return this.budget > 0 || this.tracesAllTuples ? ROOT_HOP : undefined;
  }

  recordTick(task: Task): Hop | undefined {
    const rootHop = this.getRootHop();
    if (rootHop) this.startStep(this.run.handledCount, { task: task.id, input: undefined, tick: true, emits: [] });
    return rootHop;
  }

  recordExecution(
    queuedHop: Hop | undefined,
    runtimeEdge: RuntimeEdge,
    from: number,
    task: Task,
    values: readonly Value[],
    nowUs: number,
  ): Hop {
    const record = queuedHop?.record ?? {
      ...createHopRecord(from, runtimeEdge.edge.stream!, values, nowUs),
      edge: runtimeEdge.edge.index,
    };
    this.recentTuples.addInput(task.id, record, nowUs / US_PER_MS);
    this.startStep(this.run.handledCount, { task: task.id, input: record, tick: false, emits: [] });
    return queuedHop ?? new Hop(undefined, record);
  }

  /** Records an emit. Returns the parent hop to pass to `recordSend`, or undefined if the copies are not traced. */
  recordEmit(
    input: Hop,
    task: Task,
    streamIndex: number,
    values: readonly Value[],
    replay: boolean | undefined,
    nowUs: number,
  ) {
    const { id: componentId, streams } = task.runtimeComponent.component;
    const record = createHopRecord(task.id, streams![streamIndex]!, values, nowUs);
    this.recentTuples.addEmit(componentId, streamIndex, record);
    // A spout's step is counted when it ends, and only if it has emitted.
    const handledCount = this.run.handledCount + (task.runtimeComponent.isSpout ? 1 : 0);
    if (this.tracedStep?.handledCount !== handledCount)
      this.startStep(handledCount, { task: task.id, input: undefined, tick: false, emits: [] });
    const { emits } = this.tracedStep!.record;
    if (emits.length < MAX_HOPS_PER_TRACE) emits.push(record);
    if (input === ROOT_HOP) {
      if (this.budget <= 0 && !this.tracesAllTuples) return undefined;
      this.budget--;
      const id = `${task.id}.${task.emitted + 1}`;
      const trace: Trace = { id, root: record, hopCount: 1, replay: !!replay, outcome: "untracked" };
      this.traces.add(trace);
      return new Hop(trace, record);
    }
    const { trace } = input;
    if (trace && trace.hopCount > MAX_HOPS_PER_TRACE && !this.tracesAllTuples) return undefined;
    const { children } = input.record!;
    if (task.runtimeComponent.outputs[streamIndex]!.length === 0) {
      children.push(record);
      if (trace) trace.hopCount++;
    }
    return Object.assign(new Hop(trace, record, children), { feedId: input.feedId });
  }

  recordSend(
    { trace, record, siblings, feedId: causeId }: Hop,
    runtimeEdge: RuntimeEdge,
    from: Task,
    to: Task,
    anchor: Anchor | undefined,
  ): Hop {
    const copy = {
      ...record!,
      edge: runtimeEdge.edge.index,
      from: from.id,
      to: to.id,
      outcome: "queued",
      children: [],
    } satisfies HopRecord;
    record!.children.push(copy);
    siblings.push(copy);
    if (trace) trace.hopCount++;
    const feedId = this.feed.addSend(trace?.replay && trace.root === record ? "replayed" : "sent", copy, causeId);
    return Object.assign(new Hop(trace, copy), { anchor, feedId });
  }

  /** Records that `task` has failed the input whose hop is given. */
  recordFailure({ record, feedId }: Hop, task: Task): void {
    if (record && isRouted(record)) this.feed.addFault("failed", task.id, record, feedId);
  }

  recordTimeouts(trees: readonly TupleTree[]): void {
    for (const { trace, spoutTaskId } of trees)
      if (trace) this.feed.addFault("timedOut", spoutTaskId, trace.root.children.find(isRouted));
  }

  private startStep(handledCount: number, record: StepRecord): void {
    this.tracedStep = { handledCount, record };
    if (this.tracesAllTuples) this.step = record;
  }
}
