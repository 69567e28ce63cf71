import { readFileSync } from "node:fs";
import { runToCompletion } from "@tuplescope/engine";
import { createReport } from "@tuplescope/metrics";
import { getSettings } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { evaluateQuestion, formatLesson, getStepDesign, gradeChallenge, parseLesson } from ".";

/** Shared by a release that wrote format version 1. Its designs have no `version` of their own. */
const savedText = readFileSync(new URL("fixtures/version-1.lesson.json", import.meta.url), "utf8");
const savedJson = JSON.parse(savedText);

const readLesson = (json) => parseLesson(JSON.stringify(json));
const runDesign = (design) => createReport(runToCompletion(design));
const listLoadAwareness = ({ design, steps }) =>
  [design, steps[1].design, steps[2].solution].map((stepDesign) => getSettings(stepDesign).loadAwareShuffle);

test("a version 1 lesson keeps its even shuffle and its outcomes, also when it is saved again", () => {
  const lesson = parseLesson(formatLesson(parseLesson(savedText)));
  expect(listLoadAwareness(lesson)).toEqual([false, false, false]);
  const [question, , challenge] = lesson.steps;
  expect(evaluateQuestion(question, runDesign(lesson.design)).explanation).toContain("100, 100, 100 and 100");
  const { solution } = challenge;
  expect(gradeChallenge(challenge, getStepDesign(lesson, 2), solution, runDesign(solution)).isSolved).toBe(true);
});

test.each([
  [undefined, undefined, [true, true, true]],
  [2, undefined, [true, true, true]],
  [2, 1, [false, true, true]],
  [1, 2, [true, false, false]],
])("with lesson version %s and first design version %s, load awareness is %j", (version, designVersion, expected) => {
  const lesson = readLesson({ ...savedJson, version, design: { ...savedJson.design, version: designVersion } });
  expect(listLoadAwareness(lesson)).toEqual(expected);
});

test("a version 1 challenge whose solution removes an event opens", () => {
  const { design } = savedJson;
  const lesson = readLesson({
    ...savedJson,
    design: { ...design, events: [{ atSecs: 1, killWorker: 0 }] },
    steps: [{ ...savedJson.steps[2], allow: { design: ["events"] }, solution: design }],
  });
  expect(lesson.design.workerRestartSecs).toBe(0);
});
