import { LESSONS } from "@tuplescope/lessons/course";
import { computeStepKeys, type Lesson } from "@tuplescope/lessons/lessons";
import { showNotification } from "../../ui/notifications/notify";
import { createStorageEntry } from "../../ui/platform/web-storage";
import { lessonFeatureMessages } from "./messages";

export interface StepProgress {
  isFinished?: boolean;
  /** The choice with which the question was first run, or null if its answer was revealed before any guess. */
  firstGuess?: number | null;
  /** The student's solution of a finished challenge, or else the latest attempt. Parse it with `readDesign`. */
  attempt?: unknown;
  /** The record under My designs that holds the step's design as it was last edited. */
  designId?: string;
  /** True if that record's design derives from "Show me a solution". */
  isSolutionShown?: boolean;
  /** True if the lesson's solution was shown before the student solved the challenge. */
  hasSeenSolution?: boolean;
}

interface ProgressEntry {
  /** A built-in lesson's id, or a custom lesson's with the prefix "file:". */
  lesson: string;
  /** Distinguishes custom lessons that have the same id. */
  title?: string;
  /** Keyed by `getStepKeys`. */
  steps?: Record<string, StepProgress>;
  /** The indexes of finished steps, as earlier versions stored them. The next write converts them. */
  finished?: number[];
}

const progressStorage = createStorageEntry<ProgressEntry[]>("localStorage", "lessons");
/** Holds the entries while localStorage is full or blocked, as it may be for a page that is opened from disk. */
let unstoredEntries: ProgressEntry[] | undefined;
let clearedEntries: ProgressEntry[] = [];
const stepKeysByLesson = new WeakMap<Lesson, string[]>();

const readEntries = () => unstoredEntries ?? progressStorage.get() ?? [];

function writeEntries(entries: ProgressEntry[]): void {
  const isStored = progressStorage.set(entries);
  if (!isStored && !unstoredEntries) showNotification(lessonFeatureMessages.progressNotStored(), "error");
  unstoredEntries = isStored ? undefined : entries;
}

function getIdentity(lesson: Lesson): ProgressEntry {
  return LESSONS.includes(lesson) ? { lesson: lesson.id } : { lesson: `file:${lesson.id}`, title: lesson.title };
}

function isSameLesson(entry: ProgressEntry, { lesson, title }: ProgressEntry): boolean {
  return entry.lesson === lesson && (entry.title ?? title) === title;
}

/** Returns the key of each step. That of a built-in lesson excludes the text, which depends on the language. */
function getStepKeys(lesson: Lesson): string[] {
  return stepKeysByLesson.getOrInsertComputed(lesson, () =>
    computeStepKeys(lesson, { includesText: !LESSONS.includes(lesson) }),
  );
}

function readSteps(lesson: Lesson): Record<string, StepProgress> {
  const { steps, finished = [] } = readEntries().find((entry) => isSameLesson(entry, getIdentity(lesson))) ?? {};
  const finishedKeys = getStepKeys(lesson).filter((_, stepIndex) => finished.includes(stepIndex));
  return { ...steps, ...Object.fromEntries(finishedKeys.map((key) => [key, { ...steps?.[key], isFinished: true }])) };
}

function writeSteps(lesson: Lesson, steps: Record<string, StepProgress>): void {
  const identity = getIdentity(lesson);
  writeEntries([...readEntries().filter((entry) => !isSameLesson(entry, identity)), { ...identity, steps }]);
}

/** Converts step indexes to keys, so that they no longer apply to a revision or to another lesson with the same id. */
export function migrateProgress(lesson: Lesson): void {
  if (readEntries().some((entry) => entry.finished && isSameLesson(entry, getIdentity(lesson))))
    writeSteps(lesson, readSteps(lesson));
}

/** Returns the progress of each step of `lesson`. */
export function getProgress(lesson: Lesson): StepProgress[] {
  const steps = readSteps(lesson);
  return getStepKeys(lesson).map((key) => steps[key] ?? {});
}

export function updateProgress(lesson: Lesson, stepIndex: number, patch: StepProgress): void {
  const [steps, key] = [readSteps(lesson), getStepKeys(lesson)[stepIndex]!];
  writeSteps(lesson, { ...steps, [key]: { ...steps[key], ...patch } });
}

export const countFinishedSteps = (lesson: Lesson) => getProgress(lesson).filter((step) => step.isFinished).length;

/** Returns the index of the first unfinished step, or 0 if all steps are finished. */
export function getResumeStepIndex(lesson: Lesson): number {
  return Math.max(
    0,
    getProgress(lesson).findIndex((step) => !step.isFinished),
  );
}

export const hasProgress = () => readEntries().length > 0;

export const canRestoreProgress = () => clearedEntries.length > 0;

/** Removes all progress. `restoreProgress` reverses that until the page is closed. */
export function clearProgress(): void {
  clearedEntries = readEntries();
  writeEntries([]);
}

/** Restores the cleared progress, and keeps that of the steps that have been played since. */
export function restoreProgress(): void {
  const laterEntries = readEntries();
  const restoredEntries = clearedEntries.map((entry) => {
    const laterEntry = laterEntries.find((other) => isSameLesson(entry, other));
    if (!laterEntry) return entry;
    const steps = { ...laterEntry.steps };
    for (const [key, step] of Object.entries(entry.steps ?? {})) steps[key] = { ...steps[key], ...step };
    return { ...entry, ...laterEntry, steps };
  });
  const newEntries = laterEntries.filter((other) => !clearedEntries.some((entry) => isSameLesson(entry, other)));
  writeEntries([...restoredEntries, ...newEntries]);
  clearedEntries = [];
}
