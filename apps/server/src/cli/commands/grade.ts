import { stat } from "node:fs/promises";
import { getErrorMessage, InputError } from "@tuplescope/core";
import { Grader, parseSubmission } from "@tuplescope/lessons/submissions";
import type { Command } from "commander";
import pLimit from "p-limit";
import type { InstallPaths } from "../../app";
import { readTextFile, withFileContext } from "../input/files";
import { formatGradeTable, type GradeRow } from "../lessons/grade-table";
import { readLesson } from "../lessons/lesson-files";
import { createTimeoutOption, LessonRunner } from "../lessons/lesson-runner";
import { lessonCliMessages as messages } from "../lessons/messages";
import { createProgressLine, printWarning } from "../output/terminal";

/** Independent of the core count: a stuck script occupies its process for a fixed time, and other runs are short. */
const CONCURRENCY = 4;

/** Never rejects: any failure becomes the row's note. */
async function gradeFile(path: string, grader: Grader): Promise<GradeRow> {
  let name = "";
  try {
    // A pipe or a device from a student's archive could be read forever.
    if (!(await withFileContext(path, () => stat(path))).isFile()) throw new InputError(messages.notRegularFile());
    const submission = parseSubmission(await readTextFile(path));
    name = submission.name;
    return { path, name, ...(await grader.gradeSubmission(submission)) };
  } catch (error) {
    return { path, name, notes: [getErrorMessage(error)] };
  }
}

async function gradeFiles(paths: string[], grader: Grader): Promise<GradeRow[]> {
  const progress = createProgressLine();
  let doneCount = 0;
  const rows = await pLimit(CONCURRENCY).map(paths, async (path) => {
    const row = await gradeFile(path, grader);
    progress.show(messages.gradingProgress({ doneCount: ++doneCount, count: paths.length }));
    return row;
  });
  progress.clear();
  return rows;
}

export function addGradeCommand(program: Command, { runEntry }: InstallPaths): void {
  program
    .command("grade")
    .description("run students' submissions again under a lesson's rules, and print a CSV with a row for each")
    .argument("<LESSON>", "a lesson file, or the id of a built-in lesson")
    .argument("<SUBMISSION...>", "the files that students saved with Hand in; their guesses are self-reported")
    .addOption(createTimeoutOption())
    .action(async (lessonPath: string, paths: string[], { timeout }: { timeout: number }) => {
      const lesson = await readLesson(lessonPath);
      await using runner = new LessonRunner(runEntry, lesson, timeout);
      const rows = await gradeFiles(paths, await Grader.create(lesson, runner.runDesign));
      process.stdout.write(formatGradeTable(rows, lesson));
      const rejectedCount = rows.filter(({ marks }) => !marks).length;
      if (rejectedCount > 0) printWarning(messages.filesRejected({ rejectedCount, count: rows.length }));
    });
}
