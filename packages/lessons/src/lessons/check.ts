import { getErrorMessage, InputError, type Message } from "@tuplescope/core";
import type { Report } from "@tuplescope/metrics";
import { type Design, resolveRunnableTopology } from "@tuplescope/topology";
import { evaluateQuestion, gradeChallenge, validateRun, validateStepRun } from "./grading";
import { checkMessages as messages } from "./messages";
import { findRuleViolation } from "./rules";
import { type Challenge, getStepDesign, type Lesson, type Question } from "./schema";
import { findUnknownStateKey } from "./state-keys";

/** Runs `design` to its end, or to the lesson's `stopAfter`. Rejects if the run cannot start or is terminated. */
export type DesignRunner = (design: Design) => Promise<Report>;

export interface StepFinding {
  severity: "error" | "warning" | "ok";
  message: Message;
}

/**
 * Runs the design of `question`, and returns the index of the correct choice.
 * @throws If the run fails, or no choice matches it.
 */
export async function findCorrectChoice(lesson: Lesson, question: Question, design: Design, runDesign: DesignRunner) {
  const report = await runDesign(design);
  const runError = validateStepRun(lesson, question, design, report);
  if (runError) throw new InputError(runError);
  const { right, noMatch } = evaluateQuestion(question, report);
  if (noMatch) throw new InputError(noMatch);
  return right;
}

/** Runs `attempt`, and returns the reason why it does not solve `challenge`, or undefined if it does. */
export async function findAttemptFailure(
  lesson: Lesson,
  challenge: Challenge,
  attempt: Design,
  runDesign: DesignRunner,
): Promise<Message | undefined> {
  const initialDesign = getStepDesign(lesson, lesson.steps.indexOf(challenge));
  const violation = findRuleViolation(challenge.allow, initialDesign, attempt);
  if (violation) return messages.ruleViolated({ violation });
  try {
    resolveRunnableTopology(attempt);
    const report = await runDesign(attempt);
    const runError = validateStepRun(lesson, challenge, attempt, report);
    if (runError) return runError;
    const { goals } = gradeChallenge(challenge, initialDesign, attempt, report);
    const goalIndex = goals.findIndex(({ met }) => !met);
    if (goalIndex < 0) return undefined;
    const { text: goal, figure } = challenge.goals[goalIndex]!;
    return messages.goalNotMet({ goal, figure, value: goals[goalIndex]!.value });
  } catch (error) {
    return getErrorMessage(error);
  }
}

async function checkChallenge(
  lesson: Lesson,
  challenge: Challenge,
  design: Design,
  runDesign: DesignRunner,
): Promise<StepFinding> {
  const report = await runDesign(design);
  // A challenge may start from a design that fails, or that lacks a state key.
  const isRunValid = !validateStepRun(lesson, challenge, design, report);
  if (isRunValid && gradeChallenge(challenge, design, design, report).isSolved)
    throw new InputError(messages.startsSolved());
  if (!challenge.solution) {
    const unknownKey = !validateRun(lesson, design, report) && findUnknownStateKey(challenge, design, report);
    if (unknownKey) throw new InputError(unknownKey);
    return { severity: "warning", message: messages.noSolution() };
  }
  const cause = await findAttemptFailure(lesson, challenge, challenge.solution, runDesign);
  if (cause) throw new InputError(messages.solutionFails({ cause }));
  return { severity: "ok", message: messages.challengePassed() };
}

/** Plays step `stepIndex`: a question must have a correct choice, and a challenge must start unsolved and be solvable. */
export async function checkStep(lesson: Lesson, stepIndex: number, runDesign: DesignRunner): Promise<StepFinding> {
  const [step, design] = [lesson.steps[stepIndex]!, getStepDesign(lesson, stepIndex)];
  try {
    if (step.type === "challenge") return await checkChallenge(lesson, step, design, runDesign);
    const choiceIndex = await findCorrectChoice(lesson, step, design, runDesign);
    return { severity: "ok", message: messages.questionPassed({ choice: step.choices[choiceIndex]!.text }) };
  } catch (error) {
    return { severity: "error", message: getErrorMessage(error) };
  }
}
