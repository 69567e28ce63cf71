import type { Json } from "@tuplescope/core";
import {
  CONFIG_KEYS,
  convertToDesign,
  MODELLED_KEYS,
  type ParsedConfig,
  type ParsedEdge,
  parseNimbusGrouping,
} from "@tuplescope/storm-formats/parsed-topology";
import { ACKER_COMPONENT_ID, CUSTOM_GROUPING, createAssignment, type Design } from "@tuplescope/topology";
import type { MergedEdge, MergedRecording } from "../merge/merge-recordings";

function convertConfig(config: Record<string, Json>): ParsedConfig {
  return new Map(Object.entries(config).flatMap(([key, value]) => (MODELLED_KEYS.has(key) ? [[key, { value }]] : [])));
}

function convertEdge({ from, stream, to, className, keys, ...input }: MergedEdge): ParsedEdge {
  const grouping = parseNimbusGrouping(input.grouping, input.fields ?? []);
  const fields = input.fields?.length ? input.fields : keys?.fields;
  return {
    from,
    to,
    stream,
    grouping,
    fields: fields?.length ? fields : undefined,
    imported: grouping === CUSTOM_GROUPING ? { ...(className !== undefined && { className }) } : undefined,
  };
}

/**
 * Returns the graph of `merged`, as stand-ins without rates, costs, keys or positions. Its components and edges are in
 * the order of those of `merged`. The task ids that `computeAssignment` gives it are not the recorded ones.
 */
export function createRecordedDesign({ topology, components, edges, placement }: MergedRecording): Design {
  const assignment = createAssignment(placement.executors);
  const countTasks = (id: string) => assignment.components.get(id)?.taskCount ?? 0;
  const config = convertConfig(topology.config);
  // If a worker's recording is missing, only the config has the number of workers.
  if (placement.workers.at(-1)) config.set(CONFIG_KEYS.workers.key, { value: assignment.workerCount });
  config.set(CONFIG_KEYS.ackers.key, { value: countTasks(ACKER_COMPONENT_ID) });
  config.set(CONFIG_KEYS.eventLoggers.key, { value: countTasks("__eventlogger") });
  const { design } = convertToDesign({
    name: topology.name,
    config,
    components: components.map(({ id, kind, className, taskCount, streams, config: componentConfig }) => ({
      id,
      kind,
      executors: assignment.components.get(id)!.executors.length,
      tasks: taskCount,
      config: convertConfig(componentConfig),
      streams,
      imported: className === undefined ? {} : { className },
    })),
    edges: edges.map(convertEdge),
    notes: [],
    imported: { format: "probe" },
  });
  return { ...design, components: design.components.map(({ rate: _, ...component }) => component) };
}
