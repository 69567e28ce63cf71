import { type Bolt, type Collector, FailedException, type Host, type PendingTuple } from "@tuplescope/components";
import { TickObserver } from "@tuplescope/engine";
import { readCell } from "./field-values";
import { readSystemClockUs } from "./reports";
import { type Reply, type Request, StormTask } from "./task";

interface PendingInput {
  id: string;
  isAckedOrFailed: boolean;
}

const SYNC: Reply = { command: "sync" };
/** Bounds the response to one tick while tick intervals are skipped. */
const MAX_REPLIES_PER_TICK = 10_000;

/** As in Storm's BasicBolt, emits are anchored to the input, which is acked on return unless `keep` was called. */
export class BoltTask extends StormTask<Bolt> {
  /** Undefined during a tick. */
  private inputId: string | undefined;
  private pendingInput: PendingInput | undefined;
  private tickObserver: TickObserver | undefined;
  /** NodeBolt holds a retained tuple for as long as the bolt can ack it again or anchor to it. */
  private readonly retainedInputs = new FinalizationRegistry<string>((id) =>
    this.replies.push({ command: "release", id }),
  );

  protected readonly collector: Collector = {
    emit: (values, stream = 0, options) =>
      this.emit(values, stream, options, { anchors: this.resolveAnchors(options?.anchors) }),
    retainInput: () => this.retainInput(),
    ack: (tuple) => this.ackOrFail(tuple, "ack"),
    fail: (tuple) => this.ackOrFail(tuple, "fail"),
  };

  override start(host: Host): void {
    super.start(host);
    const { source, definition, streams } = this.descriptor.component;
    if (this.reportBuffer && source.tickSecs && definition!.tick?.kind === "arbitrary" && this.instance!.tick)
      this.tickObserver = new TickObserver(this.instance!, this.counters, streams!.length > 0);
  }

  override isAwaitingTick(): boolean {
    if (!this.descriptor.component.source.tickSecs || this.counters.ignoresTicks) return false;
    const isAwaitingTick = !!(this.tickObserver ?? this.instance)?.isAwaitingTick?.();
    this.counters.mayHoldWork = !isAwaitingTick && this.tickObserver?.mayHoldWork;
    return isAwaitingTick;
  }

  handleRequest({ id, comp, stream, task, tuple }: Request): Reply {
    const input = this.descriptor.inputs.find(
      (candidate) => candidate.component === comp && candidate.stream === stream,
    );
    this.inputId = input && id;
    this.pendingInput = undefined;
    if (!input) {
      if (!this.counters.ignoresTicks) this.handleTick();
      return SYNC;
    }
    this.counters.executed++;
    this.reportBuffer?.received.push([task, stream, tuple, readSystemClockUs()]);
    const values = input.fields.map((field, index) => readCell(tuple[index] ?? null, field));
    try {
      this.instance!.execute(values, input, task);
    } catch (error) {
      if (!(error instanceof FailedException)) throw error;
      if (!this.retainInput().isAckedOrFailed) this.ackOrFail(this.retainInput(), "fail");
    }
    if (!this.pendingInput) this.replies.push({ command: "ackAndRelease", id });
    return SYNC;
  }

  private handleTick(): void {
    const { tickObserver, counters, hasInputEnded } = this;
    // A bolt that emits on every tick would keep its subscribers busy forever, so its ticks end with its work.
    if (hasInputEnded && tickObserver?.hasEmittedOnLastTick && !tickObserver.isAwaitingTick()) return;
    counters.ticks++;
    if (tickObserver) tickObserver.runTick();
    else this.instance!.tick?.();
    // `tickObserver` can need many ticks to decide, so after the input they run without their intervals.
    while (hasInputEnded && this.replies.length < MAX_REPLIES_PER_TICK && tickObserver?.isAwaitingTick()) {
      this.skippedTimeMs += 1000 * this.descriptor.component.source.tickSecs!;
      counters.ticks++;
      tickObserver.runTick();
    }
  }

  private resolveAnchors(explicitAnchors: readonly PendingTuple[] | undefined): string[] {
    if (explicitAnchors) return (explicitAnchors as PendingInput[]).map(({ id }) => id);
    const isAnchored = this.descriptor.component.source.anchor ?? true;
    return isAnchored && this.inputId !== undefined ? [this.inputId] : [];
  }

  private retainInput(): PendingInput {
    if (!this.pendingInput) {
      this.counters.unacked++;
      this.pendingInput = { id: this.inputId!, isAckedOrFailed: false };
      this.retainedInputs.register(this.pendingInput, this.pendingInput.id);
    }
    return this.pendingInput;
  }

  /** As with a Java bolt's OutputCollector, a tuple may be acked or failed any number of times. */
  private ackOrFail(tuple: PendingTuple, command: "ack" | "fail"): void {
    const pendingInput = tuple as PendingInput;
    if (pendingInput.isAckedOrFailed) this.counters.repeatedSettleCount++;
    else this.counters.unacked--;
    pendingInput.isAckedOrFailed = true;
    if (command === "fail") this.counters.failed++;
    this.replies.push({ command, id: pendingInput.id });
  }
}
