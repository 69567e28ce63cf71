import { getStepDesign, type Lesson } from "@tuplescope/lessons/lessons";
import { type Design, FORMAT_VERSION, readDesign, stripImportMetadata } from "@tuplescope/topology";
import { editDesign, useDesign } from "../../state/design/store";
import { fillMissingPositions } from "../../state/layout/auto-layout";
import { useSaveStatus, waitForPendingWrites } from "../../state/persistence/autosave";
import { getDesign, type StoredDesign } from "../../state/persistence/database";
import { getProgress, type StepProgress, updateProgress } from "./progress";
import { getActiveStep, updateActiveStep } from "./store";

// A step's edited design is autosaved like any other, under one record that its progress names.

export interface StepDesigns {
  initialDesign: Design;
  /** The design to open: the student's last edit, or else `initialDesign`. */
  design: Design;
  record?: StoredDesign;
  isSolutionShown: boolean;
}

/** Whether a design derives from the lesson's solution. Undo and redo restore a design object, and so its origin. */
const solutionOrigins = new WeakMap<Design, boolean>();
/** The origin of the edit in progress, if it replaces the whole design. */
let replacementOrigin: boolean | undefined;

function tryReadDesign(json: unknown): Design | undefined {
  try {
    return readDesign(json);
  } catch {
    return undefined;
  }
}

export async function loadStepDesigns(lesson: Lesson, stepIndex: number): Promise<StepDesigns> {
  const initialDesign = await fillMissingPositions(getStepDesign(lesson, stepIndex));
  await waitForPendingWrites();
  const { designId, attempt, isSolutionShown = false } = getProgress(lesson)[stepIndex]!;
  // A lesson also plays without storage.
  const record = designId === undefined ? undefined : await getDesign(designId).catch(() => undefined);
  const storedDesign = record && !record.deletedAt && tryReadDesign(record.design);
  if (storedDesign) return { initialDesign, design: storedDesign, record, isSolutionShown };
  return { initialDesign, design: tryReadDesign(attempt) ?? initialDesign, isSolutionShown: false };
}

function updateActiveProgress(createPatch: (progress: StepProgress) => StepProgress): void {
  const { lesson, stepIndex } = getActiveStep()!;
  updateProgress(lesson, stepIndex, createPatch(getProgress(lesson)[stepIndex]!));
}

const toAttempt = (design: Design) => ({ ...stripImportMetadata(design), version: FORMAT_VERSION });

export function recordSolvedChallenge(design: Design): void {
  updateActiveProgress(() => ({ isFinished: true, attempt: toAttempt(design) }));
}

function replaceDesign(design: Design, isSolutionShown: boolean): void {
  replacementOrigin = isSolutionShown;
  editDesign(() => design);
  replacementOrigin = undefined;
}

export function startOver(): void {
  replaceDesign(getActiveStep()!.initialDesign, false);
}

export function showSolution(solution: Design): void {
  updateActiveProgress(({ isFinished }) => (isFinished ? {} : { hasSeenSolution: true }));
  // A copy, because an earlier use of the same object may be in the undo history.
  replaceDesign({ ...solution }, true);
}

useDesign.subscribe(({ design, openCount }, previousState) => {
  const activeStep = getActiveStep();
  if (!activeStep || design === previousState.design || openCount !== previousState.openCount) return;
  const wasSolutionShown = solutionOrigins.getOrInsert(previousState.design, activeStep.isSolutionShown);
  const isSolutionShown = solutionOrigins.getOrInsert(design, replacementOrigin ?? wasSolutionShown);
  updateActiveStep({ isSolutionShown });
  const isAttempt = activeStep.lesson.steps[activeStep.stepIndex]!.type === "challenge" && !isSolutionShown;
  updateActiveProgress(({ isFinished }) => ({
    isSolutionShown,
    ...(isAttempt && !isFinished && { attempt: toAttempt(design) }),
  }));
});

// The id is assigned at the first edit, and changes if another tab's edit conflicts.
useSaveStatus.subscribe(({ id }, previousState) => {
  if (id !== undefined && id !== previousState.id && getActiveStep()) updateActiveProgress(() => ({ designId: id }));
});
