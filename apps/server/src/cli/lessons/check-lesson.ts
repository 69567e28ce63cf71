import { formatMessage } from "@tuplescope/core";
import { checkMessages, checkStep } from "@tuplescope/lessons/lessons";
import { escapeControlCharacters } from "../output/terminal";
import { readLesson } from "./lesson-files";
import { LessonRunner } from "./lesson-runner";

/** Plays every step of the lesson at `path`, and prints a line for each. Returns false if any has an error. */
export async function checkLesson(path: string, runEntry: URL, timeoutSecs: number): Promise<boolean> {
  const lesson = await readLesson(path);
  await using runner = new LessonRunner(runEntry, lesson, timeoutSecs);
  const severities = new Set<string>();
  for (const stepIndex of lesson.steps.keys()) {
    const { severity, message: cause } = await checkStep(lesson, stepIndex, runner.runDesign);
    const text = formatMessage(checkMessages.inStep({ stepNumber: stepIndex + 1, cause }));
    console.log(escapeControlCharacters(`${severity}: ${text}`));
    severities.add(severity);
  }
  if (severities.values().every((severity) => severity === "ok")) console.log("No problems.");
  return !severities.has("error");
}
