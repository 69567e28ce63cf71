import { InputError } from "@tuplescope/core";
import { toStoredNote } from "@tuplescope/storm-formats/notes";
import {
  ACKER_COMPONENT_ID,
  applyPatch,
  type Component,
  type Design,
  getExecutorCount,
  getSettings,
  getTaskIds,
  LIMITS,
  readDesign,
  stripImportMetadata,
} from "@tuplescope/topology";
import type { MergedRecording } from "../merge/merge-recordings";
import { createRecordedDesign } from "../run/recorded-design";
import { measureExecutorCost, roundCost } from "./costs";
import { type ModelContext, measureComponent } from "./measured-component";
import { modelMessages } from "./messages";
import { roundMeasurement } from "./round";
import { collectActivities } from "./task-activity";

/** The most key values in one table, and in all of a design's. */
const MAX_KEY_CELLS = { table: 4096, design: 100_000 };
const MIN_WORKER_CORES = 0.1;

/** Returns the mean over the workers of their host's cores, which the workers on one host share equally. */
function measureWorkerCores({ placement }: MergedRecording): number | undefined {
  const workers = placement.workers.flatMap((recording) => recording?.worker ?? []);
  const coreCounts = new Map(workers.map(({ host, processorCount }) => [host, processorCount]));
  const coreCount = coreCounts.values().reduce((sum, count) => sum + count, 0);
  if (coreCount === 0) return undefined;
  return roundMeasurement(Math.min(LIMITS.workerCores, Math.max(MIN_WORKER_CORES, coreCount / workers.length)));
}

function measureAckerCost({ topology }: MergedRecording, { activitiesByTask }: ModelContext): number | undefined {
  const taskIds = topology.components.filter(({ id }) => id === ACKER_COMPONENT_ID).flatMap(getTaskIds);
  const cost = measureExecutorCost(
    taskIds.flatMap((taskId) => activitiesByTask.get(taskId) ?? []),
    "executed",
  );
  return cost && roundCost(cost.cpuMs);
}

/** Lets the tasks follow the executors where they are equal, as they do in a source that sets no task count. */
function omitDefaultTaskCount(component: Component): Component {
  return applyPatch(component, {
    tasks: component.tasks === getExecutorCount(component) ? undefined : component.tasks,
  });
}

/**
 * Returns a design whose stand-ins have the rates, stream ratios, costs and keys of `merged`.
 * @throws InputError if no tuple has been emitted, or if the topology exceeds the limits of a design.
 */
export function createMeasuredDesign(merged: MergedRecording): Design {
  if (merged.firstTupleAtMs === undefined) throw new InputError(modelMessages.noTuples());
  const recordedDesign = createRecordedDesign(merged);
  const graph = { ...recordedDesign, components: recordedDesign.components.map(omitDefaultTaskCount) };
  const keyedEdgeCount = merged.edges.filter(({ keys }) => keys).length;
  const context: ModelContext = {
    activitiesByTask: collectActivities(merged),
    edges: merged.edges,
    hasAckers: getSettings(graph).ackers > 0,
    maxKeyCellCount: Math.min(MAX_KEY_CELLS.table, MAX_KEY_CELLS.design / keyedEdgeCount),
    notes: [modelMessages.measured({ seconds: Math.ceil((merged.endAtMs - merged.startAtMs) / 1000) })],
  };
  const components = graph.components.map((standIn, index) =>
    measureComponent(standIn, merged.components[index]!, context),
  );
  return readDesign(
    applyPatch<Design>(graph, {
      components,
      workerCores: measureWorkerCores(merged),
      ackerCostMs: measureAckerCost(merged, context),
      imported: {
        format: "probe",
        notes: context.notes.map((message) => toStoredNote({ message })),
        baseline: JSON.parse(JSON.stringify(stripImportMetadata(graph))),
      },
    }),
  );
}
