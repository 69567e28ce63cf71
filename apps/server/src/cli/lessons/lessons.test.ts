import { LESSONS } from "@tuplescope/lessons/course";
import { formatLesson } from "@tuplescope/lessons/lessons";
import { formatSubmission } from "@tuplescope/lessons/submissions";
import { setGrouping, updateComponent } from "@tuplescope/topology";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { createTempDirectory, createTempFile, runCli } from "../../testing";

const withScript = (design, code) => updateComponent(design, "work", { config: { code, streams: {} } });

// Global grouping leaves 2 of the 3 tasks idle. An even shuffle of 12 tuples leaves none.
const design = withScript(
  {
    loadAwareShuffle: false,
    components: [
      { id: "numbers", type: "numbers", config: { to: 12 } },
      { id: "work", type: "script", executors: 3 },
    ],
    edges: [{ from: "numbers", to: "work", grouping: "global" }],
  },
  "function execute() {}",
);
const solution = setGrouping(design, 0, "shuffle");
const question = {
  type: "question",
  text: "How many tasks are idle?",
  figure: "idle(work)",
  choices: [
    { text: "None", is: 0 },
    { text: "Two", is: 2 },
  ],
  explanation: "{loads(work)}",
};
const challenge = {
  type: "challenge",
  text: "Use every task.",
  allow: { edges: "groupings", components: [{ id: "work", settings: ["config"] }] },
  goals: [{ text: "No task is idle", figure: "idle(work)", is: 0 }],
  explanation: "{loads(work)}",
  solution,
};
const lesson = { id: "idle", title: "Idle tasks", design, steps: [question, challenge] };

const createLessonFile = (overrides = {}) => createTempFile("week 3.json", formatLesson({ ...lesson, ...overrides }));

async function gradeTexts(texts, lessonPath = createLessonFile(), ...args) {
  const paths = texts.map((text) => createTempFile("submission.json", text));
  const { code, stdout } = await runCli("grade", lessonPath, ...paths, ...args);
  expect(code).toBe(0);
  return parse(stdout, { columns: true, bom: true });
}

const expectRow = (step_1, step_2, note = "") =>
  expect.objectContaining({ status: "graded", step_1, step_2, notes: note ? expect.stringContaining(note) : "" });

test("grade runs each design under the lesson's rules, and trusts no result in a file", async () => {
  const formatAnswers = (guess, design) => formatSubmission(lesson, "Ann", [{ guess }, { design }]);
  const rows = await gradeTexts(
    [
      formatAnswers(1, solution),
      formatAnswers(0, design).replace('"design":', '"isSolved": true, "mark": "solved", "design":'),
      formatAnswers(7, updateComponent(design, "work", { executors: 1 })),
      formatAnswers(undefined, undefined),
      formatAnswers(1, { components: 3 }),
      formatAnswers(1, withScript(solution, "function execute() { /^(a+)+$/.test('a'.repeat(60) + 'b'); }")),
      formatAnswers(1, withScript(solution, "function execute() { /* after the stuck one */ }")),
    ],
    createLessonFile(),
    "--timeout",
    "600",
  );
  expect(rows).toEqual([
    expectRow("right", "solved"),
    expectRow("wrong", "unsolved", "idle(work) came to 2"),
    expectRow("wrong", "unsolved", "has to stay as it was"),
    expectRow("missing", "missing"),
    expectRow("right", "unsolved", "The design cannot be read."),
    expectRow("right", "unsolved", "endless loop"),
    expectRow("right", "solved"),
  ]);
  expect(rows[0]).toMatchObject({ guesses_right: "1", questions: "1", challenges_solved: "1", challenges: "1" });
});

test("grade ends a run at the timeout", async () => {
  const challengeLesson = { ...lesson, steps: [challenge] };
  const attempt = withScript(solution, "function execute() { for (;;); }");
  const submission = formatSubmission(challengeLesson, "Ann", [{ design: attempt }]);
  const [row] = await gradeTexts([submission], createLessonFile(challengeLesson), "--timeout", "1");
  expect(row).toMatchObject({ step_1: "unsolved", notes: expect.stringContaining("within 1 second") });
});

test("grade gives each unusable file a row with the reason", async () => {
  const reasonsByText = new Map([
    ["", "empty"],
    ['{"submission": ', "line 1"],
    ["[".repeat(100_000), "nest"],
    [formatLesson(lesson), "not a submission"],
    ['{"version": 2, "submission": {}}', "newer Tuplescope"],
    [formatSubmission({ ...lesson, id: "other" }, "Ann", []), 'for the lesson "other"'],
    [formatSubmission({ ...lesson, stopAfter: 3 }, "Ann", []), "none of its steps"],
  ]);
  const directory = createTempDirectory();
  const rows = await gradeTexts([...reasonsByText.keys()], undefined, directory, `${directory}/missing.json`);
  expect(rows.map(({ status, notes }) => [status, notes])).toEqual(
    [...reasonsByText.values(), "not a regular file", "no such file"].map((reason) => [
      "rejected",
      expect.stringContaining(reason),
    ]),
  );
});

test("grade matches answers to the steps of a revised lesson", async () => {
  const submission = formatSubmission(lesson, "Ann", [{ guess: 1 }, { design: solution }]);
  const steps = [
    { ...challenge, text: "Reworded" },
    { ...question, figure: "crossed(work)" },
  ];
  expect(await gradeTexts([submission], createLessonFile({ steps }))).toEqual([
    expectRow("solved", "missing", "1 answer is for another revision"),
  ]);
});

test("names stay text in a spreadsheet and a terminal, and a built-in lesson is named by its id", async () => {
  const names = ["=1+1", " @A1", "007", "1e5", 'O\'Neil, "Al"', "李雷", "a\n\x1b[2J"];
  const rows = await gradeTexts(
    names.map((name) => formatSubmission(LESSONS[0], name, [])),
    LESSONS[0].id,
  );
  expect(rows.map(({ name }) => name)).toEqual([
    "'=1+1",
    "'@A1",
    "'007",
    "'1e5",
    'O\'Neil, "Al"',
    "李雷",
    "a\\x0a\\x1b[2J",
  ]);
});

test("check plays each step of a lesson", async () => {
  expect(await runCli("check", createLessonFile())).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^ok: Step 1: The right choice is "Two".\nok: Step 2: .*\nNo problems.\n$/),
  });
  const steps = [
    { ...question, figure: "executed(work)" },
    { ...question, figure: "sum(work, totl)" },
    { ...challenge, solution: design },
    { ...challenge, solution: undefined },
    { ...challenge, design: solution },
  ];
  const { code, stdout } = await runCli("check", createLessonFile({ steps }));
  expect(code).toBe(1);
  expect(stdout.trim().split("\n")).toEqual(
    [
      /^error: Step 1: None of the choices fits: executed\(work\) came to 12/,
      /^error: Step 2: .*no task of work holds "totl"/,
      /^error: Step 3: The solution does not pass/,
      /^warning: Step 4: .*no solution/,
      /^error: Step 5: The challenge is already solved/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});
