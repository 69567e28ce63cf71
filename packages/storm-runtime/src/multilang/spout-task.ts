import { type Collector, ComponentError, type Host, type MessageId, type Spout } from "@tuplescope/components";
import { TopicConsumer } from "@tuplescope/components/topic";
import { messages } from "./messages";
import { type Reply, type Request, StormTask } from "./task";
import { TopicPoller } from "./topic-poller";

/** The delay before Storm polls a paused or finished spout again. An ack or a fail recomputes the delay. */
const IDLE_DELAY_MS = 50;
/** The maximum lag behind `rate` that a spout recovers, which compensates for Storm's coarse sleep intervals. */
const MAX_LAG_MS = 20;

function throwBoltOnlyError(): never {
  throw new ComponentError(messages.spoutHasNoInput());
}

export class SpoutTask extends StormTask<Spout> {
  private readonly pending = new Map<string, { id: MessageId; emittedAt: number }>();
  private nextEmitAt = 0;

  private topicPoller: TopicPoller | undefined;

  protected readonly collector: Collector = {
    emit: (values, stream = 0, options) => {
      const { counters } = this;
      const id = options?.id === undefined ? undefined : String(counters.emitted);
      if (id !== undefined) this.pending.set(id, { id: options!.id!, emittedAt: performance.now() });
      if (options?.replay) counters.replayed++;
      this.emit(values, stream, options, { id });
    },
    retainInput: throwBoltOnlyError,
    ack: throwBoltOnlyError,
    fail: throwBoltOnlyError,
  };

  override start(host: Host): void {
    super.start(host);
    const { taskIndex, component } = this.descriptor;
    if (this.instance instanceof TopicConsumer)
      this.topicPoller = new TopicPoller(this.instance, taskIndex, component.source.rate !== undefined);
  }

  override refreshCounters(): void {
    this.counters.partitions = this.topicPoller?.partitions;
  }

  handleRequest({ command, id }: Request): Reply {
    const { counters } = this;
    const previousEmitCount = counters.emitted;
    if (command !== "next") this.handleAckOrFail(id, command === "ack");
    else if (this.computeDelayMs() > 0) this.topicPoller?.pauseClock();
    else if (this.topicPoller) this.topicPoller.poll(this.flowControl, counters);
    else {
      if (!this.instance!.nextTuple()) counters.stopReason = "finished";
      counters.idlePollCount = counters.emitted > previousEmitCount ? 0 : counters.idlePollCount + 1;
    }
    counters.unacked = this.pending.size;
    this.scheduleNextEmit(counters.emitted - previousEmitCount);
    return { command: "sync", params: Math.floor(this.computeDelayMs()) };
  }

  private computeDelayMs(): number {
    const { paused, rateLimited, quota = Number.POSITIVE_INFINITY } = this.flowControl;
    if (this.counters.emitted >= quota && !this.topicPoller) this.counters.stopReason ??= "quota";
    if (paused || this.counters.stopReason) return IDLE_DELAY_MS;
    return rateLimited ? Math.min(IDLE_DELAY_MS, Math.max(0, this.nextEmitAt - performance.now())) : 0;
  }

  private scheduleNextEmit(emitCount: number): void {
    const { component, assignment } = this.descriptor;
    const { rate } = component.source;
    if (rate === undefined || this.topicPoller || emitCount === 0 || !this.flowControl.rateLimited) return;
    const periodMs = (1000 / rate) * assignment.components.get(component.id)!.taskCount;
    this.nextEmitAt = Math.max(this.nextEmitAt, performance.now() - MAX_LAG_MS) + emitCount * periodMs;
  }

  private handleAckOrFail(stormId: string, isAcked: boolean): void {
    const { counters } = this;
    const { id, emittedAt } = this.pending.get(stormId)!;
    const ageMs = performance.now() - emittedAt;
    this.pending.delete(stormId);
    if (isAcked) {
      counters.acked++;
      counters.latencyMs += ageMs;
      this.instance!.ack?.(id);
      return;
    }
    counters.failed++;
    // Storm does not report why a tuple tree failed, so a timeout is inferred from `ageMs`.
    if (ageMs >= this.descriptor.timeoutMs) counters.timedOut++;
    counters.stopReason = undefined;
    this.instance!.fail?.(id);
  }
}
