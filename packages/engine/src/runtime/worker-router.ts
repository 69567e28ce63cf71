import {
  createGrouperRandom,
  type Grouper,
  type GroupingDefinition,
  type GroupingScriptContext,
} from "@tuplescope/components";
import type { Random } from "@tuplescope/core";
import { findGroupingScript, isScriptedEdge, type Settings } from "@tuplescope/topology";
import type { Executor, Route, Router } from "../model/executor";
import type { RuntimeComponent } from "../model/runtime-component";
import type { RuntimeEdge } from "../model/runtime-edge";

/** What an edge's script needs of the engine. */
export type ScriptServices = Pick<GroupingScriptContext, "host" | "getTimeMs" | "log">;

/**
 * Creates the routes of one worker's executors. An executor has one grouper per edge, as in Storm, but only from its
 * first emit on that stream. What must exist from the worker's start, its load-aware weights, exists once per subscriber.
 */
export class WorkerRouter implements Router {
  /** The groupers that the senders fork. They route no tuples. */
  private readonly templates = new Map<RuntimeComponent, Map<GroupingDefinition, Grouper | undefined>>();

  constructor(
    executors: readonly Executor[],
    private readonly settings: Settings,
    private readonly scriptServices: ScriptServices,
  ) {
    const executorsByComponent = new Map(executors.map((executor) => [executor.runtimeComponent, executor]));
    for (const [{ outputs }, executor] of executorsByComponent) {
      for (const runtimeEdge of outputs.flat().filter(({ edge }) => !isScriptedEdge(edge.source))) {
        this.templates
          .getOrInsertComputed(runtimeEdge.to, () => new Map())
          .getOrInsertComputed(runtimeEdge.edge.groupingDefinition, () => this.createGrouper(runtimeEdge, executor));
      }
    }
  }

  createRoutes(executor: Executor, streamIndex: number): Route[] {
    return executor.runtimeComponent.outputs[streamIndex]!.map((runtimeEdge) => {
      const template = this.templates.get(runtimeEdge.to)?.get(runtimeEdge.edge.groupingDefinition);
      const grouper =
        template?.fork?.(this.createRandom(runtimeEdge, executor)) ?? this.createGrouper(runtimeEdge, executor);
      return { runtimeEdge, grouper };
    });
  }

  /** Updates the weights of all the worker's groupers. `getLoad` returns a task's load as this worker knows it. */
  refreshLoads(getLoad: (subscriber: RuntimeComponent, taskIndex: number) => number): void {
    for (const [subscriber, groupers] of this.templates)
      for (const grouper of groupers.values()) grouper?.refreshLoad?.((taskIndex) => getLoad(subscriber, taskIndex));
  }

  private createGrouper(runtimeEdge: RuntimeEdge, executor: Executor): Grouper | undefined {
    const { tasks } = runtimeEdge.to;
    const script = findGroupingScript(runtimeEdge.edge);
    return runtimeEdge.edge.groupingDefinition.createGrouper({
      taskCount: tasks.length,
      keySchema: runtimeEdge.keySchema,
      getLocalTaskIndexes: () =>
        tasks.filter((task) => task.executor.worker === executor.worker).map(({ index }) => index),
      loadAware: this.settings.loadAwareShuffle,
      random: this.createRandom(runtimeEdge, executor),
      script: script && {
        ...script,
        ...this.scriptServices,
        taskIds: tasks.map(({ id }) => id),
        senderIndex: executor.tasks[0]!.index,
      },
    });
  }

  private createRandom({ edge: { source }, input }: RuntimeEdge, executor: Executor): Random {
    return createGrouperRandom(this.settings.seed, { ...source, stream: input.stream }, executor.tasks[0]!);
  }
}
