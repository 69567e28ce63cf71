import type { Executor, ExecutorTiming } from "../model/executor";
import { TICK } from "../model/receive-queue";
import { Job, type Work } from "./job";
import type { TimingContext } from "./timing-context";

/** Times an executor that has one tuple in progress, which stays at the head of its queue meanwhile. */
export class SerialTiming implements ExecutorTiming {
  private readonly job: Job;
  /** The work of the step in progress. The initial values describe a step that was scheduled without a timing. */
  private workUs: number;
  /** Undefined while the step competes for a core. */
  private durationUs: number | undefined;

  constructor(
    private readonly executor: Executor,
    private readonly context: TimingContext,
  ) {
    const { scheduler } = context;
    this.workUs = this.durationUs = executor.costUs;
    this.job = new Job(scheduler, () => {
      this.durationUs = scheduler.nowUs - this.job.startUs;
      scheduler.scheduleStep(executor, 0);
    });
  }

  get unrecordedBusyUs(): number {
    const { executor, durationUs } = this;
    const { nowUs } = this.context.scheduler;
    if (!executor.scheduled) return 0;
    return durationUs === undefined ? nowUs - this.job.startUs : Math.max(0, durationUs - (executor.dueUs - nowUs));
  }

  startStep(): void {
    const work = this.takeWork();
    this.workUs = work.totalUs;
    if (work.cores) {
      this.durationUs = undefined;
      this.executor.scheduled = true;
      this.job.start(work);
    } else {
      this.durationUs = work.totalUs;
      this.context.scheduler.scheduleStep(this.executor, work.totalUs);
    }
  }

  runStep(): boolean {
    const { executor } = this;
    const { stepRunner } = this.context;
    const { isSpout } = executor.runtimeComponent;
    const task = isSpout ? stepRunner.runSpoutStep(executor) : stepRunner.runBoltStep(executor, executor.queue);
    task?.recordStepTimes(this.durationUs!, this.workUs);
    return isSpout ? stepRunner.hasSpoutWork(executor) : executor.queue.size > 0;
  }

  stop(): void {
    this.job.cancel();
  }

  private takeWork(): Work {
    const { runtimeComponent, queue, tasks, nextTaskIndex } = this.executor;
    const { costModel } = this.context;
    if (runtimeComponent.isSpout || queue.peekInputIndex() === TICK)
      return costModel.takeTaskWork(tasks[nextTaskIndex]!);
    const { costColumn } = runtimeComponent.inputs[queue.peekInputIndex()]!;
    return costModel.takeTaskWork(
      runtimeComponent.tasks[queue.getTargetIndex(queue.head)]!,
      costColumn === undefined ? undefined : queue.getValue(queue.head, costColumn),
    );
  }
}
