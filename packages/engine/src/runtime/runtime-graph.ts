import type { Host } from "@tuplescope/components";
import { SparseCounts, sumValues } from "@tuplescope/core";
import {
  findCostColumn,
  findLimitedKeyColumns,
  InputRecorder,
  KEY_BUDGET,
  KeyCounts,
  OutputDigester,
  WorkRecorder,
} from "@tuplescope/metrics";
import {
  type Assignment,
  getColumnIndexes,
  getKeySchema,
  getSettings,
  getTaskIds,
  type ResolvedEdge,
  type Topology,
} from "@tuplescope/topology";
import { RuntimeComponent } from "../model/runtime-component";
import type { RuntimeEdge } from "../model/runtime-edge";
import { RuntimeTopic } from "../model/runtime-topic";
import { Task } from "../model/task";
import { createTaskFactory } from "./task-factory";

export interface GraphOptions {
  host?: Host;
  /**
   * Maximum number of tuples that each spout task emits, excluding replays, by task id. Other tasks have no quota. A
   * topic gets as many records as its tasks' quotas add up to.
   */
  tupleQuotas?: ReadonlyMap<number, number> | undefined;
  /** Records the keys and senders on all inputs of an edge's subscriber. All spouts stop after `maxTuples` records. */
  recording?: { edgeIndex: number; maxTuples: number } | undefined;
  /** The indexes of the edges that get a `work`. They must not be part of `recording`. */
  workEdges?: ReadonlySet<number> | undefined;
  /** The ids of the components that get an `outputDigest`. */
  digestedComponents?: ReadonlySet<string> | undefined;
  /** Number of keys that are counted exactly, divided equally among the edges. */
  keyBudget?: number;
  /** Collects the spouts' latencies, with or without acking. True by default if the design has timing settings. */
  measuresLatency?: boolean | undefined;
  /** Collects only the latencies of acked trees, which costs far less. Defaults to `measuresLatency`. */
  measuresCompleteLatency?: boolean;
}

function isStateKey({ to, stateKeyFields, key }: ResolvedEdge): boolean {
  return (
    stateKeyFields?.length === key.length &&
    key.every(({ name, type }, index) => name === stateKeyFields[index] && type === to!.selectedFields[index]?.type)
  );
}

/** Builds the runtime components, tasks and edges, which are invariant under a rebalance. */
export function buildRuntimeGraph(
  topology: Topology,
  assignment: Assignment,
  {
    host = {},
    tupleQuotas,
    recording,
    workEdges,
    digestedComponents,
    keyBudget = KEY_BUDGET,
    measuresLatency,
  }: GraphOptions,
) {
  const runtimeComponents = new Map<string, RuntimeComponent>();
  const topicCount = topology.design.components.filter(({ topic }) => topic).length;
  for (const component of topology.components.values()) {
    const runtimeComponent = new RuntimeComponent(component, topology.design);
    runtimeComponent.tasks.push(
      ...getTaskIds(assignment.components.get(component.id)!).map((id, index) => new Task(id, index, runtimeComponent)),
    );
    const { tasks, isSpout } = runtimeComponent;
    if (isSpout && component.source.topic) {
      runtimeComponent.topic = new RuntimeTopic(component, tasks, keyBudget / topicCount);
      runtimeComponent.topic.recordQuota = sumValues(
        tasks.map(({ id }) => tupleQuotas?.get(id) ?? Number.POSITIVE_INFINITY),
      );
    } else {
      for (const task of tasks) task.tupleQuota = tupleQuotas?.get(task.id);
    }
    runtimeComponent.createLogic = createTaskFactory(component, assignment, host, getSettings(topology.design).seed);
    if (digestedComponents?.has(component.id)) {
      const digester = new OutputDigester(component.streams!);
      runtimeComponent.outputDigest = digester;
      runtimeComponent.createLogic = digester.wrapTaskFactory(runtimeComponent.createLogic);
    }
    runtimeComponents.set(component.id, runtimeComponent);
  }

  const edges = topology.edges.filter((edge) => !edge.replaced);
  const recorder = recording && new InputRecorder(topology.edges[recording.edgeIndex]!, recording.maxTuples, host);
  const runtimeEdges = new Map<number, RuntimeEdge>();
  for (const edge of edges) {
    const from = runtimeComponents.get(edge.source.from)!;
    const to = runtimeComponents.get(edge.source.to)!;
    const stream = edge.stream!;
    const { fields } = stream;
    const keySchema = getKeySchema(edge);
    const work = workEdges?.has(edge.index) ? new WorkRecorder(edge) : undefined;
    const runtimeEdge: RuntimeEdge = {
      edge,
      from,
      to,
      inputIndex: to.inputs.length,
      input: {
        component: edge.source.from,
        stream: stream.name,
        fields,
        columns: getColumnIndexes(fields, edge.selectedFieldNames),
      },
      fieldCount: fields.length,
      keySchema,
      keyColumns: keySchema.columns,
      keyTypes: keySchema.types,
      keyCounts: new KeyCounts(edge, { taskCount: to.tasks.length, budget: keyBudget / edges.length }),
      costColumn: findCostColumn(edge),
      limitedKeyColumns: findLimitedKeyColumns(edge),
      work,
      recorder: work ?? recorder?.inputs.find((input) => input.edge === edge),
      sharesHash: isStateKey(edge),
      sentCounts: new SparseCounts(from.tasks.length * to.tasks.length),
      transferred: 0,
      betweenWorkers: 0,
    };
    from.outputs[from.component.streams!.indexOf(stream)]!.push(runtimeEdge);
    to.inputs.push(runtimeEdge);
    to.queueColumnCount = Math.max(to.queueColumnCount, fields.length + (measuresLatency ? 1 : 0));
    runtimeEdges.set(edge.index, runtimeEdge);
  }
  return { components: runtimeComponents, edges: runtimeEdges, recorder };
}
