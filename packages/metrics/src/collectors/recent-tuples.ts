import type { RecentTupleMetrics } from "../model/run-metrics";
import type { HopRecord } from "../model/traces";
import { RingBuffer } from "./ring-buffer";

export const MAX_RETAINED_EMITS = 200;
export const MAX_RETAINED_INPUTS = 20;

/** Retains the latest inputs of each task and the latest emits of each stream. */
export class RecentTuples implements RecentTupleMetrics {
  private readonly inputsByTask = new Map<number, RingBuffer<HopRecord>>();
  /** The buffers of each component, indexed by stream. */
  private readonly emitsByComponent = new Map<string, RingBuffer<HopRecord>[]>();

  /** Marks `record` as executed at `executedMs` by task `taskId`, and retains it. */
  addInput(taskId: number, record: HopRecord, executedMs: number): void {
    record.to = taskId;
    record.executedMs = executedMs;
    record.outcome = "executed";
    this.inputsByTask.getOrInsertComputed(taskId, () => new RingBuffer(MAX_RETAINED_INPUTS)).add(record);
  }

  addEmit(componentId: string, streamIndex: number, record: HopRecord): void {
    const buffers = this.emitsByComponent.getOrInsertComputed(componentId, () => []);
    buffers[streamIndex] ??= new RingBuffer(MAX_RETAINED_EMITS);
    buffers[streamIndex].add(record);
  }

  getInputs(taskId: number): HopRecord[] {
    return this.inputsByTask.get(taskId)?.toArray() ?? [];
  }

  getEmits(componentId: string, streamIndex: number): HopRecord[] {
    return this.emitsByComponent.get(componentId)?.[streamIndex]?.toArray() ?? [];
  }
}
