import { type Message, sumValues } from "@tuplescope/core";
import { computeSkew } from "@tuplescope/metrics";
import type { Component, Design } from "@tuplescope/topology";
import { countIdleTasks } from "../routing";
import { compareMessages } from "./messages";

/** How a component's tuples were spread over its tasks. */
export interface LoadSummary {
  taskCount: number;
  skew: number;
  idleTaskCount: number;
  tuplesPerSecond: number;
}

/** Returns undefined if no task had a tuple. */
function summarizeRates(taskRates: readonly number[]): LoadSummary | undefined {
  const skew = computeSkew(taskRates);
  if (skew === undefined) return undefined;
  const tuplesPerSecond = sumValues(taskRates);
  return { taskCount: taskRates.length, skew, idleTaskCount: countIdleTasks(taskRates), tuplesPerSecond };
}

/** Returns what a probe saw of `component` on Storm, if it is part of a measured model. */
export function getObservedLoad({ measured }: Component): LoadSummary | undefined {
  return measured && summarizeRates(measured.taskRates);
}

export function describeLoad(load: LoadSummary | undefined): Message {
  return load ? compareMessages.load({ ...load }) : compareMessages.noLoad();
}

/**
 * Returns a row for each measured component of `design`, which puts a run of it beside what was observed.
 * @param getLoads Returns the tuples that each task of a component has handled in the `timeMs` of the run.
 */
export function compareWithObserved(design: Design, getLoads: (id: string) => number[], timeMs: number) {
  return design.components
    .filter(({ measured }) => measured)
    .map((component) => ({
      id: component.id,
      observed: describeLoad(getObservedLoad(component)),
      predicted: describeLoad(
        summarizeRates(getLoads(component.id).map((load) => (1000 * load) / Math.max(1, timeMs))),
      ),
    }));
}

export const OBSERVED_LABELS = {
  component: compareMessages.componentLabel(),
  observed: compareMessages.observedLabel(),
  predicted: compareMessages.predictedLabel(),
};
