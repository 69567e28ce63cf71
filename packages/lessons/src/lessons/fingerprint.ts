import { hashString } from "@tuplescope/core";
import { type Design, isJsonObject, stripImportMetadata } from "@tuplescope/topology";
import { getStepDesign, type Lesson, type Step } from "./schema";

/** Serializes `value` with sorted keys, so that the result is independent of their insertion order. */
function serializeCanonically(value: unknown): string {
  return JSON.stringify(value, (_, child) =>
    isJsonObject(child) ? Object.fromEntries(Object.entries(child).sort(([a], [b]) => (a < b ? -1 : 1))) : child,
  );
}

/** Serializes the parts of `design` that determine its run. */
export function serializeRunSettings(design: Design): string {
  const { $schema, version, name, notes, components, ...settings } = stripImportMetadata(design);
  return serializeCanonically({ ...settings, components: components.map(({ position, ...component }) => component) });
}

/** Returns the parts of `step` that determine whether an answer is correct. */
function getGradingRules(step: Step) {
  const omitText = ({ text, ...rule }: { text: string }) => rule;
  return step.type === "question" ? [step.figure, step.choices.map(omitText)] : [step.allow, step.goals.map(omitText)];
}

/**
 * Returns a key for each step that is unique in `lesson`, and that stays the same when other steps are added or moved.
 * It changes with the step's design and grading rules, but not with a translation, unless `includesText` is set.
 * Stored progress and submissions contain these keys, so the algorithm is part of their formats.
 */
export function computeStepKeys(lesson: Lesson, { includesText = false } = {}): string[] {
  const occurrenceCounts = new Map<number, number>();
  return lesson.steps.map((step, stepIndex) => {
    const rules = serializeCanonically([getGradingRules(step), lesson.stopAfter, includesText && step.text]);
    const hash = hashString(rules + serializeRunSettings(getStepDesign(lesson, stepIndex))) >>> 0;
    const occurrenceIndex = occurrenceCounts.get(hash) ?? 0;
    occurrenceCounts.set(hash, occurrenceIndex + 1);
    return `${hash.toString(36)}-${occurrenceIndex}`;
  });
}
