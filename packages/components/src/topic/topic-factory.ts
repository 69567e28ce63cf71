import type { Random } from "@tuplescope/core";
import type { SpoutDefinition } from "../api/definition";
import type { ComponentSetup } from "../api/setup";
import type { TaskContext } from "../api/task";
import { type ConsumerOptions, TopicConsumer } from "./consumer";
import { Producer, type ProducerOptions } from "./producer";
import { TopicLog } from "./topic-log";

export interface TopicOptions extends ConsumerOptions, Pick<ProducerOptions, "partitionCount" | "keyField" | "rate"> {
  /** Returns the source's random generator, in its initial state. */
  createRandom(): Random;
}

/** Returns a factory of KafkaSpout tasks. They read a topic into which one task of the spout `definition` produces. */
export function createTopicFactory(
  definition: SpoutDefinition,
  config: unknown,
  setup: ComponentSetup,
  options: TopicOptions,
): (task: TaskContext) => TopicConsumer {
  const createSourceFactory = () => definition.createTaskFactory(config, { ...setup, taskCount: 1 });
  // The sandbox holds one instance for each task of a factory. Other factories may hold large tables.
  const sharedFactory = definition.runsInSandbox ? undefined : createSourceFactory();

  function createProducer({ taskId, taskIndex, log }: TaskContext, isHead: boolean): Producer {
    const firstTaskId = taskId - taskIndex;
    return new Producer({
      ...options,
      streams: setup.streams,
      createSource: (context) =>
        (sharedFactory ?? createSourceFactory())({
          ...context,
          taskId: firstTaskId,
          taskIndex: 0,
          executor: [firstTaskId, firstTaskId],
          worker: 0,
          random: options.createRandom(),
          // Every other producer would repeat the same lines.
          log: isHead && taskIndex === 0 ? log : () => {},
        }),
    });
  }

  let topicLog: TopicLog | undefined;
  return (task) => {
    topicLog ??= new TopicLog((isHead) => createProducer(task, isHead), setup.taskCount);
    return new TopicConsumer(topicLog, options, task);
  };
}
