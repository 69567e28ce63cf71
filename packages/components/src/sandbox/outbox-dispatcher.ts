import { narrowLong, type Value } from "@tuplescope/core";
import type { Stream } from "../api/streams";
import { ComponentError, type EmitOptions, type PendingTuple, type TaskContext } from "../api/task";
import { SCRIPT_LIMITS } from "../scripts/limits";
import type { HeapGuard } from "./heap-guard";
import { messages } from "./messages";
import { OUTBOX } from "./outbox";

/** A script may ack, fail or anchor to a settled tuple. This many are retained, and all whose tree is still open. */
const SETTLED_TUPLE_WINDOW = 4096;

/** An outbox of up to this many cells is copied without an allocation. */
const REUSED_CELL_COUNT = 64;

/** Decodes the outbox records of one task's script and applies them, in order, to the task's collector and log. */
export class OutboxDispatcher {
  private readonly pendingTuples = new Map<number, PendingTuple>();
  private readonly settledTuples = new Map<number, PendingTuple>();
  private sweepThreshold = SETTLED_TUPLE_WINDOW;
  private readonly values: Value[] = [null];
  private readonly reusedCells = new Float64Array(REUSED_CELL_COUNT);

  constructor(
    private readonly task: TaskContext,
    private readonly streams: readonly Stream[],
    private readonly heapGuard: HeapGuard,
  ) {}

  /** @param logOnly Applies only the log records. Used after a call that threw. */
  dispatchRecords(outboxCells: Float64Array, text: string, logOnly = false): void {
    const cells = this.copyRecords(outboxCells);
    const { values } = this;
    const { collector } = this.task;
    const end = cells[OUTBOX.end]!;
    let options: EmitOptions | undefined;
    let textOffset = 0;
    for (let cellIndex: number = OUTBOX.records; cellIndex < end;) {
      const recordType = cells[cellIndex++]! | 0;
      if (recordType >= 0) {
        const { fields } = this.streams[recordType]!;
        for (let i = 0; i < fields.length; i++) {
          const cell = cells[cellIndex++]!;
          const { type } = fields[i]!;
          const valueTag = Number.isNaN(cell) ? cells[cellIndex++] : undefined;
          if (valueTag === OUTBOX.bigint || (valueTag === undefined && type === "string")) {
            const startOffset = textOffset;
            textOffset += valueTag === undefined ? cell : cells[cellIndex++]!;
            values[i] =
              valueTag === undefined
                ? text.slice(startOffset, textOffset)
                : narrowLong(BigInt(text.slice(startOffset, textOffset)));
          } else if (valueTag === OUTBOX.null) values[i] = null;
          else values[i] = type === "int" ? cell | 0 : type === "boolean" ? cell === 1 : cell;
        }
        if (!logOnly) collector.emit(values, recordType, options);
        options = undefined;
        continue;
      }

      const value = cells[cellIndex++]!;
      if (recordType === OUTBOX.log || recordType === OUTBOX.stringId) {
        const recordText = text.slice(textOffset, textOffset + value);
        textOffset += value;
        if (recordType === OUTBOX.log) this.task.log(recordText);
        else options = { ...options, id: recordText };
      } else if (recordType === OUTBOX.anchors) {
        options = {
          ...options,
          anchors: [...cells.subarray(cellIndex, cellIndex + value)].flatMap((handle) => this.findTuple(handle) ?? []),
        };
        cellIndex += value;
      } else if (recordType === OUTBOX.directTask) options = { ...options, task: value };
      else if (recordType === OUTBOX.numberId) options = { ...options, id: value };
      else if (!logOnly) this.applyAckingRecord(recordType, value);
    }
    this.heapGuard.addEmittedBytes(textOffset + 64 * (end - OUTBOX.records));
    if (this.settledTuples.size >= this.sweepThreshold) this.sweepSettledTuples();
  }

  /** An emit can call an edge's script, which overwrites the outbox and may detach its buffer. */
  private copyRecords(cells: Float64Array): Float64Array {
    const end = cells[OUTBOX.end]!;
    if (end > REUSED_CELL_COUNT) return cells.slice(0, end);
    const { reusedCells } = this;
    for (let cellIndex = 0; cellIndex < end; cellIndex++) reusedCells[cellIndex] = cells[cellIndex]!;
    return reusedCells;
  }

  private sweepSettledTuples(): void {
    const { settledTuples } = this;
    for (const [handle, tuple] of [...settledTuples].slice(0, -SETTLED_TUPLE_WINDOW))
      if (!this.task.collector.hasOpenTree?.(tuple)) settledTuples.delete(handle);
    this.sweepThreshold = 2 * settledTuples.size;
  }

  private findTuple(handle: number): PendingTuple | undefined {
    return this.pendingTuples.get(handle) ?? this.settledTuples.get(handle);
  }

  private applyAckingRecord(recordType: number, handle: number): void {
    const { pendingTuples } = this;
    const { collector } = this.task;
    if (recordType !== OUTBOX.keep) {
      const tuple = this.findTuple(handle);
      if (!tuple) return;
      if (recordType === OUTBOX.ack) collector.ack(tuple);
      else collector.fail(tuple);
      pendingTuples.delete(handle);
      this.settledTuples.set(handle, tuple);
    } else if (pendingTuples.set(handle, collector.retainInput()).size > SCRIPT_LIMITS.pendingTuplesPerTask) {
      throw new ComponentError(messages.tooManyPendingTuples({ limit: SCRIPT_LIMITS.pendingTuplesPerTask }));
    }
  }
}
