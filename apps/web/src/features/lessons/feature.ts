import { detectFileKind } from "../../state/persistence/file-kind";
import type { Feature } from "../../state/registry/features";
import { createDialogOpener } from "../../ui/dialogs/lazy-dialog";
import { lessonCommandTexts } from "./menu/messages";
import { useLesson } from "./store";

const importOpenModule = () => import("./open");

export const lessonsFeature: Feature = {
  commands: [
    {
      id: "lessons",
      group: "learn",
      label: lessonCommandTexts.lessons(),
      run: createDialogOpener(() => import("./LessonsDialog")),
    },
  ],
  async openFiles([file]) {
    if ((await detectFileKind(file!)) !== "lesson") return false;
    await (await importOpenModule()).openLessonFile(file!);
    return true;
  },
  async openFragment(fragment) {
    if (!fragment.has("lesson") && !fragment.has("lesson-file")) return false;
    await (await importOpenModule()).openLessonLink(fragment);
    return true;
  },
  async beforeRun() {
    const tupleLimit = useLesson.getState().activeStep?.lesson.stopAfter;
    return tupleLimit ? { bound: tupleLimit } : {};
  },
};
