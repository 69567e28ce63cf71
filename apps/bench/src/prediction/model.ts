import { readFile } from "node:fs/promises";
import { ANALYSIS_QUERIES, planTrial, type TrialOptions } from "@tuplescope/analysis";
import { predictThroughput } from "@tuplescope/analysis/plan";
import { Engine } from "@tuplescope/engine";
import { mergeRecordings, readRecording } from "@tuplescope/recording";
import { createMeasuredDesign } from "@tuplescope/recording/model";
import { applyPatch, type Design, getSettings, resolveRunnableTopology } from "@tuplescope/topology";
import type { Change } from "./cases";

export async function readMeasuredDesign(recordingPaths: readonly string[]): Promise<Design> {
  const recordings = recordingPaths.map(async (path) => readRecording(path, await readFile(path)));
  return createMeasuredDesign(mergeRecordings(await Promise.all(recordings)));
}

/** Makes the edits to `design` that a user would, to try `change` on the same machine. */
export function applyChangeToDesign(design: Design, { components, ...settings }: Change): Design {
  const { workers, workerCores } = getSettings(design);
  return applyPatch(design, {
    ...settings,
    workerCores: (workerCores! * workers) / (settings.workers ?? workers),
    components: design.components.map((component) => {
      const { grouping: _, ...parallelism } = components[component.id] ?? {};
      return { ...component, ...parallelism };
    }),
    edges: design.edges.map((edge) => applyPatch(edge, { grouping: components[edge.to]?.grouping ?? edge.grouping })),
  });
}

export function runTrial(design: Design, trialOptions: TrialOptions = {}): Engine {
  const { topology, options } = planTrial(resolveRunnableTopology(design), trialOptions);
  const engine = new Engine(topology, options);
  engine.advance();
  return engine;
}

export function predictHighestThroughput(design: Design) {
  return predictThroughput(design, { runTrial: async (...args) => ANALYSIS_QUERIES.workload(runTrial(...args)) });
}
