import { applyTranslation } from "../../ui/language/apply-translation";
import { preparePlatform } from "../../ui/platform/prepare-platform";
import { getLoadedTranslation } from "../runtime/parts";

void preparePlatform()
  .then(() => applyTranslation(getLoadedTranslation()))
  .then(() => import("./start"))
  .then(({ startLessonPage }) => startLessonPage());
