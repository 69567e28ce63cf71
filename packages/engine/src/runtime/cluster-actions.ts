import { type RunLog, US_PER_MS, US_PER_SECOND } from "@tuplescope/metrics";
import {
  type Assignment,
  type ClusterAction,
  computeAssignment,
  findRestartedWorkers,
  type ParallelismOverrides,
  type Rebalance,
  type Topology,
} from "@tuplescope/topology";
import { applyAssignment, type PlacementContext } from "./placement";

interface ClusterContext extends PlacementContext {
  readonly topology: Topology;
  readonly log: RunLog;
  assignment: Assignment;
  parallelismOverrides: ParallelismOverrides;
  rebalanceAtUs: number | undefined;
}

function scheduleRebalance(
  run: ClusterContext,
  { workers, executors, waitSecs = run.settings.messageTimeoutSecs }: Rebalance,
): void {
  const dueUs = run.scheduler.nowUs + Math.round(waitSecs * US_PER_SECOND);
  const applyRebalance = () => {
    const previousAssignment = run.assignment;
    run.parallelismOverrides = {
      workers: workers ?? run.parallelismOverrides.workers,
      executors: { ...run.parallelismOverrides.executors, ...executors },
    };
    run.assignment = computeAssignment(run.topology.design, run.parallelismOverrides);
    if (run.rebalanceAtUs === dueUs) run.rebalanceAtUs = undefined;
    run.spoutExecutor.active = run.rebalanceAtUs === undefined;
    // A rebalance shuts workers down in order, unlike a kill, so KafkaSpout commits in `close`.
    commitOffsets(run);
    restartWorkers(run, "rebalance", findRestartedWorkers(previousAssignment, run.assignment));
    for (const { executors } of run.components.values())
      for (const executor of executors) executor.resetCapacityWindow();
    run.timingModel.resetCapacityWindows();
  };
  run.rebalanceAtUs = Math.max(dueUs, run.rebalanceAtUs ?? 0);
  run.spoutExecutor.active = false;
  commitOffsets(run);
  if (dueUs === run.scheduler.nowUs) applyRebalance();
  else run.scheduler.scheduleAt(dueUs, applyRebalance);
}

/** KafkaSpout commits when it is deactivated or closed. */
function commitOffsets(run: ClusterContext): void {
  for (const { topic, tasks } of run.components.values())
    for (const { index, executor } of topic ? tasks : [])
      if (executor.isRunning) topic!.getConsumer(index)!.commitOffsets();
}

function restartWorkers(run: ClusterContext, cause: "rebalance" | "killWorker", workers: number[]): void {
  const downtimeUs = Math.round(run.settings.workerRestartSecs * US_PER_SECOND);
  run.log.restarts.push({
    timeMs: run.scheduler.nowUs / US_PER_MS,
    downtimeMs: downtimeUs / US_PER_MS,
    cause,
    workers,
  });
  applyAssignment(run.assignment, workers, downtimeUs, run);
  for (const { isSpout, executors } of run.components.values()) {
    if (isSpout) for (const executor of executors) run.scheduler.wakeExecutor(executor);
  }
}

export function applyClusterAction(action: ClusterAction, run: ClusterContext): void {
  if ("rebalance" in action) {
    scheduleRebalance(run, action.rebalance);
  } else if ("slowdown" in action) {
    run.timingModel.applySlowdown(action.slowdown);
  } else if (action.killWorker < run.assignment.workerCount) {
    restartWorkers(run, "killWorker", [action.killWorker]);
  }
}
