import { Button, CloseButton } from "@mantine/core";
import { LESSONS } from "@tuplescope/lessons/course";
import type { Lesson } from "@tuplescope/lessons/lessons";
import { useEffect, useRef } from "react";
import { runCommand } from "../../state/commands/commands";
import { openDialog } from "../../ui/dialogs/store";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { useFittedCanvas } from "../../workbench/viewport/use-fitted-canvas";
import { Slot } from "../../workbench/widgets/Slot";
import { ChallengeStep } from "./ChallengeStep";
import { closeLesson, showStep } from "./lesson-controller";
import { lessonTexts as texts } from "./messages";
import { QuestionStep } from "./QuestionStep";
import { ShareLessonDialog } from "./ShareLessonDialog";
import { SubmissionDialog } from "./SubmissionDialog";
import { type ActiveStep, useLesson } from "./store";

interface Props {
  /** Omitted in a one-file page, where the lesson can be neither left nor shared. */
  openLesson?: ((lesson: Lesson) => Promise<void>) | undefined;
}

const navigateToStep = ({ lesson, fragment }: ActiveStep, step: number) =>
  runAndReportErrors(() => showStep(lesson, fragment, step));

const openSubmissionDialog = (lesson: Lesson) => openDialog(<SubmissionDialog lesson={lesson} />);

function NextButton({ activeStep, openLesson }: Props & { activeStep: ActiveStep }) {
  const { lesson, stepIndex } = activeStep;
  const nextLesson = LESSONS.includes(lesson) ? LESSONS[LESSONS.indexOf(lesson) + 1] : undefined;
  const buttonRef = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // The run button has been unmounted. Take focus only if no other element has it.
    if (document.activeElement === document.body) buttonRef.current?.focus({ preventScroll: true });
    buttonRef.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const [label, onClick] =
    stepIndex + 1 < lesson.steps.length
      ? [texts.nextStep(), () => navigateToStep(activeStep, stepIndex + 1)]
      : !openLesson
        ? [texts.handIn(), () => openSubmissionDialog(lesson)]
        : nextLesson
          ? [texts.nextLesson(), () => runAndReportErrors(() => openLesson(nextLesson))]
          : [texts.finish(), closeLesson];
  return (
    <Button ref={buttonRef} className="start" onClick={onClick}>
      {label}
    </Button>
  );
}

function StepPane({ activeStep, openLesson }: Props & { activeStep: ActiveStep }) {
  const { lesson, stepIndex: activeIndex } = activeStep;
  const step = lesson.steps[activeIndex]!;
  const paneRef = useRef<HTMLElement>(null);
  useEffect(() => paneRef.current?.focus(), []);

  return (
    <aside ref={paneRef} className="lesson" aria-label={texts.pane()} data-step={step.type} tabIndex={-1}>
      <header className="inspector-header">
        <div>
          <span className="caption">{step.type === "question" ? texts.question() : texts.challenge()}</span>
          <h2>{lesson.title}</h2>
        </div>
        {openLesson && <CloseButton aria-label={texts.close()} onClick={closeLesson} />}
      </header>
      {step.type === "question" ? (
        <QuestionStep question={step} activeStep={activeStep} />
      ) : (
        <ChallengeStep challenge={step} activeStep={activeStep} />
      )}
      <Slot name="LessonSection" />
      {(activeStep.answer || activeStep.challengeResult?.isSolved) && (
        <NextButton activeStep={activeStep} openLesson={openLesson} />
      )}
      <footer className="lesson-footer">
        <nav className="chips" aria-label={texts.steps()}>
          {lesson.steps.map((_, stepIndex) => (
            <button
              // biome-ignore lint/suspicious/noArrayIndexKey: the index identifies a step
              key={stepIndex}
              type="button"
              className="option"
              aria-label={texts.step({ number: stepIndex + 1 })}
              aria-pressed={stepIndex === activeIndex}
              onClick={() => navigateToStep(activeStep, stepIndex)}
            >
              {stepIndex + 1}
            </button>
          ))}
        </nav>
        <div className="row">
          {openLesson && (
            <>
              <button type="button" className="link" onClick={() => runCommand("lessons")}>
                {texts.allLessons()}
              </button>
              <button
                type="button"
                className="link"
                onClick={() => openDialog(<ShareLessonDialog activeStep={activeStep} />)}
              >
                {texts.share()}
              </button>
            </>
          )}
          <button type="button" className="link" onClick={() => openSubmissionDialog(lesson)}>
            {texts.handIn()}
          </button>
        </div>
      </footer>
    </aside>
  );
}

export function LessonPane({ openLesson }: Props) {
  const activeStep = useLesson((state) => state.activeStep);
  useFittedCanvas();
  return (
    activeStep && (
      <StepPane
        key={`${activeStep.stepIndex} ${activeStep.fragment}`}
        activeStep={activeStep}
        openLesson={openLesson}
      />
    )
  );
}
