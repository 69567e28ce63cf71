import type { LineOrigin } from "@tuplescope/metrics";
import type { Assignment } from "@tuplescope/topology";
import type { CSSProperties } from "react";

/** Successive multiples of the golden angle stay apart, however many threads there are. */
const HUE_STEP = 137.5;
const FIRST_HUE = 250;

export type Thread = Pick<LineOrigin, "component" | "executor" | "worker">;

export function listThreads({ components }: Assignment, componentId: string): Thread[] {
  return (components.get(componentId)?.executors ?? []).map(({ firstTask, lastTask, worker }) => ({
    component: componentId,
    executor: [firstTask, lastTask],
    worker,
  }));
}

/** Returns the style that gives an element the color of the thread that now runs `task`. */
export function getThreadStyle({ executors }: Assignment, task: number): CSSProperties {
  const threadIndex = executors.findIndex(({ firstTask, lastTask }) => firstTask <= task && task <= lastTask);
  return { "--thread-hue": FIRST_HUE + HUE_STEP * threadIndex } as CSSProperties;
}

export function isSameThread({ executor: first }: Thread, { executor: second }: Thread): boolean {
  return first[0] === second[0] && first[1] === second[1];
}
