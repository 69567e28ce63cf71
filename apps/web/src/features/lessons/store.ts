import type { Message } from "@tuplescope/core";
import { formatMessage } from "@tuplescope/core";
import type { evaluateQuestion, gradeChallenge, Lesson } from "@tuplescope/lessons/lessons";
import type { Design } from "@tuplescope/topology";
import { create } from "zustand";

/** The state of the active lesson step. */
export interface ActiveStep {
  lesson: Lesson;
  /** The URL fragment that opens the lesson, without "#". */
  fragment: string;
  stepIndex: number;
  /** The design at the start of the step. */
  initialDesign: Design;
  /** True if the current design derives from "Show me a solution". */
  isSolutionShown: boolean;
  prediction?: number | undefined;
  /** Set by a run: `answer` for a question, `challengeResult` for a challenge, or `runError` for an invalid run. */
  answer?: ReturnType<typeof evaluateQuestion> | undefined;
  challengeResult?: ReturnType<typeof gradeChallenge> | undefined;
  runError?: Message | undefined;
}

interface LessonState {
  activeStep: ActiveStep | undefined;
  /** Keeps a reload on an answered question, where it would otherwise open the first unfinished step. */
  isStepPinned: boolean;
}

export const useLesson = create<LessonState>(() => ({ activeStep: undefined, isStepPinned: false }));

export const getActiveStep = () => useLesson.getState().activeStep;

export function updateActiveStep(patch: Partial<ActiveStep>): void {
  useLesson.setState(({ activeStep }) => ({ activeStep: activeStep && { ...activeStep, ...patch } }));
}

export function isSolvedByStudent({ challengeResult, isSolutionShown }: ActiveStep): boolean {
  return !!challengeResult?.isSolved && !isSolutionShown;
}

/** Returns the explanation of `answer`, after a line that says so if no choice matched the run. */
export function formatExplanation({ noMatch, explanation }: NonNullable<ActiveStep["answer"]>): string {
  return noMatch ? `${formatMessage(noMatch)}\n${explanation}` : explanation;
}
