import {
  addMessageIds,
  type Bolt,
  type ComponentSetup,
  type Host,
  injectFaults,
  type Spout,
  type TaskContext,
} from "@tuplescope/components";
import { createTopicFactory } from "@tuplescope/components/topic";
import { Random } from "@tuplescope/core";
import { getCostUs, US_PER_SECOND } from "@tuplescope/metrics";
import {
  type Assignment,
  DEFAULT_COMMIT_SECS,
  getTaskIds,
  hasMessageIds,
  type ResolvedComponent,
  replaysFailures,
} from "@tuplescope/topology";

/** Returns the task factory of `component`, wrapped for a topic, message ids or faults. Shared by all engines. */
export function createTaskFactory(
  component: ResolvedComponent,
  assignment: Assignment,
  host: Host,
  seed: number,
): (task: TaskContext) => Spout | Bolt {
  const { id, source, config, selectedFields, outputs } = component;
  const definition = component.definition!;
  const streams = component.streams!;
  const subscribers = streams.map((stream) =>
    outputs
      .filter((edge) => edge.stream === stream)
      .map(({ to, groupingDefinition }) => ({
        component: to!.id,
        direct: groupingDefinition.routesBy === "sender",
        taskIds: getTaskIds(assignment.components.get(to!.id)!),
      })),
  );
  const setup: ComponentSetup = {
    id,
    taskCount: assignment.components.get(id)!.taskCount,
    streams,
    inputFields: selectedFields,
    subscribers,
    host,
  };
  if (definition.kind === "spout" && source.topic) {
    return createTopicFactory(definition, config, setup, {
      partitionCount: source.topic.partitions,
      keyField: source.topic.key,
      commitSecs: source.topic.commitSecs ?? DEFAULT_COMMIT_SECS,
      // Without a rate, the producers are as fast as the spout's executors together.
      rate: source.rate ?? (assignment.components.get(id)!.executors.length * US_PER_SECOND) / getCostUs(component),
      hasMessageIds: hasMessageIds(source),
      retriesFailures: replaysFailures(source),
      createRandom: () => createTaskRandom(seed, id, 0),
    });
  }
  if (definition.kind === "spout") {
    const createLogic = definition.createTaskFactory(config, setup);
    return source.messageIds ? addMessageIds(createLogic, source.replay ?? false) : createLogic;
  }
  const createLogic = definition.createTaskFactory(config, setup);
  return source.faults ? injectFaults(createLogic, source.faults) : createLogic;
}

/** Creates a task's random generator. All engines must use it, so that random spouts emit identical tuples. */
export function createTaskRandom(seed: number, componentId: string, taskIndex: number): Random {
  return new Random(seed, `${componentId} task ${taskIndex}`);
}
