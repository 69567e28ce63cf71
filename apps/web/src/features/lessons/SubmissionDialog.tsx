import type { Lesson } from "@tuplescope/lessons/lessons";
import { MAX_STUDENT_NAME_LENGTH } from "@tuplescope/lessons/submissions";
import { useState } from "react";
import { Dialog } from "../../ui/dialogs/Dialog";
import { closeDialog } from "../../ui/dialogs/store";
import { SubmitButton } from "../../ui/forms/SubmitButton";
import { TextField } from "../../ui/forms/TextField";
import { runAndReportErrors, showNotification } from "../../ui/notifications/notify";
import { lessonFeatureMessages, submissionTexts as texts } from "./messages";
import { getProgress, type StepProgress } from "./progress";
import { FormattedText } from "./step-components";
import { saveSubmissionFile } from "./submission";

function describeAnswer(step: Lesson["steps"][number], progress: StepProgress): string {
  const { firstGuess, attempt, isFinished, hasSeenSolution } = progress;
  if (step.type === "question") {
    if (firstGuess === undefined) return texts.noGuess();
    return firstGuess === null ? texts.lateGuess() : texts.firstGuess({ choice: step.choices[firstGuess]!.text });
  }
  if (attempt === undefined) return texts.noAttempt();
  if (!isFinished) return texts.latestAttempt();
  return hasSeenSolution ? texts.solvedAfterSolution() : texts.solved();
}

export function SubmissionDialog({ lesson }: { lesson: Lesson }) {
  const [name, setName] = useState("");
  const saveSubmission = (studentName: string) => {
    if (!studentName.trim()) return;
    saveSubmissionFile(lesson, studentName);
    closeDialog();
    showNotification(lessonFeatureMessages.submissionSaved());
  };
  return (
    <Dialog title={texts.title()} size="md">
      <div className="stack">
        <TextField
          label={texts.name()}
          value={name}
          maxLength={MAX_STUDENT_NAME_LENGTH}
          commitDelayMs={0}
          data-autofocus
          onChange={setName}
          onEnter={(text) => runAndReportErrors(() => saveSubmission(text))}
        />
        <ol className="submission-answers">
          {getProgress(lesson).map((progress, stepIndex) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the index identifies a step
            <li key={stepIndex}>
              <FormattedText text={describeAnswer(lesson.steps[stepIndex]!, progress)} />
            </li>
          ))}
        </ol>
        <p className="muted">{texts.contents()}</p>
      </div>
      <div className="dialog-footer">
        <SubmitButton disabled={!name.trim()} onClick={() => saveSubmission(name)}>
          {texts.save()}
        </SubmitButton>
      </div>
    </Dialog>
  );
}
