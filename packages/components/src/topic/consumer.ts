import type { Collector, EmitOptions, MessageId, Spout } from "../api/task";
import { getTaskPartitions } from "./partitioner";
import type { TopicRecord } from "./producer";
import { Queue } from "./queue";
import type { TopicLog } from "./topic-log";

/** KafkaSpout's `TIMER_DELAY_MS`, which precedes the first commit period. */
const COMMIT_DELAY_MS = 500;
/** The parameters of KafkaSpout's default KafkaSpoutRetryExponentialBackoff. */
const RETRY_PERIOD_MS = 2;
const MAX_RETRY_DELAY_MS = 10_000;

export interface ConsumerOptions {
  commitSecs: number;
  /** False for KafkaSpout's `NO_GUARANTEE`, which emits without ids and commits its position. */
  hasMessageIds: boolean;
  /** False for a retry limit of 0, with which a failed record counts as acked. */
  retriesFailures: boolean;
}

/** A consumer's offsets in one partition. */
interface ConsumerOffsets {
  /** The offset of the next record to emit. */
  position: number;
  committedOffset: number;
  /** The highest `position` so far. A record below it is a replay. */
  maxPosition: number;
  maxLag: number;
}

interface UnackedRecord {
  record: TopicRecord;
  failCount: number;
  retryTimeMs: number;
}

function getRetryDelayMs(failCount: number): number {
  return failCount === 1 ? 0 : Math.min(RETRY_PERIOD_MS * 2 ** (failCount - 1), MAX_RETRY_DELAY_MS);
}

/** One task of Storm's KafkaSpout. `nextTuple` returns false whenever no record is ready, and may be called again. */
export class TopicConsumer implements Spout {
  readonly partitions: number[];
  /** The latest record that was emitted for the first time. */
  lastNewRecord: TopicRecord | undefined = undefined;
  /** In the order of `partitions`. */
  private readonly offsets: ConsumerOffsets[];
  /** By record index, which is also the message id. */
  private readonly unackedRecords = new Map<MessageId, UnackedRecord>();
  /** By retry delay, so that each queue is in the order of its retry times. */
  private readonly retryQueues = new Map<number, Queue<UnackedRecord>>();
  /** The index after the last record that was read. */
  private readIndex = 0;
  /** The index below which all of the task's records are committed. */
  private committedIndex = 0;
  private commitTimeMs = 0;

  constructor(
    readonly log: TopicLog,
    private readonly options: ConsumerOptions,
    private readonly task: { taskIndex: number; collector: Collector; getTimeMs(): number },
  ) {
    this.partitions = getTaskPartitions(task.taskIndex, log.taskCount, log.head.endOffsets.length);
    this.offsets = this.partitions.map(() => ({ position: 0, committedOffset: 0, maxPosition: 0, maxLag: 0 }));
    this.onRestart();
  }

  /** The time from which `nextTuple` retries a failed record, or Infinity. */
  get nextRetryMs(): number {
    return this.findNextRetryQueue()?.peek()?.retryTimeMs ?? Number.POSITIVE_INFINITY;
  }

  /** The time from which `nextTuple` commits, or Infinity if every record that was read is committed. */
  get nextCommitMs(): number {
    return this.committedIndex < this.readIndex ? this.commitTimeMs : Number.POSITIVE_INFINITY;
  }

  /** Precondition: the task reads `partition`. */
  getPartitionMetrics(partition: number) {
    const { position, committedOffset, maxLag } = this.getOffsets(partition);
    const endOffset = this.log.head.endOffsets[partition]!;
    return { endOffset, lag: endOffset - position, maxLag, committedOffset };
  }

  /** Call it when the lag of `partition` may have grown. */
  updateMaxLag(partition: number): void {
    const offsets = this.getOffsets(partition);
    offsets.maxLag = Math.max(offsets.maxLag, this.log.head.endOffsets[partition]! - offsets.position);
  }

