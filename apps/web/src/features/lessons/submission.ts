import type { Lesson } from "@tuplescope/lessons/lessons";
import { type Answer, formatSubmission } from "@tuplescope/lessons/submissions";
import { downloadFile } from "../../ui/platform/transfer";
import { getProgress } from "./progress";

/** Returns the student's answer to each step. It needs neither a server nor storage. */
function collectAnswers(lesson: Lesson): Answer[] {
  return getProgress(lesson).map(({ firstGuess, attempt, hasSeenSolution }) => ({
    guess: firstGuess ?? undefined,
    design: attempt,
    sawSolution: hasSeenSolution,
  }));
}

export function saveSubmissionFile(lesson: Lesson, name: string): void {
  const text = formatSubmission(lesson, name, collectAnswers(lesson));
  downloadFile(`${lesson.id}-${name.trim()}.submission.json`, text, "application/json");
}
