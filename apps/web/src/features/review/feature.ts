import { hasComponents } from "../../state/design/store";
import type { Feature } from "../../state/registry/features";
import { createDialogOpener } from "../../ui/dialogs/lazy-dialog";
import { pinBaseline } from "./baseline";
import { reviewTexts as texts } from "./messages";

export const reviewFeature: Feature = {
  commands: [
    {
      id: "report",
      group: "share",
      label: texts.reportCommand(),
      isEnabled: hasComponents,
      run: createDialogOpener(() => import("./ReportDialog")),
    },
    { id: "pin-baseline", group: "run", label: texts.pinCommand(), isEnabled: hasComponents, run: pinBaseline },
  ],
};
