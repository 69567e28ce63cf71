import { readFileSync } from "node:fs";
import { LESSONS } from "@tuplescope/lessons/course";
import { formatSubmission } from "@tuplescope/lessons/submissions";
import { expect, test } from "vitest";
import { createRepository, readCodeBlocks, readCommands } from "./fixtures/shell";

const EXAMPLE_PATH = "examples/word-count.tuplescope.json";
const EXAMPLE_FILES = { [EXAMPLE_PATH]: readFileSync(new URL(`../../${EXAMPLE_PATH}`, import.meta.url), "utf8") };

test("the learner's guide prints the thread of each word", () => {
  const [startCommand, consoleCommand, ...otherCommands] = readCommands("guides/learn.md");
  expect([startCommand, otherCommands]).toEqual(["npm start", []]);
  expect(createRepository(EXAMPLE_FILES).runShell(consoleCommand).stdout).toContain("count-executor[2, 3]");
});

test("the teacher's guide opens a room, sets and marks homework, and exports a demo", async () => {
  const lesson = LESSONS.find(({ id }) => id === "keys-and-tasks");
  const answers = lesson.steps.map(({ solution }) => ({ design: solution }));
  const { runShell, serveBriefly, readFile } = createRepository({
    ...EXAMPLE_FILES,
    "week-3.lesson.json": readCodeBlocks("lessons.md", "json")[0],
    "submissions/ada.submission.json": formatSubmission(lesson, "Ada", answers),
  });
  const [roomCommand, ...commands] = readCommands("guides/teach.md");

  expect(await serveBriefly(`${roomCommand} --port 0 --room-host 127.0.0.1 --room-port 0`)).toContain("http://");
  for (const command of commands) expect(runShell(command), command).toMatchObject({ status: 0 });
  expect(readFile("homework.html")).toContain('"builtInLessonId":"keys-and-tasks"');
  expect(readFile("marks.csv")).toMatch(/^Ada,.*,graded,.*,solved/m);
  expect(readFile("demo.html")).toContain('"controls":["grouping=split:count","tasks=count"]');
});
