import { type FieldType, hashKey, SparseCounts, type Value } from "@tuplescope/core";
import { type EdgeMetrics, KeyCounts } from "@tuplescope/metrics";
import type { ResolvedEdge } from "@tuplescope/topology";
import type { StormTaskMetrics } from "./task-metrics";

/** The tuples of one edge, counted at both ends: by Storm when it routes one, and by the task that executes it. */
export class StormEdgeMetrics implements EdgeMetrics {
  /** Counts the executed tuples. */
  readonly sentCounts: SparseCounts;
  /** Counts each key at the task that executed it, so it is independent of Tuplescope's own routing. */
  readonly keyCounts: KeyCounts;
  /** Counts the routed tuples, in the layout of `sentCounts`. */
  private readonly routedCounts: SparseCounts;
  private readonly keyTypes: FieldType[];

  constructor(
    readonly edge: ResolvedEdge,
    readonly senders: readonly StormTaskMetrics[],
    readonly receivers: readonly StormTaskMetrics[],
    keyBudget: number,
  ) {
    this.sentCounts = new SparseCounts(senders.length * receivers.length);
    this.routedCounts = new SparseCounts(senders.length * receivers.length);
    this.keyCounts = new KeyCounts(edge, { taskCount: receivers.length, budget: keyBudget, recordsTargets: true });
    this.keyTypes = edge.key.map(({ type }) => type);
  }

  get transferred(): number {
    return this.routedCounts.entries().reduce((total, [, count]) => total + count, 0);
  }

  get betweenWorkers(): number {
    const { senders, receivers } = this;
    return this.routedCounts.entries().reduce((total, [index, count]) => {
      const [sender, receiver] = [senders[Math.floor(index / receivers.length)]!, receivers[index % receivers.length]!];
      return sender.worker === receiver.worker ? total : total + count;
    }, 0);
  }

  /** True if each receiver has executed exactly the tuples that Storm has routed to it. */
  get isDrained(): boolean {
    const isMatched = ([index]: [number, number]) =>
      this.routedCounts.getCount(index) === this.sentCounts.getCount(index);
    return this.routedCounts.entries().every(isMatched) && this.sentCounts.entries().every(isMatched);
  }

  /** Returns the number of tuples routed but not yet executed. The two ends report at different times. */
  getQueuedCount(sender: StormTaskMetrics, receiver: StormTaskMetrics): number {
    const index = this.getCountIndex(sender, receiver);
    return Math.max(0, this.routedCounts.getCount(index) - this.sentCounts.getCount(index));
  }

  setRoutedCount(sender: StormTaskMetrics, receiver: StormTaskMetrics, count: number): void {
    const index = this.getCountIndex(sender, receiver);
    this.routedCounts.addCount(index, count - this.routedCounts.getCount(index));
  }

  countExecutedTuple(sender: StormTaskMetrics, receiver: StormTaskMetrics, values: readonly Value[]): void {
    this.keyCounts.countTuple(hashKey(values, this.edge.keyColumns, this.keyTypes), values, receiver.index);
    this.sentCounts.addCount(this.getCountIndex(sender, receiver), 1);
  }

  private getCountIndex(sender: StormTaskMetrics, receiver: StormTaskMetrics): number {
    return sender.index * this.receivers.length + receiver.index;
  }
}
