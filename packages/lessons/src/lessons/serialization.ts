import { InputError } from "@tuplescope/core";
import {
  type Design,
  formatJson,
  parseJson,
  parseWithSchema,
  stripImportMetadata,
  stripRecordedKeys,
} from "@tuplescope/topology";
import { lessonMessages } from "./messages";
import { migrateLesson } from "./migration";
import { LESSON_VERSION, type Lesson, lessonSchema, MAX_LESSON_BYTES } from "./schema";
import { validateLesson } from "./validation";

/**
 * Parses, migrates and validates a lesson. All lessons from files and links pass through this function.
 *
 * @throws InputError if `text` exceeds `MAX_LESSON_BYTES`, has a newer format version or is invalid.
 */
export function parseLesson(text: string): Lesson {
  if (text.length > MAX_LESSON_BYTES)
    throw new InputError(lessonMessages.fileTooLarge({ maxMb: MAX_LESSON_BYTES / 1e6 }));
  const json = parseJson(text);
  const version = (json as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version > LESSON_VERSION) {
    throw new InputError(lessonMessages.newerVersion({ version }));
  }
  const lesson = parseWithSchema(lessonSchema, migrateLesson(json));
  validateLesson(lesson);
  return lesson;
}

/** Serializes `lesson` as JSON. Omits each design's imported config and recorded keys, because lesson files are shared. */
export function formatLesson(lesson: Lesson): string {
  const stripPrivateData = (design: Design | undefined) => design && stripImportMetadata(stripRecordedKeys(design));
  const steps = lesson.steps.map((step) => ({
    ...step,
    design: stripPrivateData(step.design),
    ...(step.type === "challenge" && { solution: stripPrivateData(step.solution) }),
  }));
  return formatJson(
    lessonSchema.parse({ ...lesson, design: stripPrivateData(lesson.design), steps, version: LESSON_VERSION }),
  );
}
