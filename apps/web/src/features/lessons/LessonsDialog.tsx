import { Button, UnstyledButton } from "@mantine/core";
import { COURSE, LESSONS } from "@tuplescope/lessons/course";
import { draftLesson, type Lesson } from "@tuplescope/lessons/lessons";
import { type MouseEvent, useReducer } from "react";
import { getCurrentDesign } from "../../state/design/store";
import { describeOpenFailure } from "../../state/persistence/open-files";
import { prepareForSharing } from "../../state/registry/features";
import { Dialog } from "../../ui/dialogs/Dialog";
import { runAndReportErrors, showNotification } from "../../ui/notifications/notify";
import { openFilePicker } from "../../ui/platform/transfer";
import { Section } from "../../ui/Section";
import { saveLessonFile } from "./lesson-file";
import { lessonFeatureMessages, lessonListTexts as texts } from "./messages";
import { openLesson, openLessonFile } from "./open";
import { canRestoreProgress, clearProgress, countFinishedSteps, hasProgress, restoreProgress } from "./progress";
import { StatusIcon } from "./step-components";

const isFinished = (lesson: Lesson) => countFinishedSteps(lesson) === lesson.steps.length;

async function saveDraft(): Promise<void> {
  saveLessonFile(draftLesson(await prepareForSharing(getCurrentDesign())));
  showNotification(lessonFeatureMessages.draftSaved());
}

async function chooseLessonFile(): Promise<void> {
  const [file] = await openFilePicker({ accept: ".json" });
  if (file) await runAndReportErrors(() => openLessonFile(file), describeOpenFailure(file));
}

function LessonCard({ lesson }: { lesson: Lesson }) {
  const finishedCount = countFinishedSteps(lesson);
  return (
    <UnstyledButton className="choice lesson-card" onClick={() => runAndReportErrors(() => openLesson(lesson))}>
      <b>
        {LESSONS.indexOf(lesson) + 1}. {lesson.title}
        {isFinished(lesson) ? (
          <StatusIcon passed label={texts.finished()} />
        ) : (
          finishedCount > 0 && <span className="muted">{`${finishedCount}/${lesson.steps.length}`}</span>
        )}
      </b>
      <span className="muted">{lesson.summary}</span>
    </UnstyledButton>
  );
}

function ProgressSummary({ onChange }: { onChange(): void }) {
  const createButton = (label: string, changeProgress: () => void) => {
    const handleClick = ({ detail: clickCount }: MouseEvent) => {
      // The other button replaces this one after the first click of a double click.
      if (clickCount > 1) return;
      changeProgress();
      onChange();
    };
    return (
      <button type="button" className="link" onClick={handleClick}>
        {label}
      </button>
    );
  };
  const counts = { finishedCount: LESSONS.filter(isFinished).length, lessonCount: LESSONS.length };
  const summary = hasProgress()
    ? texts.finishedCount(counts)
    : canRestoreProgress()
      ? texts.forgotten()
      : texts.intro();
  return (
    <span className="muted lesson-progress-summary">
      <span role="status">{summary}</span>
      {hasProgress() && createButton(texts.forget(), clearProgress)}
      {canRestoreProgress() && createButton(texts.undoForget(), restoreProgress)}
    </span>
  );
}

export default function LessonsDialog() {
  const [, forceRender] = useReducer((count: number) => count + 1, 0);
  return (
    <Dialog title={texts.title()} size="62rem">
      {COURSE.map(({ title, lessons }) => (
        <Section key={title} title={title}>
          <div className="cards lesson-cards">
            {lessons.map((lesson) => (
              <LessonCard key={lesson.id} lesson={lesson} />
            ))}
          </div>
        </Section>
      ))}
      <div className="dialog-footer lesson-cards-footer">
        <ProgressSummary onChange={forceRender} />
        <Button variant="default" onClick={chooseLessonFile}>
          {texts.openFile()}
        </Button>
        <Button variant="default" onClick={() => runAndReportErrors(saveDraft, lessonFeatureMessages.draftFailed)}>
          {texts.draft()}
        </Button>
      </div>
    </Dialog>
  );
}
