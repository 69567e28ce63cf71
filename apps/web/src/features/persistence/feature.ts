import { getCurrentDesign } from "../../state/design/store";
import { saveDesignFile } from "../../state/persistence/design-file";
import { persistenceTexts } from "../../state/persistence/messages";
import { openCopy, openNewDesign } from "../../state/persistence/open";
import { openFiles } from "../../state/persistence/open-files";
import type { UngroupedCommand } from "../../state/registry/command";
import { assignGroup } from "../../state/registry/command";
import type { Feature } from "../../state/registry/features";
import { setSelection, showInspector } from "../../state/view/store";
import { createDialogOpener } from "../../ui/dialogs/lazy-dialog";
import { focusElement } from "../../ui/platform/focus";
import { openFilePicker } from "../../ui/platform/transfer";
import { NAME_INPUT_ID } from "../../workbench/inspector/input-ids";
import { isBackupFile } from "./backup-detection";
import { designCommandTexts as texts } from "./messages";

const openSavedDesigns = createDialogOpener(() => import("./saved-designs/SavedDesignsDialog"));

const designCommands: UngroupedCommand[] = [
  { id: "new", label: texts.newDesign(), run: openNewDesign },
  { id: "saved-designs", label: texts.savedDesigns(), run: openSavedDesigns },
  {
    id: "open",
    label: texts.openFile(),
    keys: ["mod+O"],
    allowInTextInput: true,
    run: async () => openFiles(await openFilePicker()),
  },
  {
    id: "save",
    label: persistenceTexts.saveAsFile(),
    keys: ["mod+S"],
    allowInTextInput: true,
    run: () => saveDesignFile(getCurrentDesign()),
  },
  {
    id: "copy-design",
    label: texts.makeCopy(),
    run: openCopy,
  },
  {
    id: "settings",
    label: texts.settings(),
    run() {
      setSelection();
      showInspector();
      focusElement(`#${NAME_INPUT_ID}`);
    },
  },
];

export const persistenceFeature: Feature = {
  commands: [
    ...assignGroup("design", designCommands),
    {
      id: "examples",
      group: "learn",
      label: texts.examples(),
      run: createDialogOpener(() => import("./examples/ExamplesDialog")),
    },
  ],
  async openFiles([file]) {
    if (!(await isBackupFile(file!))) return false;
    await (await import("./saved-designs/backup-actions")).restoreBackupFile(file!);
    await openSavedDesigns();
    return true;
  },
};
