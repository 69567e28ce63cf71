// @vitest-environment jsdom
import { LESSONS } from "@tuplescope/lessons/course";
import { afterEach, expect, test, vi } from "vitest";
import {
  clearProgress,
  getProgress,
  getResumeStepIndex,
  migrateProgress,
  restoreProgress,
  updateProgress,
} from "./progress";

const builtInLesson = LESSONS.find(({ id }) => id === "shuffled-counter");
const lesson = { ...builtInLesson };
const [question, challenge] = lesson.steps;

const getFinishedFlags = (lesson) => getProgress(lesson).map(({ isFinished }) => !!isFinished);

afterEach(() => {
  vi.restoreAllMocks();
  clearProgress();
});

test("lessons with the same id do not share progress", () => {
  updateProgress(lesson, 0, { isFinished: true });
  expect(getFinishedFlags({ ...lesson })).toEqual([true, false]);
  const otherLessons = [builtInLesson, { ...lesson, title: "B" }, { ...lesson, design: { ...lesson.design, seed: 9 } }];
  for (const otherLesson of otherLessons) expect(getFinishedFlags(otherLesson)).toEqual([false, false]);
});

test("a revised lesson opens at its new step, and keeps the finished ones", () => {
  for (const stepIndex of [0, 1]) updateProgress(lesson, stepIndex, { isFinished: true });
  expect(getFinishedFlags({ ...lesson, steps: [{ ...question, text: "New" }, question, challenge] })).toEqual([
    false,
    true,
    true,
  ]);
  expect(getResumeStepIndex({ ...lesson, steps: [question, question, challenge] })).toBe(1);
});

test("progress stored as step indexes is read, and then follows the steps", () => {
  const entries = [
    { lesson: "shuffled-counter", finished: [1] },
    { lesson: "file:shuffled-counter", finished: [0, 7] },
  ];
  localStorage.setItem("tuplescope.lessons", JSON.stringify(entries));
  migrateProgress(lesson);
  expect(getFinishedFlags(builtInLesson)).toEqual([false, true]);
  expect(getFinishedFlags({ ...lesson, steps: [challenge, question] })).toEqual([false, true]);
});

test("cleared progress can be restored, with what was played since", () => {
  updateProgress(lesson, 0, { isFinished: true, firstGuess: 1 });
  clearProgress();
  expect(getProgress(lesson)).toEqual([{}, {}]);
  updateProgress(lesson, 0, { firstGuess: 0 });
  updateProgress(lesson, 1, { isFinished: true });
  restoreProgress();
  expect(getProgress(lesson)).toEqual([{ isFinished: true, firstGuess: 1 }, { isFinished: true }]);
});

test("progress lasts for the page's lifetime if storage is blocked", () => {
  vi.spyOn(Storage.prototype, "setItem").mockImplementation(() => {
    throw new DOMException("blocked", "SecurityError");
  });
  updateProgress(lesson, 0, { firstGuess: 1 });
  updateProgress(lesson, 1, { isFinished: true });
  expect(getProgress(lesson)).toEqual([{ firstGuess: 1 }, { isFinished: true }]);
});
