import { LESSONS } from "@tuplescope/lessons/course";
import { interpolateMetrics, type Lesson } from "@tuplescope/lessons/lessons";
import type { Slide } from "@tuplescope/protocol";
import { type ActiveStep, formatExplanation } from "../../lessons/store";
import { slideTexts } from "./messages";
import { getLessonKey, getStepId } from "./step-id";

/** Returns the title, text and choices of a step. A challenge's text lists its goals, with any `goalResults`. */
function formatStep(lesson: Lesson, stepIndex: number, goalResults?: { met: boolean; value: string }[]) {
  const step = lesson.steps[stepIndex]!;
  const heading = { type: step.type, title: lesson.title };
  if (step.type === "question") return { ...heading, text: step.text, choices: step.choices.map(({ text }) => text) };
  const goalLines = step.goals.map(({ text }, index) => {
    const result = goalResults?.[index];
    return result
      ? `${result.met ? "✓" : "✗"} ${slideTexts.goalValue({ goal: text, value: result.value })}`
      : `• ${text}`;
  });
  return { ...heading, text: [step.text, ...goalLines].join("\n"), choices: [] };
}

export function createSlide(activeStep: ActiveStep): Slide {
  const { lesson, stepIndex, answer, challengeResult } = activeStep;
  const goals = challengeResult?.goals;
  // The line about a run that matches no choice is not part of the lesson, so a watcher could not format it.
  const isTranslatable = LESSONS.includes(lesson) && !answer?.noMatch;
  return {
    step: getStepId(activeStep),
    ...formatStep(lesson, stepIndex, goals),
    right: answer?.right,
    explanation: answer ? formatExplanation(answer) : challengeResult?.explanation,
    builtInResults: isTranslatable ? { goals, metricValues: (answer ?? challengeResult)?.metricValues } : undefined,
  };
}

/** Returns `slide` in this page's language if it shows a built-in lesson, and otherwise unchanged. */
export function translateSlide(slide: Slide): Slide {
  const { step, builtInResults } = slide;
  const lesson = LESSONS.find((builtInLesson) => getLessonKey(builtInLesson) === step.lessonKey);
  const lessonStep = lesson?.steps[step.index];
  if (!builtInResults || !lesson || !lessonStep) return slide;
  const { goals, metricValues } = builtInResults;
  return {
    ...slide,
    ...formatStep(lesson, step.index, goals),
    explanation: metricValues ? interpolateMetrics(lessonStep.explanation, metricValues) : slide.explanation,
  };
}