  nextTuple(): boolean {
    const nowMs = this.task.getTimeMs();
    if (nowMs >= this.commitTimeMs) {
      // Storm polls an idle spout continuously, so the timer keeps its phase across the periods without a call.
      const periodMs = this.options.commitSecs * 1000;
      this.commitTimeMs += (Math.floor((nowMs - this.commitTimeMs) / periodMs) + 1) * periodMs;
      this.commitOffsets();
    }
    return (this.retryQueues.size > 0 && this.emitRetry(nowMs)) || this.emitNextRecord();
  }

  ack(id: MessageId): void {
    this.unackedRecords.delete(id);
  }

  fail(id: MessageId): void {
    const unackedRecord = this.unackedRecords.get(id);
    if (!unackedRecord || !this.options.retriesFailures) {
      this.ack(id);
      return;
    }
    const delayMs = getRetryDelayMs(++unackedRecord.failCount);
    unackedRecord.retryTimeMs = this.task.getTimeMs() + delayMs;
    if (!this.retryQueues.has(delayMs)) this.retryQueues.set(delayMs, new Queue());
    this.retryQueues.get(delayMs)!.push(unackedRecord);
  }

  /** Commits each partition up to its first record that is not acked. */
  commitOffsets(): void {
    for (const offsets of this.offsets) offsets.committedOffset = offsets.position;
    this.committedIndex = this.readIndex;
    for (const { record } of this.unackedRecords.values()) {
      const offsets = this.getOffsets(record.partition);
      offsets.committedOffset = Math.min(offsets.committedOffset, record.offset);
      this.committedIndex = Math.min(this.committedIndex, record.index);
    }
  }

  /** Resumes from the committed offsets, so every later record is emitted again, even if it was acked. */
  onRestart(): void {
    this.unackedRecords.clear();
    this.retryQueues.clear();
    for (const offsets of this.offsets) offsets.position = offsets.committedOffset;
    for (const partition of this.partitions) this.updateMaxLag(partition);
    this.readIndex = this.committedIndex;
    this.log.seek(this.task.taskIndex, this.readIndex);
    this.commitTimeMs = this.task.getTimeMs() + COMMIT_DELAY_MS + this.options.commitSecs * 1000;
  }

  private getOffsets(partition: number): ConsumerOffsets {
    return this.offsets[Math.floor(partition / this.log.taskCount)]!;
  }

  private findNextRetryQueue(): Queue<UnackedRecord> | undefined {
    let nextQueue: Queue<UnackedRecord> | undefined;
    for (const queue of this.retryQueues.values())
      if (!nextQueue || queue.peek()!.retryTimeMs < nextQueue.peek()!.retryTimeMs) nextQueue = queue;
    return nextQueue;
  }

  private emitRetry(nowMs: number): boolean {
    const queue = this.findNextRetryQueue()!;
    if (queue.peek()!.retryTimeMs > nowMs) return false;
    const { record, failCount } = queue.shift()!;
    if (!queue.peek()) this.retryQueues.delete(getRetryDelayMs(failCount));
    this.emitRecord(record, true);
    return true;
  }

  private emitNextRecord(): boolean {
    const { log, task } = this;
    for (let record = log.readRecord(task.taskIndex); record; record = log.readRecord(task.taskIndex)) {
      this.readIndex = record.index + 1;
      const offsets = this.getOffsets(record.partition);
      // After a restart, reading starts at the oldest uncommitted record of any partition.
      if (record.offset < offsets.position) continue;
      const isReplay = ++offsets.position <= offsets.maxPosition;
      if (!isReplay) {
        offsets.maxPosition = offsets.position;
        this.lastNewRecord = record;
      }
      if (this.options.hasMessageIds) this.unackedRecords.set(record.index, { record, failCount: 0, retryTimeMs: 0 });
      this.emitRecord(record, isReplay);
      return true;
    }
    return false;
  }

  private emitRecord({ values, stream, index, targetTask }: TopicRecord, replay: boolean): void {
    const options: EmitOptions = this.options.hasMessageIds ? { id: index, replay } : { replay };
    if (targetTask !== undefined) options.task = targetTask;
    this.task.collector.emit(values, stream, options);
  }
}
