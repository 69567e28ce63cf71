import { getPartitionTaskIndex, type TopicConsumer } from "@tuplescope/components/topic";
import { US_PER_MS } from "@tuplescope/metrics";
import type { FlowControl, TaskCounters } from "./reports";

/** Bounds the duration of one `nextTuple` call. */
const MAX_BATCH_SIZE = 4096;

/**
 * Runs the producers and the consumer of one spout task. There is no broker: each task's process produces the whole
 * topic, which is the same in all of them, and reads its own partitions.
 */
export class TopicPoller {
  /** The producers' clock, which stands still while the run is paused. */
  private clockUs = 0;
  private lastPollMs: number | undefined;

  constructor(
    private readonly consumer: TopicConsumer,
    private readonly taskIndex: number,
    private readonly hasRate: boolean,
  ) {}

  get partitions(): NonNullable<TaskCounters["partitions"]> {
    return this.consumer.partitions.map((partition) => this.consumer.getPartitionMetrics(partition));
  }

  pauseClock(): void {
    this.lastPollMs = undefined;
  }

  /** Emits at most one record, and updates `idlePollCount` and `stopReason`. `quota` limits the topic's records. */
  poll({ rateLimited, quota = Number.POSITIVE_INFINITY }: FlowControl, counters: TaskCounters): void {
    const { consumer } = this;
    const { log } = consumer;
    const { head } = log;
    const isPaced = rateLimited && this.hasRate;
    const nowMs = performance.now();
    this.clockUs = isPaced ? this.clockUs + (nowMs - (this.lastPollMs ?? nowMs)) * US_PER_MS : head.timeUs;
    this.lastPollMs = nowMs;
    if (!isPaced && consumer.nextTuple()) return;

    const canProduce = () => !head.isExhausted && head.recordCount < quota;
    for (let pollCount = 0; pollCount < MAX_BATCH_SIZE && canProduce(); pollCount++) {
      if (isPaced && head.timeUs > this.clockUs) break;
      const record = log.appendRecord();
      counters.idlePollCount = record ? 0 : counters.idlePollCount + 1;
      if (!record || getPartitionTaskIndex(record.partition, log.taskCount) !== this.taskIndex) continue;
      consumer.updateMaxLag(record.partition);
      if (!isPaced) break;
    }
    if (consumer.nextTuple() || canProduce() || Number.isFinite(consumer.nextRetryMs)) return;
    counters.stopReason = head.isExhausted ? "finished" : "quota";
  }
}
