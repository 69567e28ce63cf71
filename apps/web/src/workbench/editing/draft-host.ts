import { editRevertibly } from "../../state/design/store";
import type { DraftHost } from "../../ui/forms/field-draft";
import { showNotification } from "../../ui/notifications/notify";
import { editingMessages } from "./messages";

const MAX_QUOTED_LENGTH = 40;

/** The host of the fields that edit the design. */
export const DESIGN_DRAFT_HOST: DraftHost = {
  commitRevertibly: editRevertibly,
  reportDiscardedText(text, cause) {
    if (text.trim()) showNotification(editingMessages.textDiscarded({ text: text.slice(0, MAX_QUOTED_LENGTH), cause }));
  },
};
