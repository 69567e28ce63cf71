import { getPartitionTaskIndex, type TopicConsumer } from "@tuplescope/components/topic";
import { US_PER_MS } from "@tuplescope/metrics";
import type { RuntimeComponent } from "../model/runtime-component";
import type { RuntimeTopic } from "../model/runtime-topic";
import type { Task } from "../model/task";
import type { Scheduler } from "../scheduling/scheduler";
import type { Emitter } from "./emitter";

/** Producers append what is due at most this often, so that a high rate does not need a timer for each record. */
export const BATCH_INTERVAL_US = US_PER_MS;
/** Bounds the duration of one engine step. */
const MAX_BATCH_SIZE = 256;

/** The limits on a run's input, which apply to a topic's producers instead of its spout tasks. */
interface InputLimits {
  /** Returns false if `spout` may not produce another record. */
  admitsRecord(spout: RuntimeComponent, recordCount: number): boolean;
  countRecord(spout: RuntimeComponent, isProduced: boolean): void;
}

/** Runs the producers of topics, and wakes an idle spout task when it has a record, a retry or a commit due. */
export class TopicTimers {
  /** The earliest time at which a timer wakes each task. */
  private readonly retryTimesUs = new Map<Task, number>();
  private readonly commitTimesUs = new Map<Task, number>();

  constructor(
    private readonly scheduler: Scheduler,
    private readonly emitter: Emitter,
    private readonly limits: InputLimits,
  ) {}

  /** Precondition: the tasks of `spout` have started. */
  startProducers(spout: RuntimeComponent): void {
    this.scheduleWork(spout.topic!, 0, () => this.produceBatch(spout));
  }

  /** Call it when the consumer of `task` has nothing to emit. */
  scheduleWakeups(task: Task, topic: RuntimeTopic): void {
    const { nextRetryMs, nextCommitMs } = task.logic as TopicConsumer;
    this.scheduleWakeup(task, nextRetryMs, this.retryTimesUs, topic);
    this.scheduleWakeup(task, nextCommitMs, this.commitTimesUs, undefined);
  }

  /** @param topic Set if the run must not end before the timer has fired. */
  private scheduleWakeup(task: Task, timeMs: number, timesUs: Map<Task, number>, topic: RuntimeTopic | undefined) {
    const dueUs = Math.max(Math.ceil(timeMs * US_PER_MS), this.scheduler.nowUs);
    if (dueUs >= (timesUs.get(task) ?? Number.POSITIVE_INFINITY)) return;
    timesUs.set(task, dueUs);
    const onDue = () => {
      if (timesUs.get(task) === dueUs) timesUs.delete(task);
      this.wakeTask(task);
    };
    if (topic) this.scheduleWork(topic, dueUs, onDue);
    else this.scheduler.scheduleAt(dueUs, onDue);
  }

  private scheduleWork(topic: RuntimeTopic, dueUs: number, callback: () => void): void {
    topic.workTimerCount++;
    this.scheduler.scheduleAt(dueUs, () => {
      topic.workTimerCount--;
      callback();
    });
  }

  private wakeTask(task: Task): void {
    task.finished = false;
    this.scheduler.wakeExecutor(task.executor);
  }

  private produceBatch(spout: RuntimeComponent): void {
    const { tasks } = spout;
    const topic = spout.topic!;
    const { nowUs } = this.scheduler;
    const { log } = topic.getConsumer(0)!;
    const { head } = log;
    // An error in the source is attributed to the current task.
    this.emitter.task = tasks[0]!;
    for (let pollCount = 0; pollCount < MAX_BATCH_SIZE && head.timeUs <= nowUs; pollCount++) {
      if (!this.limits.admitsRecord(spout, head.recordCount)) return;
      const record = log.appendRecord();
      if (record) {
        const task = tasks[getPartitionTaskIndex(record.partition, tasks.length)]!;
        (task.logic as TopicConsumer).updateMaxLag(record.partition);
        topic.countKey(record);
        this.wakeTask(task);
      }
      this.limits.countRecord(spout, record !== undefined);
      if (head.isExhausted) return;
    }
    const dueUs = head.timeUs <= nowUs ? nowUs : Math.max(Math.ceil(head.timeUs), nowUs + BATCH_INTERVAL_US);
    this.scheduleWork(topic, dueUs, () => this.produceBatch(spout));
  }
}
