import { coreMessages, InputError, type Message, sumValues } from "@tuplescope/core";
import { LIMITS } from "@tuplescope/topology";
import { RECORDING_LIMITS } from "./limits";
import { formatMessages as messages } from "./messages";
import { getSubscriptionId, hasTask, type RecordedComponent, type RecordedKeys, type WorkerRecording } from "./schema";

function throwAtLocation(location: string, cause: Message): never {
  throw new InputError(coreMessages.atLocation({ location, cause }));
}

function checkLength(location: string, { length }: readonly unknown[], expectedLength: number): void {
  if (length !== expectedLength)
    throwAtLocation(location, messages.wrongLength({ expectedLength, actualLength: length }));
}

function checkUniqueNames(location: string, names: readonly string[]): void {
  const seenNames = new Set<string>();
  for (const name of names) {
    if (seenNames.has(name)) throwAtLocation(location, messages.duplicateName({ name }));
    seenNames.add(name);
  }
}

function checkTaskIds(location: string, taskIds: readonly number[], isExpected: (taskId: number) => boolean): void {
  const seenIds = new Set<number>();
  for (const taskId of taskIds) {
    if (seenIds.has(taskId) || !isExpected(taskId)) throwAtLocation(location, messages.unexpectedTask({ taskId }));
    seenIds.add(taskId);
  }
}

function checkComponents(components: readonly RecordedComponent[]): void {
  const ids = components.map(({ id }) => id);
  checkUniqueNames("topology.components", ids);
  let expectedId = 1;
  for (const [index, { firstTask, taskCount }] of components.entries()) {
    if (taskCount > 0 && firstTask !== expectedId)
      throwAtLocation(`topology.components[${index}]`, messages.misnumberedTasks({ expectedId, actualId: firstTask }));
    expectedId += taskCount;
  }
  if (expectedId - 1 > LIMITS.tasks)
    throw new InputError(messages.tooManyTasks({ taskCount: expectedId - 1, max: LIMITS.tasks }));
}

function checkSubscriptionLimits(components: readonly RecordedComponent[]): void {
  const taskCounts = new Map(components.map(({ id, taskCount }) => [id, taskCount]));
  const endpointCounts = components.flatMap(({ id, inputs, taskCount }) =>
    id.startsWith("__") ? [] : inputs.map(({ from }) => taskCount + (taskCounts.get(from) ?? 0)),
  );
  const [edgeCount, endpointCount] = [endpointCounts.length, sumValues(endpointCounts)];
  if (edgeCount > LIMITS.edges) throw new InputError(messages.tooManyEdges({ edgeCount, max: LIMITS.edges }));
  if (endpointCount > RECORDING_LIMITS.edgeEndpoints)
    throw new InputError(messages.tooManyEndpoints({ endpointCount, max: RECORDING_LIMITS.edgeEndpoints }));
}

/** Returns the ids of the worker's tasks. */
function checkExecutors({ executors, topology: { components } }: WorkerRecording): Set<number> {
  const taskIds = new Set<number>();
  for (const [index, { firstTask, lastTask }] of executors.entries()) {
    const component = components.find((candidate) => hasTask(candidate, firstTask));
    let isValid = !!component && firstTask <= lastTask && hasTask(component, lastTask);
    for (let id = firstTask; isValid && id <= lastTask; id++) {
      isValid = !taskIds.has(id);
      taskIds.add(id);
    }
    if (!isValid) throwAtLocation(`executors[${index}]`, messages.invalidExecutor({ firstTask, lastTask }));
  }
  return taskIds;
}

function checkKeys(location: string, { fields, heaviest }: RecordedKeys, receiver: RecordedComponent): void {
  for (const [index, { values, types, valueHashes, tasks }] of heaviest.entries()) {
    const keyLocation = `${location}.heaviest[${index}]`;
    for (const list of [values ?? types, types, valueHashes]) checkLength(keyLocation, list, fields.length);
    const taskIds = tasks.map(([taskId]) => taskId);
    checkTaskIds(keyLocation, taskIds, (taskId) => hasTask(receiver, taskId));
  }
}

function checkEdges({ edges, topology }: WorkerRecording, taskIds: ReadonlySet<number>): void {
  const components = new Map(topology.components.map((component) => [component.id, component]));
  const subscriptionIds = topology.components.flatMap(({ id, inputs }) =>
    inputs.map((input) => getSubscriptionId({ ...input, to: id })),
  );
  checkUniqueNames("topology.components", subscriptionIds);
  checkUniqueNames("edges", edges.map(getSubscriptionId));
  const knownIds = new Set(subscriptionIds);
  for (const [index, edge] of edges.entries()) {
    const { from, stream, to, senders, keys } = edge;
    const [location, sender, receiver] = [`edges[${index}]`, components.get(from), components.get(to)];
    if (!sender || !receiver || !knownIds.has(getSubscriptionId(edge)))
      throwAtLocation(location, messages.unknownSubscription({ from, stream, to }));
    const senderIds = senders.map(({ task }) => task);
    checkTaskIds(`${location}.senders`, senderIds, (taskId) => hasTask(sender, taskId) && taskIds.has(taskId));
    for (const { counts } of senders) checkLength(`${location}.senders`, counts, receiver.taskCount);
    if (keys) checkKeys(`${location}.keys`, keys, receiver);
  }
}

function checkHistory({ history: { timesAtMs, tasks } }: WorkerRecording, taskIds: ReadonlySet<number>): void {
  const historyIds = tasks.map(({ id }) => id);
  checkTaskIds("history.tasks", historyIds, (taskId) => taskIds.has(taskId));
  for (const [index, { id: _, ...series }] of tasks.entries()) {
    for (const [name, increments] of Object.entries(series))
      checkLength(`history.tasks[${index}].${name}`, increments ?? timesAtMs, timesAtMs.length);
  }
}

/**
 * Checks what the schema cannot: that ids refer to something, and that lengths agree.
 * @throws InputError with the location of the first violation.
 */
export function checkReferences(recording: WorkerRecording): void {
  checkComponents(recording.topology.components);
  checkSubscriptionLimits(recording.topology.components);
  const taskIds = checkExecutors(recording);
  const recordedIds = recording.tasks.map(({ id }) => id);
  checkTaskIds("tasks", recordedIds, (taskId) => taskIds.has(taskId));
  checkEdges(recording, taskIds);
  checkHistory(recording, taskIds);
}
