import "../../styles";
import "../runtime/font.css";
import { InputError } from "@tuplescope/core";
import { LESSONS } from "@tuplescope/lessons/course";
import { type Lesson, parseLesson } from "@tuplescope/lessons/lessons";
import { type LessonContent, listDesignExtensions } from "@tuplescope/pages";
import { createRoot } from "react-dom/client";
import { analysisFeature } from "../../features/analysis/feature";
import { coreFeature } from "../../features/core/feature";
import { lessonsFeature } from "../../features/lessons/feature";
import { LessonPane } from "../../features/lessons/LessonPane";
import { showStep } from "../../features/lessons/lesson-controller";
import { getResumeStepIndex } from "../../features/lessons/progress";
import { resultsFeature } from "../../features/results/feature";
import { scriptsFeature } from "../../features/scripts/feature";
import { createLocalRunClient } from "../../state/local/local-run-client";
import { type Feature, features } from "../../state/registry/features";
import { connectRuns } from "../../state/run/controls";
import { setRunClient } from "../../state/run/run-client";
import { useUi } from "../../state/view/store";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { Designer } from "../../workbench/shell/Designer";
import { Root } from "../../workbench/shell/Root";
import { registerShortcuts } from "../../workbench/shell/shortcuts";
import { isExtensionLoaded, readPageContent } from "../runtime/parts";
import { lessonPageMessages } from "./messages";

const lessonRunFeature: Feature = {
  async beforeRun(design) {
    const extension = listDesignExtensions(design).find((name) => !isExtensionLoaded(name));
    if (extension) throw new InputError(lessonPageMessages.extensionOmitted({ extension }));
    return lessonsFeature.beforeRun!(design);
  },
};

function readLesson(content: LessonContent): Lesson {
  return "lesson" in content ? parseLesson(content.lesson) : LESSONS.find(({ id }) => id === content.builtInLessonId)!;
}

/** A dropped design would replace the lesson, which this page could not open again. */
function ignoreDroppedFiles(event: DragEvent): void {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Renders the workbench with the page's lesson. It saves no designs: a student's attempts are part of the progress. */
export async function startLessonPage(): Promise<void> {
  const extensionFeatures = isExtensionLoaded("sandbox") ? [scriptsFeature] : [];
  features.push(coreFeature, lessonRunFeature, ...extensionFeatures, resultsFeature, analysisFeature);
  setRunClient(createLocalRunClient(() => undefined));
  connectRuns();
  await runAndReportErrors(async () => {
    const lesson = readLesson(readPageContent<LessonContent>()!);
    document.title = lesson.title;
    await showStep(lesson, "", getResumeStepIndex(lesson));
    useUi.setState({ sidePanel: <LessonPane /> });
  });
  registerShortcuts();
  addEventListener("drop", ignoreDroppedFiles, true);
  createRoot(document.getElementById("root")!).render(
    <Root>
      <Designer />
    </Root>,
  );
}
