import { getKeyPartition, getPartitionTaskIndex, hashRecordKey, serializeKey } from "@tuplescope/components/topic";
import type { Message, Value } from "@tuplescope/core";
import {
  type Assignment,
  findExecutor,
  findTopicKeyField,
  type ResolvedComponent,
  type ResolvedEdge,
} from "@tuplescope/topology";
import { topicRouteMessages as messages } from "./messages";

export interface TopicHop {
  steps: Message[];
  /** The assignment with only the executor that reads the key, which is the only sender of the next hop. */
  senderAssignment: Assignment;
}

/** Explains which task of `spout` reads the records that have `key`. Precondition: its topic has a key field. */
export function explainTopicHop(spout: ResolvedComponent, key: NonNullable<Value>, assignment: Assignment): TopicHop {
  const { id } = spout;
  const { type } = findTopicKeyField(spout)!;
  const partitionCount = spout.source.topic!.partitions;
  const spoutAssignment = assignment.components.get(id)!;
  const { firstTask, taskCount } = spoutAssignment;
  const hash = hashRecordKey(key, type);
  const partition = getKeyPartition(key, type, partitionCount);
  const taskIndex = getPartitionTaskIndex(partition, taskCount);
  const taskId = firstTask + taskIndex;
  const executor = findExecutor(spoutAssignment, taskId)!;
  const components = new Map(assignment.components).set(id, { ...spoutAssignment, executors: [executor] });
  return {
    steps: [
      messages.hash({ byteCount: serializeKey(key, type).length, hash }),
      messages.partition({ hash, partitionCount, partition }),
      messages.task({ id, partition, taskCount, taskIndex, taskId, worker: executor.worker }),
    ],
    senderAssignment: { ...assignment, components },
  };
}

/** Explains the hop before `edge`, if its sender has a topic whose record key is one of the edge's key `values`. */
export function explainPrecedingHop(
  { from, key }: ResolvedEdge,
  values: readonly (Value | undefined)[],
  assignment: Assignment,
): TopicHop | undefined {
  const keyField = from?.definition?.kind === "spout" ? findTopicKeyField(from) : undefined;
  const value = values[key.findIndex(({ name }) => name === keyField?.name)] ?? null;
  return value === null ? undefined : explainTopicHop(from!, value, assignment);
}
