import { Checkbox } from "@mantine/core";
import { isSameDesign, stripImportMetadata } from "@tuplescope/topology";
import { useState } from "react";
import { useDesign } from "../../state/design/store";
import { Dialog } from "../../ui/dialogs/Dialog";
import { closeDialog } from "../../ui/dialogs/store";
import { SubmitButton } from "../../ui/forms/SubmitButton";
import { useLesson } from "../lessons/store";
import { publishingTexts as texts } from "./messages";
import { saveDesignPage, saveLessonPage } from "./save-page";
import { usePublicationForm } from "./use-publication-form";

export default function PageDialog() {
  const design = useDesign((state) => state.design);
  const lesson = useLesson((state) => state.activeStep?.lesson);
  const { fields, viewOptions, includesData, includesRecordedKeys, isComplete } = usePublicationForm(design);
  const [includesSource, setIncludesSource] = useState(false);
  return (
    <Dialog title={texts.pageTitle()}>
      <div className="stack">
        {lesson && (
          <div className="callout">
            <p>{texts.lessonContent()}</p>
            <SubmitButton className="start" onClick={() => saveLessonPage(lesson).then(closeDialog)}>
              {texts.saveLessonPage()}
            </SubmitButton>
          </div>
        )}
        <p>{texts.pageContent()}</p>
        {fields}
        {!isSameDesign(design, stripImportMetadata(design)) && (
          <Checkbox
            label={texts.includesSource()}
            description={texts.sourceWarning()}
            checked={includesSource}
            onChange={({ target }) => setIncludesSource(target.checked)}
          />
        )}
      </div>
      <div className="dialog-footer">
        <SubmitButton
          variant={lesson ? "default" : "filled"}
          disabled={!isComplete}
          onClick={() =>
            saveDesignPage(design, { ...viewOptions, includesData, includesSource, includesRecordedKeys }).then(
              closeDialog,
            )
          }
        >
          {texts.savePage()}
        </SubmitButton>
      </div>
    </Dialog>
  );
}
