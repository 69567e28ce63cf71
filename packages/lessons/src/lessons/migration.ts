import { isJsonObject, migrateDesign } from "@tuplescope/topology";
import { LESSON_VERSION } from "./schema";

const DESIGN_KEYS = ["design", "solution"];

/** Migrates the designs that a lesson or a step holds directly. */
function migrateOwnDesigns(json: Record<string, unknown>, lessonVersion: number): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(json).map(([key, value]) => [
      key,
      DESIGN_KEYS.includes(key) ? migrateDesign(value, lessonVersion) : value,
    ]),
  );
}

/** Converts an unvalidated lesson to the current version. A design's own `version` overrides the lesson's. */
export function migrateLesson(json: unknown): unknown {
  if (!isJsonObject(json)) return json;
  const isVersion1 = json.version === 1;
  const lessonVersion = isVersion1 ? 1 : LESSON_VERSION;
  const migrateStep = (step: unknown) => (isJsonObject(step) ? migrateOwnDesigns(step, lessonVersion) : step);
  return {
    ...migrateOwnDesigns(json, lessonVersion),
    ...(Array.isArray(json.steps) && { steps: json.steps.map(migrateStep) }),
    ...(isVersion1 && { version: LESSON_VERSION }),
  };
}
