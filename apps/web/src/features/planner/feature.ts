import { hasComponents } from "../../state/design/store";
import type { Feature } from "../../state/registry/features";
import { createDialogOpener } from "../../ui/dialogs/lazy-dialog";
import { plannerLabels } from "./messages";

export const plannerFeature: Feature = {
  commands: [
    {
      id: "plan",
      group: "run",
      label: plannerLabels.command(),
      description: plannerLabels.description(),
      isEnabled: hasComponents,
      run: createDialogOpener(() => import("./PlanDialog")),
    },
  ],
};
