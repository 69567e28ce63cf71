import { readFileSync } from "node:fs";
import { GROUPING_NAMES } from "@tuplescope/components";
import { openSandbox } from "@tuplescope/components/sandbox";
import { runToCompletion } from "@tuplescope/engine";
import { createReport } from "@tuplescope/metrics";
import { setGrouping, updateComponent, updateEdge } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { LESSONS } from "../course";
import { DEFAULT_EXAMPLE } from "../examples/word-count";
import {
  draftLesson,
  evaluateQuestion,
  findRuleViolation,
  formatLesson,
  getStepDesign,
  gradeChallenge,
  parseLesson,
  validateRun,
} from ".";
import { evaluatePlaceholders, interpolateMetrics, METRICS } from "./metrics";

const host = { sandbox: await openSandbox() };
const runDesign = (design, options?) => createReport(runToCompletion(design, { host, ...options }));
const getLesson = (id) => LESSONS.find((lesson) => lesson.id === id);

/** Per question: the correct choice under Storm's rules, and a calculated value that the explanation must contain. */
const EXPECTED_ANSWERS = {
  // 300 pages take 300 × 90 ms ÷ 3 executors, and then 300 × 25 ms on one core.
  "fewest-cores": [
    ["No: it falls behind", "It took **9."],
    ["No: it falls behind", "It took **7."],
  ],
  table: [
    ["5: one for each word that comes in", "(the, 1), (storm, 1), (is, 1), (the, 2) and (storm, 2)"],
    ["1", "All **4**"],
  ],
  shuffle: [
    ["Exactly 25", "25, 25, 25 and 25"],
    ["An uneven split", "All 100 arrive"],
  ],
  "shuffled-counter": [["50", "30 and 30"]],
  // The acker is #1 and count's tasks start at #2. 31 + "cat".hashCode() is 98,293: 1 mod 4, and 3 mod 5.
  hashing: [
    ["One", "#3"],
    ["Somewhere else", "#5"],
  ],
  "keys-and-tasks": [
    ["Each task takes several words", "8 and 6"],
    ["2", "60"],
  ],
  "global-and-all": [
    ["Just one task", "100, 0 and 0"],
    ["15,150", "5,050, 5,050 and 5,050"],
  ],
  direct: [["6 and 2", "1.5×"]],
  streams: [["18", "6 times"]],
  // 360 of "the", and 20 each of the three other words whose hash is 0 mod 8.
  "own-grouping": [["1", "**420**"]],
  "hot-key": [
    ["More than 160", "Task #2"],
    ["Still 160 or more", "160 tuples"],
  ],
  "partial-key": [["2", "and not 400"]],
  executors: [
    ["Still 4 seconds", "**4 seconds"],
    ["About 1 second", "got 4"],
  ],
  workers: [["2", "0 tuples crossed"]],
  // Each partition gets 200 records in 6.7 s. A task reads 333 of its 400 in that time.
  partitions: [
    ["400", "1.33×"],
    ["No: the lag keeps growing", "34 records"],
    ["24", "8 are idle"],
  ],
  acks: [
    ["None", "failed 10"],
    ["More than 50", "sent again"],
  ],
};

describe.each(LESSONS)("$title", (lesson) => {
  const steps = lesson.steps.map((step, stepIndex) => ({ step, design: getStepDesign(lesson, stepIndex) }));

  test("is a valid lesson file", () => {
    expect(parseLesson(formatLesson(lesson))).toEqual({ ...lesson, version: 2 });
  });

  test("each question evaluates to its expected choice", () => {
    const answers = steps
      .filter(({ step }) => step.type === "question")
      .map(({ step, design }) => {
        const report = runDesign(design);
        expect(validateRun(lesson, design, report)).toBeUndefined();
        const { right, explanation } = evaluateQuestion(step, report);
        return [step.choices[right].text, explanation];
      });
    expect(answers).toEqual(
      EXPECTED_ANSWERS[lesson.id].map(([text, expectedExcerpt]) => [text, expect.stringContaining(expectedExcerpt)]),
    );
  });

  test.each(steps.filter(({ step }) => step.type === "challenge"))(
    "the initial design fails the challenge, and the solution passes",
    ({ step, design }) => {
      expect(gradeChallenge(step, design, design, runDesign(design)).isSolved).toBe(false);
      expect(gradeChallenge(step, design, step.solution, runDesign(step.solution)).isSolved).toBe(true);
    },
  );
});

test("the course covers every grouping", () => {
  const designs = LESSONS.flatMap((lesson) => lesson.steps.map((_, stepIndex) => getStepDesign(lesson, stepIndex)));
  const coveredGroupings = new Set(designs.flatMap(({ edges }) => edges.map(({ grouping }) => grouping)));
  expect(coveredGroupings).toEqual(new Set(GROUPING_NAMES));
});

