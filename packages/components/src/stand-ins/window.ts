import {
  decodeValue,
  type EncodedValue,
  encodeValue,
  type Field,
  type FieldType,
  type Json,
  type Value,
} from "@tuplescope/core";
import { z } from "zod";
import { defineSetting } from "../api/settings";
import type { Bolt, Restorable, TaskContext } from "../api/task";
import { settingMessages } from "../texts/messages";

const extentSchema = z.union([z.strictObject({ count: z.int().min(1) }), z.strictObject({ ms: z.number().min(1) })]);
const windowSchema = z.strictObject({ length: extentSchema, slide: extentSchema });

export type StandInWindow = z.infer<typeof windowSchema>;

export const windowSetting = defineSetting(windowSchema.optional(), {
  title: settingMessages.standInWindowTitle(),
  widget: "hidden",
});

/** The logic of one stand-in task, which handles each input tuple or each slide of its window. */
export interface StandInTask extends Restorable {
  handleTuple(values: readonly Value[], fields: readonly Field[]): void;
}

type SavedWindow = {
  task: Json;
  newInputCount: number;
  elapsedSlideCount: number;
  startMs: number;
  latest: { values: EncodedValue[]; fields: { name: string; type: FieldType }[]; timeMs: number } | null;
};

/**
 * Wraps `task` so that it handles one tuple for each slide of a non-empty window: the latest input. A slide that
 * is a duration is handled on the first input or tick at or after its end.
 */
export function applyWindow(
  task: StandInTask,
  { length, slide }: StandInWindow,
  context: TaskContext,
): Omit<Bolt, "getState"> {
  let startMs = context.getTimeMs();
  let newInputCount = 0;
  let elapsedSlideCount = 0;
  let latest: { values: Value[]; fields: readonly Field[]; timeMs: number } | undefined;

  function executeSlide(): void {
    newInputCount = 0;
    task.handleTuple(latest!.values, latest!.fields);
  }

  const getNextSlideMs = (slideMs: number) => startMs + (elapsedSlideCount + 1) * slideMs;
  const isWindowOccupied = (endMs: number) => !!latest && ("count" in length || latest.timeMs >= endMs - length.ms);

  function executeElapsedSlides(): void {
    if (!("ms" in slide)) return;
    const dueSlideCount = Math.floor((context.getTimeMs() - startMs) / slide.ms);
    for (; elapsedSlideCount < dueSlideCount && isWindowOccupied(getNextSlideMs(slide.ms)); elapsedSlideCount++)
      executeSlide();
    elapsedSlideCount = dueSlideCount;
  }

  return {
    execute(values, { fields }) {
      executeElapsedSlides();
      latest = { values: values.slice(0, fields.length), fields, timeMs: context.getTimeMs() };
      newInputCount++;
      if ("count" in slide && newInputCount === slide.count) executeSlide();
    },
    tick: executeElapsedSlides,
    // A window whose length is a count never empties, so it is awaited only until it has included every input.
    isAwaitingTick: () =>
      "ms" in slide && ("count" in length ? newInputCount > 0 : isWindowOccupied(getNextSlideMs(slide.ms))),
    saveState: (): SavedWindow => ({
      task: task.saveState(),
      newInputCount,
      elapsedSlideCount,
      startMs,
      latest: latest ? { ...latest, values: latest.values.map(encodeValue), fields: [...latest.fields] } : null,
    }),
    restoreState(saved: SavedWindow) {
      task.restoreState(saved.task);
      ({ newInputCount, elapsedSlideCount, startMs } = saved);
      latest = saved.latest ? { ...saved.latest, values: saved.latest.values.map(decodeValue) } : undefined;
    },
  };
}
