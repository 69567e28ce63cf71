import { hasComponents } from "../../state/design/store";
import { assignGroup } from "../../state/registry/command";
import type { Feature } from "../../state/registry/features";
import { createDialogOpener } from "../../ui/dialogs/lazy-dialog";
import { publishingCommandTexts as texts } from "./menu/messages";

export const publishingFeature: Feature = {
  commands: assignGroup("share", [
    {
      id: "web-page",
      label: texts.page(),
      isEnabled: hasComponents,
      run: createDialogOpener(() => import("./PageDialog")),
    },
    {
      id: "embed",
      label: texts.embed(),
      isEnabled: hasComponents,
      run: createDialogOpener(() => import("./EmbedDialog")),
    },
  ]),
};
