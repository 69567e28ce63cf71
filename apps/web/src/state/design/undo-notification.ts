import type { Message } from "@tuplescope/core";
import { flushDrafts } from "../../ui/forms/drafts";
import { notificationTexts } from "../../ui/notifications/messages";
import { showNotification } from "../../ui/notifications/notify";
import { undo, useDesign } from "./store";

/** Shows `message` with an action that undoes the latest edit. It closes at the next change of the design. */
export function showUndoNotification(message: Message): void {
  const { design: editedDesign, undoStack } = useDesign.getState();
  const undoEdit = () => {
    // A draft that the click commits is a further undo step.
    flushDrafts();
    while (useDesign.getState().undoStack.includes(undoStack.at(-1)!)) undo();
  };
  const closeNotification = showNotification(message, "info", { label: notificationTexts.undo(), run: undoEdit });
  const unsubscribe = useDesign.subscribe(({ design }) => {
    if (design === editedDesign) return;
    closeNotification();
    unsubscribe();
  });
}