describe("a challenge", () => {
  const getChallenge = (id) => {
    const stepIndex = getLesson(id).steps.findIndex(({ type }) => type === "challenge");
    return { step: getLesson(id).steps[stepIndex], initialDesign: getStepDesign(getLesson(id), stepIndex) };
  };
  const { step, initialDesign } = getChallenge("partial-key");

  test.each([
    // A new script hashes as the fields grouping does.
    ["shuffled-counter", ["fields", "script"]],
    ["partial-key", ["partialKey"]],
    ["own-grouping", ["script"]],
    ["workers", ["localOrShuffle"]],
  ])("%s is solved only by grouping %s", (id, expectedGroupings) => {
    const { step, initialDesign } = getChallenge(id);
    const solvingGroupings = GROUPING_NAMES.filter((name) => name !== "direct").filter((name) => {
      const attempt = setGrouping(step.solution, 0, name);
      return gradeChallenge(step, initialDesign, attempt, runDesign(attempt)).isSolved;
    });
    expect(solvingGroupings).toEqual(expectedGroupings);
  });

  test("a grouping that drops or copies tuples does not solve own-grouping, and locked code cannot change", () => {
    const { step, initialDesign } = getChallenge("own-grouping");
    const withBody = (body) =>
      updateEdge(step.solution, 0, { code: `function chooseTasks({ word }, tasks) { ${body} }` });
    for (const hotTargets of ["[]", "tasks"]) {
      const attempt = withBody(`return word === "the" ? ${hotTargets} : [tasks[word.charCodeAt(0) % 8]];`);
      expect(gradeChallenge(step, initialDesign, attempt, runDesign(attempt)).isSolved).toBe(false);
    }
    expect(findRuleViolation({}, step.solution, withBody("return tasks;"))).toBeDefined();
  });

  test("is also solved by a counter that emits on ticks", () => {
    const attempt = updateComponent(step.solution, "count", { tickSecs: 1, config: { onTick: true } });
    expect(gradeChallenge(step, initialDesign, attempt, runDesign(attempt)).isSolved).toBe(true);
  });

  test("is not solved by changing the input, even if every goal is met", () => {
    const attempt = updateComponent(initialDesign, "words", { config: { text: "a\nb\nc\nd\n".repeat(100) } });
    expect(gradeChallenge(step, attempt, attempt, runDesign(attempt)).isSolved).toBe(true);
    expect(gradeChallenge(step, initialDesign, attempt, runDesign(attempt)).isSolved).toBe(false);
  });

  test.each([
    [
      "componentSettingChanged",
      { id: "count", setting: "tasks" },
      updateComponent(initialDesign, "count", { tasks: 1 }),
    ],
    [
      "componentSettingChanged",
      { id: "count", setting: "faults" },
      updateComponent(initialDesign, "count", { faults: { fail: 0.5 } }),
    ],
    ["configChanged", { id: "words" }, updateComponent(initialDesign, "words", { config: { text: "a" } })],
    ["designSettingChanged", { setting: "seed" }, { ...initialDesign, seed: 2 }],
    ["designSettingChanged", { setting: "loadAwareShuffle" }, { ...initialDesign, loadAwareShuffle: true }],
    ["designSettingChanged", { setting: "messageTimeouts" }, { ...initialDesign, messageTimeouts: false }],
    [
      "componentAdded",
      { id: "more" },
      { ...initialDesign, components: [...initialDesign.components, { id: "more", type: "lines" }] },
    ],
    ["componentRemoved", { id: "totals" }, { ...initialDesign, components: initialDesign.components.slice(0, 2) }],
  ])("reports the forbidden change %s %j", (key, params, attempt) => {
    expect(findRuleViolation(step.allow, initialDesign, attempt)).toMatchObject({ code: `lessons.${key}`, params });
  });

  test("restricts edge changes according to allow.edges", () => {
    expect(findRuleViolation({}, initialDesign, setGrouping(initialDesign, 0, "all")).code).toBe(
      "lessons.edgesChanged",
    );
    expect(
      findRuleViolation({ edges: "groupings" }, initialDesign, updateEdge(initialDesign, 1, { from: "words" })).code,
    ).toBe("lessons.connectionsChanged");
  });

  test("ignores cosmetic settings and explicit default values", () => {
    const equivalentSettings = { tasks: 4, position: { x: 9, y: 9 }, anchor: true, config: { onTick: false } };
    expect(
      findRuleViolation({}, initialDesign, {
        ...updateComponent(initialDesign, "count", equivalentSettings),
        name: "mine",
        workers: 1,
      }),
    ).toBeUndefined();
  });

  test("rejects a run with a manual slowdown, even one that has ended", () => {
    const report = { ...runDesign(initialDesign), slowdownCount: 2 };
    expect(validateRun(getLesson("partial-key"), initialDesign, report).code).toBe("lessons.manualSlowdown");
  });

  test("rejects a run with a manual restart or a truncated input", () => {
    const restarts = [{ timeMs: 1, cause: "killWorker", workers: [0] }];
    expect(validateRun(getLesson("partial-key"), initialDesign, { ...runDesign(initialDesign), restarts }).code).toBe(
      "lessons.manualRestart",
    );
    const truncatedReport = runDesign(initialDesign, { tupleLimit: { maxTuples: 5, unboundedOnly: false } });
    expect(validateRun(getLesson("partial-key"), initialDesign, truncatedReport).code).toBe("lessons.unfinishedRun");
  });
});

