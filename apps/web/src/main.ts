import { loadLanguage } from "./ui/language/load-language";
import { preparePlatform } from "./ui/platform/prepare-platform";

void preparePlatform()
  .then(loadLanguage)
  .then(() => import("./app"))
  .then(({ startApp }) => startApp());
