import { hashString } from "@tuplescope/core";
import { createStorageEntry } from "../../ui/platform/web-storage";
import { type ActiveStep, useLesson } from "./store";

type TabStep = Pick<ActiveStep, "stepIndex" | "prediction" | "answer">;

/** The step that a reload of this tab reopens. */
const tabStep = createStorageEntry<TabStep & { fragmentHash: number }>("sessionStorage", "lesson-step");

/** Returns the step that this tab showed of the lesson that `fragment` opens, if any. */
export function readTabStep(fragment: string): TabStep | undefined {
  const step = tabStep.get();
  return step?.fragmentHash === hashString(fragment) ? step : undefined;
}

useLesson.subscribe(({ activeStep, isStepPinned }, previousState) => {
  if (!activeStep && !previousState.activeStep) return;
  if (!activeStep || (activeStep.answer && !isStepPinned)) return void tabStep.set(undefined);
  const { fragment, stepIndex, prediction, answer } = activeStep;
  tabStep.set({ fragmentHash: hashString(fragment), stepIndex, prediction, answer });
});
