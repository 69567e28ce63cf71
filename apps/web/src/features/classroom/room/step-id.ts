import { hashString } from "@tuplescope/core";
import { computeStepKeys, type Lesson } from "@tuplescope/lessons/lessons";
import type { StepId } from "@tuplescope/protocol";
import type { ActiveStep } from "../../lessons/store";

const lessonKeys = new WeakMap<Lesson, string>();

/** Hashes the step keys, which depend neither on the language nor on how a browser compresses the URL fragment. */
export function getLessonKey(lesson: Lesson): string {
  return lessonKeys.getOrInsertComputed(lesson, () => `${lesson.id}:${hashString(computeStepKeys(lesson).join())}`);
}

export function getStepId({ lesson, stepIndex }: ActiveStep): StepId {
  return { lessonKey: getLessonKey(lesson), index: stepIndex };
}
