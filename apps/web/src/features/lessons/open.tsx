import { InputError } from "@tuplescope/core";
import { decodeText } from "@tuplescope/data";
import { LESSONS } from "@tuplescope/lessons/course";
import {
  formatLesson,
  interpolateMetrics,
  type Lesson,
  MAX_LESSON_BYTES,
  parseLesson,
} from "@tuplescope/lessons/lessons";
import { decodeLinkPayload, encodeLinkPayload } from "@tuplescope/topology";
import { useUi } from "../../state/view/store";
import { closeDialog } from "../../ui/dialogs/store";
import { LessonPane } from "./LessonPane";
import { showStep } from "./lesson-controller";
import { lessonFeatureMessages } from "./messages";
import { getResumeStepIndex, migrateProgress } from "./progress";
import { updateActiveStep } from "./store";
import { readTabStep } from "./tab-step";

/** A custom lesson is encoded in the URL fragment, to survive a reload. */
async function createFragment(lesson: Lesson): Promise<string> {
  return LESSONS.includes(lesson)
    ? `lesson=${lesson.id}`
    : `lesson-file=${await encodeLinkPayload(formatLesson(lesson))}`;
}

/** Opens `lesson` at `stepIndex`, which defaults to its first unfinished step. */
export async function openLesson(lesson: Lesson, stepIndex = getResumeStepIndex(lesson)): Promise<void> {
  migrateProgress(lesson);
  await showStep(lesson, await createFragment(lesson), stepIndex);
  closeDialog();
  useUi.setState({ sidePanel: <LessonPane openLesson={openLesson} /> });
}

export async function openLessonFile(file: File): Promise<void> {
  if (file.size > MAX_LESSON_BYTES)
    throw new InputError(lessonFeatureMessages.fileTooLarge({ maxMb: MAX_LESSON_BYTES / 1e6 }));
  await openLesson(parseLesson(decodeText(new Uint8Array(await file.arrayBuffer()))));
}

export async function openLessonLink(fragment: URLSearchParams): Promise<void> {
  const [id, encodedLesson] = [fragment.get("lesson"), fragment.get("lesson-file")];
  const lesson =
    encodedLesson === null
      ? LESSONS.find((builtInLesson) => builtInLesson.id === id)
      : parseLesson(await decodeLinkPayload(encodedLesson));
  if (!lesson) throw new InputError(lessonFeatureMessages.unknownLesson({ id: id! }));
  const linkedStepIndex = Number(fragment.get("step")) - 1;
  if (lesson.steps[linkedStepIndex]) return openLesson(lesson, linkedStepIndex);
  const { stepIndex, prediction, answer } = readTabStep(await createFragment(lesson)) ?? {};
  await openLesson(lesson, stepIndex);
  // The language may have changed since the answer was stored.
  if (answer?.metricValues)
    answer.explanation = interpolateMetrics(lesson.steps[stepIndex!]!.explanation, answer.metricValues);
  updateActiveStep({ prediction, answer });
}
