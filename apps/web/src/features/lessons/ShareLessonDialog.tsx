import { Button } from "@mantine/core";
import type { Message } from "@tuplescope/core";
import { formatMessage, getErrorMessage } from "@tuplescope/core";
import { LESSONS } from "@tuplescope/lessons/course";
import { formatLesson } from "@tuplescope/lessons/lessons";
import { parseJson } from "@tuplescope/topology";
import { useEffect, useState } from "react";
import { persistenceTexts } from "../../state/persistence/messages";
import { Dialog } from "../../ui/dialogs/Dialog";
import { createLinkFragment } from "../sharing/link";
import { sharingMessages } from "../sharing/messages";
import { ShareLink } from "../sharing/ShareLink";
import { saveLessonFile } from "./lesson-file";
import { shareLessonTexts as texts } from "./messages";
import type { ActiveStep } from "./store";

export function ShareLessonDialog({ activeStep: { lesson, fragment } }: { activeStep: ActiveStep }) {
  const isBuiltIn = LESSONS.includes(lesson);
  const [result, setResult] = useState<{ fragment?: string; errorMessage?: Message }>({});
  useEffect(() => {
    if (isBuiltIn) return setResult({ fragment });
    createLinkFragment("lesson-file", parseJson(formatLesson(lesson))).then(
      (fileFragment) => setResult({ fragment: fileFragment }),
      (error) => setResult({ errorMessage: getErrorMessage(error) }),
    );
  }, [isBuiltIn, lesson, fragment]);

  return (
    <Dialog title={texts.title()}>
      <div className="stack">
        <p>{isBuiltIn ? texts.builtInLink() : texts.customLink()} </p>
        {result.fragment && <ShareLink fragment={result.fragment} />}
        {result.errorMessage && (
          <p role="alert">{formatMessage(sharingMessages.sendFileInstead({ cause: result.errorMessage }))}</p>
        )}
      </div>
      <div className="dialog-footer">
        <Button variant="default" onClick={() => saveLessonFile(lesson)}>
          {persistenceTexts.saveAsFile()}
        </Button>
      </div>
    </Dialog>
  );
}
