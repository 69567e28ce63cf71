import { LESSONS } from "@tuplescope/lessons/course";
import { formatLesson, parseLesson } from "@tuplescope/lessons/lessons";
import { expect, test, vi } from "vitest";
import { getStepId } from "../room/step-id";
import { AnswerReporter } from "./answer-reporter";

const lesson = LESSONS.find(({ id }) => id === "streams");
const createSlide = (stepIndex, fields = {}) => ({ step: getStepId({ lesson, stepIndex }), ...fields });

function createReporter() {
  const client = { vote: vi.fn(async () => {}), reportSolved: vi.fn(async () => {}) };
  return { ...client, reporter: new AnswerReporter(client) };
}

test("a lesson has the same key after a round trip through its link, and another after a revision", () => {
  const getKey = (lessonCopy) => getStepId({ lesson: lessonCopy, stepIndex: 0 }).lessonKey;
  expect(LESSONS.map((original) => getKey(parseLesson(formatLesson(original))))).toEqual(LESSONS.map(getKey));
  expect(getKey({ ...lesson, steps: lesson.steps.toReversed() })).not.toBe(getKey(lesson));
});

test("a prediction is sent once, and only on the open question that the presenter shows", () => {
  const { reporter, vote } = createReporter();
  const activeStep = { lesson, stepIndex: 0, prediction: 1 };
  reporter.update(activeStep, createSlide(1));
  reporter.update(activeStep, createSlide(0, { right: 1 }));
  reporter.update({ ...activeStep, answer: { right: 1 } }, createSlide(0));
  expect(vote).not.toHaveBeenCalled();
  reporter.update(activeStep, createSlide(0));
  reporter.update(activeStep, createSlide(0));
  expect(vote.mock.calls).toEqual([[{ step: createSlide(0).step, choiceIndex: 1 }]]);
});

test("a challenge whose solution was shown is not reported", () => {
  const { reporter, reportSolved } = createReporter();
  reporter.update({ lesson, stepIndex: 1, challengeResult: { isSolved: true }, isSolutionShown: true }, createSlide(1));
  expect(reportSolved).not.toHaveBeenCalled();
});

test("a challenge that was solved earlier is reported each time sharing starts", () => {
  const { reporter, reportSolved } = createReporter();
  reporter.update({ lesson, stepIndex: 1, challengeResult: { isSolved: true } }, undefined);
  for (const slide of [createSlide(0), createSlide(1), undefined, createSlide(1)]) reporter.update(undefined, slide);
  const { lessonKey } = createSlide(0).step;
  expect(reportSolved.mock.calls).toEqual(Array(2).fill([{ lessonKey, stepIndexes: [1] }]));
});
