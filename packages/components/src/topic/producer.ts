import type { Value } from "@tuplescope/core";
import type { Stream } from "../api/streams";
import type { MessageId, Spout, TaskContext } from "../api/task";
import { hashRecordKey } from "./partitioner";
import { Queue } from "./queue";
import { hasKafkaRecordFields } from "./record-fields";

/** The delay after a `nextTuple` call that emits nothing. */
const IDLE_WAIT_US = 1000;

export interface TopicRecord {
  readonly values: readonly Value[];
  readonly stream: number;
  /** The target task id of a direct emit. */
  readonly targetTask: number | undefined;
  /** Null if the record has no key. */
  readonly key: Value;
  /** The key's hash, or the number of earlier records without a key. The partition is its remainder. */
  readonly hash: number;
  readonly partition: number;
  readonly offset: number;
  /** The index among the records of all partitions. */
  readonly index: number;
  readonly timeUs: number;
}

export interface ProducerOptions {
  partitionCount: number;
  keyField: string | undefined;
  /** Records per second. */
  rate: number;
  streams: readonly Stream[];
  /** Creates the spout whose tuples become the records, as the only task of its component. */
  createSource(context: Pick<TaskContext, "collector" | "getTimeMs">): Spout;
}

/**
 * Turns a spout's tuples into partitioned records. The spout has the producer's own clock and gets an ack for every
 * tuple, so two producers with equal options return identical records, whatever happens in the topology.
 */
export class Producer {
  /** The time of the next record. */
  timeUs = 0;
  recordCount = 0;
  readonly endOffsets: Float64Array;
  private readonly source: Spout;
  private readonly emittedRecords = new Queue<TopicRecord>();
  private unackedIds: MessageId[] = [];
  private emittedCount = 0;
  private keylessCount = 0;
  private idleUs = 0;
  private isSourceExhausted = false;

  constructor(private readonly options: ProducerOptions) {
    const { partitionCount, keyField, streams, createSource } = options;
    const keyColumns = streams.map(({ fields }) => fields.findIndex(({ name }) => name === keyField));
    const hasRecordFields = streams.map(({ fields }) => hasKafkaRecordFields(fields));
    const nextOffsets = new Float64Array(partitionCount);
    this.endOffsets = new Float64Array(partitionCount);
    const emitRecord: TaskContext["collector"]["emit"] = (values, stream = 0, emitOptions) => {
      const { fields } = streams[stream]!;
      const keyColumn = keyColumns[stream]!;
      const key = keyColumn < 0 ? null : (values[keyColumn] as Value);
      const hash = key === null ? this.keylessCount++ : hashRecordKey(key, fields[keyColumn]!.type);
      const partition = hash % partitionCount;
      const index = this.emittedCount++;
      if (emitOptions?.id !== undefined) this.unackedIds.push(emitOptions.id);
      const offset = nextOffsets[partition]!++;
      const recordValues = values.slice(0, fields.length);
      if (hasRecordFields[stream]) recordValues.splice(1, 2, partition, offset);
      this.emittedRecords.push({
        values: recordValues,
        stream,
        targetTask: emitOptions?.task,
        key,
        hash,
        partition,
        offset,
        index,
        timeUs: this.getRecordTimeUs(index),
      });
    };
    // A spout has no input tuple to retain, ack or fail.
    const collector = { emit: emitRecord } as TaskContext["collector"];
    this.source = createSource({ collector, getTimeMs: () => this.timeUs / 1000 });
  }

  get isExhausted(): boolean {
    return this.isSourceExhausted && this.emittedRecords.peek() === undefined;
  }

  /** Returns the next record, or undefined if the source is exhausted or has none at `timeUs`. */
  produceRecord(): TopicRecord | undefined {
    if (this.emittedRecords.peek() === undefined && !this.isSourceExhausted) this.pollSource();
    const record = this.emittedRecords.shift();
    if (record) {
      this.recordCount++;
      this.endOffsets[record.partition]!++;
    } else {
      this.idleUs += IDLE_WAIT_US;
    }
    this.timeUs = this.getRecordTimeUs(this.recordCount);
    return record;
  }

  private getRecordTimeUs(index: number): number {
    return this.idleUs + (index * 1e6) / this.options.rate;
  }

  private pollSource(): void {
    const { source, unackedIds } = this;
    if (unackedIds.length > 0) {
      this.unackedIds = [];
      for (const id of unackedIds) source.ack?.(id);
    }
    this.isSourceExhausted = !source.nextTuple();
  }
}
