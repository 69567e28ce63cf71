import { sumValues } from "@tuplescope/core";
import { type ComponentMetrics, computeSkew, type EdgeMetrics, type RunMetrics } from "@tuplescope/metrics";

/** A task is hot from `enter` times the mean load, and stays hot down to `exit`. */
export const HOT_TASK_SKEW = { enter: 1.5, exit: 1.3 };

/** Where the tuples of a bolt's busiest task come from, on the input that brings it the most. */
export interface HotTaskStatistics {
  taskIndex: number;
  worker: number;
  /** The index of that input in `design.edges`. */
  edge: number;
  /** The share of the task's tuples on that input that came from its own worker. */
  localShare: number;
  /** The number of tasks in its worker that send on that input, and that receive on it. */
  localSenderCount: number;
  localReceiverCount: number;
  /** The task that sends it the most, and that task's tuples on the edge over the mean of all senders. */
  senderTaskId: number;
  senderSkew: number;
}

function listTaskWorkers({ executors }: ComponentMetrics): number[] {
  return executors.flatMap(({ tasks, worker }) => tasks.map(() => worker));
}

/** Returns undefined unless a task of `bolt` is hot. */
export function collectHotTaskStatistics(
  bolt: ComponentMetrics,
  components: RunMetrics["components"],
): HotTaskStatistics | undefined {
  const loads = bolt.tasks.map(({ executed }) => executed);
  if ((computeSkew(loads) ?? 0) < HOT_TASK_SKEW.exit) return undefined;
  const taskIndex = loads.indexOf(Math.max(...loads));
  const readColumn = (input: EdgeMetrics) => {
    const sender = components.get(input.edge.source.from)!;
    const counts = sender.tasks.map(({ index }) => input.sentCounts.getCount(index * loads.length + taskIndex));
    return { input, sender, counts, totalCount: sumValues(counts) };
  };
  const [column] = bolt.inputs.map(readColumn).sort((a, b) => b.totalCount - a.totalCount);
  if (!column?.totalCount) return undefined;

  const { input, sender, counts, totalCount } = column;
  const [receiverWorkers, senderWorkers] = [listTaskWorkers(bolt), listTaskWorkers(sender)];
  const worker = receiverWorkers[taskIndex]!;
  const senderIndex = counts.indexOf(Math.max(...counts));
  const senderCount = sumValues(loads.map((_, index) => input.sentCounts.getCount(senderIndex * loads.length + index)));
  return {
    taskIndex,
    worker,
    edge: input.edge.index,
    localShare: sumValues(counts.filter((_, index) => senderWorkers[index] === worker)) / totalCount,
    localSenderCount: senderWorkers.filter((senderWorker) => senderWorker === worker).length,
    localReceiverCount: receiverWorkers.filter((receiverWorker) => receiverWorker === worker).length,
    senderTaskId: sender.tasks[senderIndex]!.id,
    senderSkew: (senderCount * counts.length) / input.transferred,
  };
}
