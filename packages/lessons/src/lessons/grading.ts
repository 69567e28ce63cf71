import type { Message } from "@tuplescope/core";
import type { Report } from "@tuplescope/metrics";
import { type Design, listSlowdowns } from "@tuplescope/topology";
import { lessonMessages } from "./messages";
import { evaluateMetric, evaluatePlaceholders, formatMetricValue, interpolateMetrics } from "./metrics";
import { findRuleViolation } from "./rules";
import type { Challenge, Lesson, Question, Range, Step } from "./schema";
import { findUnknownStateKey } from "./state-keys";

function isInRange(
  { is, atLeast = Number.NEGATIVE_INFINITY, atMost = Number.POSITIVE_INFINITY }: Range,
  value: number,
) {
  return (is === undefined || value === is) && value >= atLeast && value <= atMost;
}

/** Returns the reason why the run cannot be graded, or undefined if the run is valid. */
export function validateRun(
  { stopAfter }: Lesson,
  design: Design,
  { ended, message, restarts, slowdownCount = 0 }: Report,
): Message | undefined {
  const restartEvents = design.events?.filter((event) => !("slowdown" in event)) ?? [];
  if (restarts.length > restartEvents.length) return lessonMessages.manualRestart();
  if (slowdownCount > listSlowdowns(design).length) return lessonMessages.manualSlowdown();
  if (ended === "complete" || (ended === "bound" && stopAfter !== undefined)) return undefined;
  return message ? lessonMessages.unfinishedRun({ cause: message }) : lessonMessages.interruptedRun();
}

/** Returns the reason why the run gives `step` no result: the run is invalid, or a figure has no value. */
export function validateStepRun(lesson: Lesson, step: Step, design: Design, report: Report): Message | undefined {
  return validateRun(lesson, design, report) ?? findUnknownStateKey(step, design, report);
}

/** Returns the interpolated `explanation`, and the values with which a translation of it can be interpolated. */
function evaluateExplanation(explanation: string, report: Report) {
  const metricValues = evaluatePlaceholders(explanation, report);
  return { explanation: interpolateMetrics(explanation, metricValues), metricValues };
}

/** Finds the correct choice from `report`. `right` is its index, or -1 with `noMatch` if no range fits. */
export function evaluateQuestion({ figure, choices, explanation }: Question, report: Report) {
  const value = Number(evaluateMetric(figure, report));
  const correctIndex = choices.findIndex((choice) => isInRange(choice, value));
  return {
    right: correctIndex,
    ...evaluateExplanation(explanation, report),
    ...(correctIndex < 0 && { noMatch: lessonMessages.noMatchingChoice({ figure, value: formatMetricValue(value) }) }),
  };
}

/**
 * Grades `attempt` against the challenge's goals. If `attempt` violates the rules, the result has no goals.
 *
 * @param report The report of a run of `attempt`.
 */
export function gradeChallenge(
  { allow, goals, explanation }: Challenge,
  initialDesign: Design,
  attempt: Design,
  report: Report,
) {
  if (findRuleViolation(allow, initialDesign, attempt)) return { isSolved: false, goals: [] };
  const goalResults = goals.map((goal) => {
    const value = Number(evaluateMetric(goal.figure, report));
    return { met: isInRange(goal, value), value: formatMetricValue(value) };
  });
  const isSolved = goalResults.every(({ met }) => met);
  return { isSolved, goals: goalResults, ...(isSolved && evaluateExplanation(explanation, report)) };
}
