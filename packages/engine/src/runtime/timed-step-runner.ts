import { ComponentError } from "@tuplescope/components";
import { parseCostUs, truncateValue } from "@tuplescope/metrics";
import { LIMITS } from "@tuplescope/topology";
import type { Anchor } from "../model/anchors";
import type { Executor } from "../model/executor";
import type { Hop } from "../model/hop";
import { engineMessages } from "../model/messages";
import { type ReceiveQueue, TICK } from "../model/receive-queue";
import type { Task } from "../model/task";
import type { StepRunner } from "../timing/timing-context";
import type { BoltExecutor } from "./bolt-executor";
import type { Emitter } from "./emitter";
import type { SpoutExecutor } from "./spout-executor";

/** Runs the steps of the executors that have a `timing`, and follows each tuple's origin if the emitter asks for it. */
export class TimedStepRunner implements StepRunner {
  constructor(
    private readonly run: { readonly nowUs: number; handledCount: number },
    private readonly emitter: Emitter,
    private readonly spoutExecutor: SpoutExecutor,
    private readonly boltExecutor: BoltExecutor,
  ) {}

  runSpoutStep(executor: Executor): Task | undefined {
    const { emitter, run } = this;
    if (emitter.propagatesOrigins)
      emitter.origin = { createdUs: run.nowUs, latencies: executor.runtimeComponent.processingLatencies, refCount: 1 };
    if (!this.spoutExecutor.runStep(executor)) {
      emitter.origin = undefined;
      return undefined;
    }
    run.handledCount++;
    this.releaseOrigin();
    return emitter.task;
  }

  hasSpoutWork(executor: Executor): boolean {
    return this.spoutExecutor.hasWork(executor);
  }

  runBoltStep(executor: Executor, queue: ReceiveQueue<Anchor | Hop>): Task | undefined {
    const { emitter } = this;
    const isTick = queue.peekInputIndex() === TICK;
    const task = isTick
      ? executor.tasks[executor.nextTaskIndex]!
      : executor.runtimeComponent.tasks[queue.getTargetIndex(queue.head)]!;
    const { stepCount } = task;
    if (!isTick) {
      this.checkCost(task, queue);
      if (emitter.propagatesOrigins) emitter.origin = queue.getOrigin(queue.head);
    }
    this.run.handledCount++;
    this.boltExecutor.runStep(executor, queue);
    this.releaseOrigin();
    return task.stepCount > stepCount ? task : undefined;
  }

  private checkCost(task: Task, queue: ReceiveQueue<Anchor | Hop>): void {
    const { inputs, component } = task.runtimeComponent;
    const { costColumn } = inputs[queue.peekInputIndex()]!;
    if (costColumn === undefined) return;
    const value = queue.getValue(queue.head, costColumn);
    if (parseCostUs(value) !== undefined) return;
    this.emitter.task = task;
    throw new ComponentError(
      engineMessages.invalidCost({
        taskId: task.id,
        value: String(truncateValue(value)),
        field: component.source.costField!,
        maxMs: LIMITS.costMs,
      }),
    );
  }

  private releaseOrigin(): void {
    const { origin } = this.emitter;
    this.emitter.origin = undefined;
    if (origin && --origin.refCount === 0) origin.latencies.addLatency(this.run.nowUs - origin.createdUs);
  }
}
