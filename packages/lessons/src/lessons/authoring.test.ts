import { openSandbox } from "@tuplescope/components/sandbox";
import { runToCompletion } from "@tuplescope/engine";
import { createReport } from "@tuplescope/metrics";
import { setGrouping } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { LESSONS } from "../course";
import {
  computeStepKeys,
  draftLesson,
  formatLesson,
  getStepDesign,
  gradeChallenge,
  parseLesson,
  validateStepRun,
} from ".";

const host = { sandbox: await openSandbox() };
const runDesign = (design, options?) => createReport(runToCompletion(design, { host, ...options }));

function createDesign(bolt, grouping = "shuffle") {
  return {
    loadAwareShuffle: false,
    components: [
      { id: "words", type: "lines", config: { text: "cat\ndog\n".repeat(6) } },
      { id: "bolt", type: "count", ...bolt },
    ],
    edges: [{ from: "words", to: "bolt", grouping }],
  };
}

test.each([
  ["an even shuffle", createDesign({ executors: 3 })],
  ["the all grouping", createDesign({ executors: 3 }, "all")],
  ["a single task", createDesign({ tasks: 1 })],
])("a challenge drafted on %s starts unsolved, and can be solved", (_, design) => {
  const lesson = parseLesson(formatLesson(draftLesson(design)));
  const initialDesign = getStepDesign(lesson, 1);
  const isSolvedBy = (attempt) => gradeChallenge(lesson.steps[1], initialDesign, attempt, runDesign(attempt)).isSolved;
  expect([initialDesign, setGrouping(initialDesign, 0, "shuffle")].map(isSolvedBy)).toEqual([false, true]);
});

describe("a state key that no task holds", () => {
  const validateMetric = (design, figure, explanation = "") =>
    validateStepRun({}, { type: "question", figure, explanation }, design, runDesign(design));

  test.each(["sum(bolt, cta)", "holders(bolt, cta)", "home(bolt, cta)"])("gives %s no value", (figure) => {
    expect(validateMetric(createDesign({}), figure)).toMatchObject({
      code: "lessons.unknownStateKey",
      params: { figure, key: "cta", heldKeys: ["cat", "dog"] },
    });
  });

  test("is reported in an explanation, and for a component without state", () => {
    expect(validateMetric(createDesign({}), "skew(bolt)", "{parts(bolt, cta)}").code).toBe("lessons.unknownStateKey");
    expect(validateMetric(createDesign({}), "sum(words, cat)").code).toBe("lessons.emptyState");
  });

  test("reads as 0 if it is in the input, but was lost on the way", () => {
    const design = createDesign({});
    const report = runDesign({
      ...design,
      components: design.components.with(0, { id: "words", type: "lines", config: { text: "dog" } }),
    });
    expect(
      validateStepRun({}, { type: "question", figure: "sum(bolt, cat)", explanation: "" }, design, report),
    ).toBeUndefined();
  });
});

test.each(LESSONS)("every figure of $id has a value, and its step keys survive a file", (lesson) => {
  for (const [stepIndex, step] of lesson.steps.entries()) {
    const design = step.solution ?? getStepDesign(lesson, stepIndex);
    expect(validateStepRun(lesson, step, design, runDesign(design))).toBeUndefined();
  }
  expect(computeStepKeys(parseLesson(formatLesson(lesson)))).toEqual(computeStepKeys(lesson));
});
