import { findSyntaxError } from "@tuplescope/components/script-analysis";
import { formatMessage } from "@tuplescope/core";
import { describeProblem, findProblems, resolveTopology } from "@tuplescope/topology";
import type { Command } from "commander";
import type { InstallPaths } from "../../app";
import { addInputOptions, bindInputs, type InputOptions } from "../input/data-inputs";
import { checkLesson } from "../lessons/check-lesson";
import { isLessonFile } from "../lessons/lesson-files";
import { createTimeoutOption } from "../lessons/lesson-runner";
import { escapeControlCharacters } from "../output/terminal";
import { loadDesign } from "../sources/load-design";
import { addDesignArgument, type SourceOptions } from "../sources/options";

export function addCheckCommand(program: Command, { runEntry }: InstallPaths): void {
  addInputOptions(addDesignArgument(program.command("check")))
    .description("list a design's problems or, if FILE is a lesson, play its steps; exit 1 if there is an error")
    .addOption(createTimeoutOption())
    .action(async (path: string, options: InputOptions & SourceOptions & { timeout: number }) => {
      if (await isLessonFile(path)) {
        if (!(await checkLesson(path, runEntry, options.timeout))) process.exitCode = 1;
        return;
      }
      const { design } = await bindInputs(await loadDesign(path, options), options);
      const problems = findProblems(resolveTopology(design), findSyntaxError);
      for (const problem of problems)
        console.log(escapeControlCharacters(`${problem.severity}: ${formatMessage(describeProblem(problem, design))}`));
      if (problems.length === 0) console.log("No problems.");
      if (problems[0]?.severity === "error") process.exitCode = 1;
    });
}
