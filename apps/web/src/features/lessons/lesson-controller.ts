import { evaluateQuestion, gradeChallenge, type Lesson, validateStepRun } from "@tuplescope/lessons/lessons";
import type { Report } from "@tuplescope/metrics";
import { type Design, isRunEquivalent } from "@tuplescope/topology";
import { getCurrentDesign, useDesign } from "../../state/design/store";
import { fillMissingPositions } from "../../state/layout/auto-layout";
import { showPersistedDesign, showTransientDesign } from "../../state/persistence/autosave";
import { followKey, queryRun, resetRun, setSpeed, startOrResumeRun } from "../../state/run/controls";
import { useRun } from "../../state/run/store";
import { setSelection, showTab, useUi } from "../../state/view/store";
import { flushDrafts } from "../../ui/forms/drafts";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { loadStepDesigns, recordSolvedChallenge, showSolution, startOver } from "./attempts";
import { lessonFeatureMessages } from "./messages";
import { getProgress, updateProgress } from "./progress";
import { type ActiveStep, getActiveStep, updateActiveStep, useLesson } from "./store";

/** Incremented by each `showStep`, so that the latest call wins whichever loads first. */
let navigationCount = 0;

export async function showStep(lesson: Lesson, fragment: string, stepIndex: number): Promise<void> {
  const navigationIndex = ++navigationCount;
  flushDrafts();
  const { initialDesign, design, record, isSolutionShown } = await loadStepDesigns(lesson, stepIndex);
  if (navigationIndex !== navigationCount) return;
  const { edge, component, key, tab = "keys" } = lesson.steps[stepIndex]!.show ?? {};
  // After a reload, the reattached run would reveal the answer.
  resetRun();
  // Opening a design while a step is active would close the lesson.
  useLesson.setState({ activeStep: undefined });
  if (record) showPersistedDesign(design, record);
  else showTransientDesign(design);
  useLesson.setState({ activeStep: { lesson, fragment, stepIndex, initialDesign, isSolutionShown } });
  // An edited design may lack the edge or the component.
  if (design.components.some(({ id }) => id === component)) setSelection({ components: [component!] });
  else if (edge !== undefined && edge < design.edges.length) setSelection({ edges: [edge] });
  followKey(key);
  showTab(tab);
  setSpeed(1);
  history.replaceState(null, "", `#${fragment}`);
}

/** Closes the lesson pane and leaves the lesson's design open. */
export function closeLesson(): void {
  const fragment = getActiveStep()?.fragment;
  useLesson.setState({ activeStep: undefined });
  useUi.setState({ sidePanel: null });
  if (location.hash === `#${fragment}`) history.replaceState(null, "", location.pathname);
}

/** Records the prediction and resets any active run, because a prediction must precede its run. */
export function setPrediction(choiceIndex: number): void {
  resetRun();
  updateActiveStep({ prediction: choiceIndex });
}

export function runQuestion(): void {
  if (!isRunEquivalent(getActiveStep()!.initialDesign, getCurrentDesign())) startOver();
  startOrResumeRun();
}

export async function runSolution(solution: Design): Promise<void> {
  const { initialDesign } = getActiveStep()!;
  const positionedSolution = await fillMissingPositions(solution);
  if (getActiveStep()?.initialDesign !== initialDesign) return;
  showSolution(positionedSolution);
  startOrResumeRun();
}

function recordFirstGuess({ lesson, stepIndex }: ActiveStep, firstGuess: number | null): void {
  if (getProgress(lesson)[stepIndex]!.firstGuess === undefined) updateProgress(lesson, stepIndex, { firstGuess });
}

function evaluateRun(activeStep: ActiveStep, report: Report): void {
  const { lesson, stepIndex, initialDesign, prediction, isSolutionShown } = activeStep;
  const [step, design] = [lesson.steps[stepIndex]!, getCurrentDesign()];
  if (step.type === "question" && !isRunEquivalent(initialDesign, design)) return;
  const runError = validateStepRun(lesson, step, design, report);
  if (runError) {
    updateActiveStep({ runError });
  } else if (step.type === "challenge") {
    const challengeResult = gradeChallenge(step, initialDesign, design, report);
    if (challengeResult.isSolved && !isSolutionShown) recordSolvedChallenge(design);
    updateActiveStep({ challengeResult });
  } else {
    recordFirstGuess(activeStep, prediction ?? null);
    if (prediction !== undefined) updateProgress(lesson, stepIndex, { isFinished: true });
    updateActiveStep({ answer: evaluateQuestion(step, report) });
  }
}

useRun.subscribe(async ({ frame, runId }, previousState) => {
  const activeStep = getActiveStep();
  if (!activeStep || activeStep.answer || frame === previousState.frame) return;
  // The guess is final once the run shows counts, which may give the answer away.
  if (frame && !previousState.frame && activeStep.prediction !== undefined)
    recordFirstGuess(activeStep, activeStep.prediction);
  if (frame?.snapshot.status !== "ended" || !runId) {
    if (activeStep.challengeResult || activeStep.runError)
      updateActiveStep({ challengeResult: undefined, runError: undefined });
    return;
  }
  const isCurrentRun = () =>
    useRun.getState().runId === runId && getActiveStep()?.initialDesign === activeStep.initialDesign;
  await runAndReportErrors(async () => {
    const report = await queryRun({ type: "report" }).catch((error) => (isCurrentRun() ? Promise.reject(error) : null));
    if (report && isCurrentRun()) evaluateRun(getActiveStep()!, report);
  }, lessonFeatureMessages.reportFailed);
});

useDesign.subscribe(({ openCount }, previousState) => {
  if (getActiveStep() && openCount !== previousState.openCount) closeLesson();
});
