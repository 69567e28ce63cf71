import type { Bolt, Spout, TaskContext } from "@tuplescope/components";
import { Random } from "@tuplescope/core";
import { ACKER_COMPONENT_ID, type Assignment, type ExecutorAssignment, type Settings } from "@tuplescope/topology";
import { Executor } from "../model/executor";
import type { RuntimeComponent } from "../model/runtime-component";
import type { Task } from "../model/task";
import { TickObserver } from "../model/tick-observer";
import type { Scheduler } from "../scheduling/scheduler";
import type { TimingModel } from "../timing/timing-model";
import type { Acker } from "./acker";
import { startLoadTimer } from "./load-timer";
import type { SpoutExecutor } from "./spout-executor";
import { startTickTimer } from "./tick-timer";
import { type ScriptServices, WorkerRouter } from "./worker-router";

export interface PlacementContext {
  settings: Settings;
  components: ReadonlyMap<string, RuntimeComponent>;
  scheduler: Scheduler;
  acker: Acker;
  timingModel: TimingModel;
  spoutExecutor: SpoutExecutor;
  scriptServices: ScriptServices;
  /** Calls `start` with `task` as the current task, so that its emits and errors are attributed to `task`. */
  startTask(task: Task, start: (context: TaskContext) => void): void;
}

/** On restart, a built-in spout retains its input offset, like a queue consumer. Any other task is recreated. */
function survivesRestart({ runtimeComponent }: Task): boolean {
  const { definition } = runtimeComponent.component;
  return definition?.kind === "spout" && (!definition.resetsOffsetOnRestart || !!runtimeComponent.topic);
}

function stopExecutors(stoppedExecutors: Set<Executor>, { components, scheduler }: PlacementContext): void {
  const stoppedTaskIds = new Set([...stoppedExecutors].flatMap(({ tasks }) => tasks.map(({ id }) => id)));
  for (const receiver of [...components.values()].flatMap(({ executors }) => executors)) {
    if (!receiver.blockedSenders.some((sender) => stoppedExecutors.has(sender))) continue;
    receiver.blockedSenders = receiver.blockedSenders.filter((sender) => !stoppedExecutors.has(sender));
    receiver.discardPendingEmits(stoppedTaskIds);
    scheduler.handleFreedSlot(receiver);
  }
  for (const executor of stoppedExecutors) {
    executor.stop();
    scheduler.unblockSenders(executor);
    for (const task of executor.tasks) {
      task.restarts++;
      if (!survivesRestart(task)) task.discardLogic();
    }
  }
  scheduler.executors.removeAll(stoppedExecutors);
}

function startTaskLogic(task: Task, context: TaskContext): void {
  const { component, createLogic } = task.runtimeComponent;
  task.finished = false;
  if (task.logic) {
    (task.logic as Spout).onRestart?.();
    return;
  }
  task.logic = createLogic(context);
  const { definition, streams } = component;
  if (definition?.kind === "bolt" && definition.tick?.kind === "arbitrary" && (task.logic as Bolt).tick)
    task.tickObserver = new TickObserver(task.logic as Bolt, task, streams!.length > 0);
}

function startExecutors(executors: readonly Executor[], context: PlacementContext): void {
  const { settings, scheduler } = context;
  for (const executor of executors) {
    executor.isRunning = true;
    executor.resetCapacityWindow();
  }
  for (const [worker, workerExecutors] of Map.groupBy(executors, (executor) => executor.worker)) {
    const router = new WorkerRouter(workerExecutors, settings, context.scriptServices);
    for (const executor of workerExecutors) executor.router = router;
    startTickTimer(workerExecutors, scheduler);
    if (settings.loadAwareShuffle)
      startLoadTimer(
        workerExecutors,
        router,
        scheduler,
        new Random(settings.seed, `worker ${worker} ${scheduler.nowUs}`),
      );
  }
  for (const executor of executors) {
    for (const task of executor.tasks) context.startTask(task, (taskContext) => startTaskLogic(task, taskContext));
    if (executor.runtimeComponent.isSpout) scheduler.wakeExecutor(executor);
  }
}

/**
 * Moves tasks to the executors of `assignment`. Stops `workersToStart` if they are running, and starts them after
 * `downtimeUs`. Other workers keep running.
 */
export function applyAssignment(
  assignment: Assignment,
  workersToStart: readonly number[],
  downtimeUs: number,
  context: PlacementContext,
): void {
  const { components, scheduler, acker, spoutExecutor } = context;
  const startUs = scheduler.nowUs + downtimeUs;
  const isStarting = ({ worker }: ExecutorAssignment) => workersToStart.includes(worker);
  const getAssignedTasks = ({ component, firstTask, lastTask }: ExecutorAssignment) => {
    const { tasks } = components.get(component)!;
    return tasks.slice(firstTask - tasks[0]!.id, lastTask - tasks[0]!.id + 1);
  };

  const movedTasks = assignment.executors
    .filter((executorAssignment) => components.has(executorAssignment.component) && isStarting(executorAssignment))
    .flatMap(getAssignedTasks);
  const stoppedExecutors = new Set(movedTasks.flatMap((task) => task.executor ?? []));
  for (const executor of stoppedExecutors) spoutExecutor.flushAcksAndFails(executor);
  const ackers = assignment.components.get(ACKER_COMPONENT_ID)?.executors ?? [];
  acker.handleRestart(
    new Set(movedTasks),
    new Set(ackers.flatMap((executorAssignment, index) => (isStarting(executorAssignment) ? index : []))),
    startUs,
  );
  stopExecutors(stoppedExecutors, context);

  const newExecutors: Executor[] = [];
  for (const [id, runtimeComponent] of components) {
    runtimeComponent.executors = assignment.components.get(id)!.executors.map((executorAssignment) => {
      const tasks = getAssignedTasks(executorAssignment);
      const executor = isStarting(executorAssignment)
        ? new Executor(runtimeComponent, tasks, executorAssignment.worker, scheduler)
        : tasks[0]!.executor;
      executor.worker = executorAssignment.worker;
      for (const task of tasks) task.executor = executor;
      if (isStarting(executorAssignment)) newExecutors.push(executor);
      return executor;
    });
  }
  context.timingModel.applyAssignment(assignment, workersToStart, startUs);
  // Another kill or rebalance during the downtime replaces executors before they start.
  const isAssigned = (executor: Executor) => executor.tasks[0]!.executor === executor;
  if (downtimeUs === 0) startExecutors(newExecutors, context);
  else scheduler.scheduleAt(startUs, () => startExecutors(newExecutors.filter(isAssigned), context));
}
