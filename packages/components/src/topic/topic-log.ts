import { ComponentError } from "../api/task";
import { messages } from "./messages";
import { getPartitionTaskIndex } from "./partitioner";
import type { Producer, TopicRecord } from "./producer";
import { Queue } from "./queue";

/** The approximate size that one log divides among its tasks' buffers. They can reach twice this in total. */
const MAX_BUFFERED_BYTES = 16 * 2 ** 20;
const BYTES_PER_RECORD = 160;
const BYTES_PER_VALUE = 16;

function estimateSize({ values }: TopicRecord): number {
  let size = BYTES_PER_RECORD;
  for (const value of values) size += BYTES_PER_VALUE + (typeof value === "string" ? value.length : 0);
  return size;
}

/** One task's read position. */
interface Cursor {
  /** The task's records from this index on are not yet in `buffer`. */
  startIndex: number;
  buffer: Queue<TopicRecord>;
  bufferedBytes: number;
}

/** One pass over the records, from the first. */
interface Scan {
  producer: Producer;
  /** By task index, the index of the last record that `producer` has returned in the task's partitions, or -1. */
  lastIndexes: Float64Array;
}

/**
 * A partitioned log that does not store its records. Each task has a bounded buffer, and a record that does not fit is
 * generated again by a later scan. A scan fills the buffer of every task whose next record it passes, so tasks at nearby
 * positions share one. Without seeks there is at most one scan for each task, besides that of `head`.
 */
export class TopicLog {
  /** The producer at the end of the log. */
  readonly head: Producer;
  private readonly headScan: Scan;
  private readonly repeatScans: Scan[] = [];
  private readonly cursors: (Cursor | undefined)[] = [];
  private readonly equalShareBytes: number;

  constructor(
    private readonly createProducer: (isHead: boolean) => Producer,
    readonly taskCount: number,
    private freeBytes = MAX_BUFFERED_BYTES,
  ) {
    this.headScan = this.createScan(true);
    this.head = this.headScan.producer;
    this.equalShareBytes = freeBytes / Math.min(taskCount, this.head.endOffsets.length);
  }

  /** Appends the next record and returns it. Returns undefined if the source has none. */
  appendRecord(): TopicRecord | undefined {
    return this.advanceScan(this.headScan);
  }

  /** Makes the task at `taskIndex` read from the record at `startIndex`. A task must seek before its first read. */
  seek(taskIndex: number, startIndex: number): void {
    this.freeBytes += this.cursors[taskIndex]?.bufferedBytes ?? 0;
    this.cursors[taskIndex] = { startIndex, buffer: new Queue(), bufferedBytes: 0 };
  }

  /** Returns the oldest unread record in the partitions of the task at `taskIndex`, if there is one. */
  readRecord(taskIndex: number): TopicRecord | undefined {
    const cursor = this.cursors[taskIndex]!;
    if (cursor.bufferedBytes === 0) {
      if (cursor.startIndex > this.headScan.lastIndexes[taskIndex]!) return undefined;
      const scan = this.selectScan(taskIndex, cursor.startIndex);
      while (cursor.bufferedBytes === 0) {
        if (scan.producer.isExhausted || scan.producer.recordCount >= this.head.recordCount)
          throw new ComponentError(messages.sourceChanged());
        this.advanceScan(scan);
      }
    }
    const record = cursor.buffer.shift()!;
    this.addBufferedBytes(cursor, -estimateSize(record));
    return record;
  }

  private addBufferedBytes(cursor: Cursor, byteCount: number): void {
    cursor.bufferedBytes += byteCount;
    this.freeBytes -= byteCount;
  }

  private createScan(isHead: boolean): Scan {
    return { producer: this.createProducer(isHead), lastIndexes: new Float64Array(this.taskCount).fill(-1) };
  }

  private advanceScan({ producer, lastIndexes }: Scan): TopicRecord | undefined {
    const record = producer.produceRecord();
    if (!record) return undefined;
    const taskIndex = getPartitionTaskIndex(record.partition, this.taskCount);
    const cursor = this.cursors[taskIndex];
    const isNextRecord = cursor && lastIndexes[taskIndex]! < cursor.startIndex && cursor.startIndex <= record.index;
    lastIndexes[taskIndex] = record.index;
    // A buffer may exceed its equal share while it is smaller than the free space, which the other tasks are not using.
    if (isNextRecord && cursor.bufferedBytes < Math.max(this.equalShareBytes, this.freeBytes)) {
      cursor.buffer.push(record);
      this.addBufferedBytes(cursor, estimateSize(record));
      cursor.startIndex = record.index + 1;
    }
    return record;
  }

  /** Returns the most advanced scan that has passed none of the task's records from `startIndex`, or else a new one. */
  private selectScan(taskIndex: number, startIndex: number): Scan {
    let bestScan: Scan | undefined;
    for (const scan of this.repeatScans) {
      const isUsable = scan.lastIndexes[taskIndex]! < startIndex;
      if (isUsable && scan.producer.recordCount > (bestScan?.producer.recordCount ?? -1)) bestScan = scan;
    }
    if (bestScan) return bestScan;
    // Only a seek leads to more scans than tasks.
    if (this.repeatScans.push(this.createScan(false)) > this.taskCount) this.repeatScans.shift();
    return this.repeatScans.at(-1)!;
  }
}