describe("a custom lesson", () => {
  const draft = draftLesson(DEFAULT_EXAMPLE.design);
  const createLessonWithStep = (overrides, stepIndex = 0) => ({
    ...draft,
    steps: [{ ...draft.steps[stepIndex], ...overrides }],
  });

  test("can be drafted from a design with an unbounded spout", () => {
    const lesson = parseLesson(formatLesson(draft));
    const report = runDesign(lesson.design, { tupleLimit: { maxTuples: lesson.stopAfter, unboundedOnly: false } });
    expect(validateRun(lesson, lesson.design, report)).toBeUndefined();
    expect(evaluateQuestion(lesson.steps[0], report).right).toBe(1);
  });

  test.each([
    ["newerVersion", { version: 3 }, { ...draft, version: 3 }],
    ["unboundedSpout", { path: "design", id: "reader" }, { ...draft, stopAfter: undefined }],
    ["unrunnableDesign", { path: "design" }, { ...draft, design: updateEdge(draft.design, 0, { to: "nobody" }) }],
    [
      "dataFile",
      { id: "reader" },
      { ...draft, design: updateComponent(draft.design, "reader", { config: { file: { name: "a" } } }) },
    ],
    ["unknownMetric", { path: "steps[0].figure" }, createLessonWithStep({ figure: "constructor(count)" })],
    ["wrongArgumentCount", { name: "sum", arity: 2 }, createLessonWithStep({ figure: "sum(count)" })],
    ["textMetric", { name: "loads" }, createLessonWithStep({ figure: "loads(count)" })],
    [
      "unknownComponent",
      { path: "steps[0].explanation", id: "cuont" },
      createLessonWithStep({ explanation: "{executed(cuont)}" }),
    ],
    ["metricBeforeRun", { path: "steps[0].text" }, createLessonWithStep({ text: "{executed(count)}" })],
    ["unknownEdge", { path: "steps[0].show.edge", edgeCount: 2 }, createLessonWithStep({ show: { edge: 2 } })],
    [
      "missingRange",
      { path: "steps[0].choices[0]" },
      createLessonWithStep({ choices: [{ text: "a" }, { text: "b" }] }),
    ],
    [
      "unknownType",
      { path: "steps[0].allow.add", type: "marge" },
      createLessonWithStep({ allow: { add: ["marge"] } }, 1),
    ],
    [
      "invalidSolution",
      { violation: { code: "lessons.designSettingChanged" } },
      createLessonWithStep({ solution: { ...draft.design, seed: 5 } }, 1),
    ],
    ["fileTooLarge", { maxMb: 1 }, { ...draft, summary: "x".repeat(1_000_000) }],
  ])("is rejected with %s %j", async (key, params, lesson) => {
    await expect(Promise.try(parseLesson, JSON.stringify(lesson))).rejects.toMatchObject({
      detail: { code: `lessons.${key}`, params },
    });
  });

  test.each([
    [{ ...draft, title: undefined }, /title.* is missing/],
    [createLessonWithStep({ type: "quiz" }), /steps\[0\]\.type.*question.* or .*challenge/],
    [createLessonWithStep({ figure: "sum(count)" }), "must be written as sum(component, key)."],
  ])("is rejected with a text that names the valid form (%#)", (lesson, expectedText) => {
    expect(() => parseLesson(JSON.stringify(lesson))).toThrow(expectedText);
  });

  test("the example in docs/lessons.md runs, and that page lists every metric and lesson", () => {
    const documentation = readFileSync(new URL("../../../../docs/lessons.md", import.meta.url), "utf8");
    const { design, steps } = parseLesson(/```json(.*?)```/s.exec(documentation)[1]);
    expect(evaluateQuestion(steps[0], runDesign(design))).toEqual({
      right: 1,
      explanation: "They got **0, 50 and 50**.",
      metricValues: { "loads(sum)": { items: ["0", "50", "50"], omittedCount: 0 } },
    });
    for (const name of Object.keys(METRICS)) expect(documentation).toContain(`\`${name}(`);
    for (const { id } of LESSONS) expect(documentation).toContain(`| \`${id}\` `);
  });

  test("is serialized without imported config", () => {
    const design = { ...draft.design, imported: { format: "flux", source: "password: hunter2" } };
    expect(formatLesson({ ...createLessonWithStep({ design, solution: design }, 1), design })).not.toContain("hunter2");
  });

  test("reports that no choice matches, and accepts any string as a key", () => {
    const report = runDesign(getLesson("direct").design);
    const question = { ...getLesson("direct").steps[0], choices: [{ text: "1", is: 1 }] };
    expect(evaluateQuestion(question, report)).toMatchObject({
      right: -1,
      noMatch: { code: "lessons.noMatchingChoice", params: { value: "6" } },
    });
    const text = "{holders(desks, constructor)} {sum(desks, ann)} {a}";
    expect(interpolateMetrics(text, evaluatePlaceholders(text, report))).toBe("0 1 {a}");
  });
});
