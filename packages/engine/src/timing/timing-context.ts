import type { Anchor } from "../model/anchors";
import type { Executor } from "../model/executor";
import type { Hop } from "../model/hop";
import type { ReceiveQueue } from "../model/receive-queue";
import type { Task } from "../model/task";
import type { Scheduler } from "../scheduling/scheduler";
import type { CostModel } from "./cost-model";

/** Runs the components' code, once the time of a step has elapsed. */
export interface StepRunner {
  /** Returns the task that has emitted, if any. */
  runSpoutStep(executor: Executor): Task | undefined;
  hasSpoutWork(executor: Executor): boolean;
  /** Executes the head of `queue`. Returns the task that has counted a step, if any. */
  runBoltStep(executor: Executor, queue: ReceiveQueue<Anchor | Hop>): Task | undefined;
}

export interface TimingContext {
  scheduler: Scheduler;
  costModel: CostModel;
  stepRunner: StepRunner;
}
