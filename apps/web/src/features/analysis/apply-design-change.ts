import type { Message } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { editDesign, getCurrentDesign } from "../../state/design/store";
import { showUndoNotification } from "../../state/design/undo-notification";
import { closeDialog } from "../../ui/dialogs/store";
import { fitView } from "../../workbench/viewport/viewport";

/** Applies a variant or a fix as one undoable edit, and shows `successMessage` with an Undo action. */
export function applyDesignChange(transformDesign: (design: Design) => Design, successMessage: Message): void {
  const previousDesign = getCurrentDesign();
  closeDialog();
  if (!editDesign(transformDesign)) return;
  showUndoNotification(successMessage);
  if (getCurrentDesign().components.length > previousDesign.components.length) setTimeout(fitView, 50);
}
