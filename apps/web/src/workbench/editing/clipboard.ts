import { InputError } from "@tuplescope/core";
import { type Design, extractSelection, formatDesign, insertFragment, parseDesign } from "@tuplescope/topology";
import { editDesign, getCurrentDesign } from "../../state/design/store";
import { applyViewLayout } from "../../state/design/view-layout";
import { fillMissingPositions } from "../../state/layout/auto-layout";
import { findFreeOffset } from "../../state/layout/node-placement";
import { dispatchToFeatures } from "../../state/registry/features";
import { setSelection, useUi } from "../../state/view/store";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { copyText } from "../../ui/platform/transfer";
import { revealSelection } from "../viewport/viewport";
import { removeSelection } from "./actions";
import { editingMessages } from "./messages";

const getDisplayedDesign = () => applyViewLayout(getCurrentDesign());
const extractSelectedFragment = () => extractSelection(getDisplayedDesign(), useUi.getState().selection);

/** Inserts `fragment` at its own position if that is free, and otherwise below, so that it covers nothing. */
function insertWithOffset(fragment: Design): void {
  const result = insertFragment(getDisplayedDesign(), fragment, findFreeOffset(fragment));
  if (editDesign(() => result.design)) setSelection(result.selection);
  revealSelection();
}

/** Copies the selection in the design file format, so that it can be pasted into another tab or a text editor. */
export function copySelection(): void {
  copyText(formatDesign(extractSelectedFragment()));
}

export function cutSelection(): void {
  copySelection();
  removeSelection();
}

export function duplicateSelection(): void {
  insertWithOffset(extractSelectedFragment());
}

/** Inserts `text` if it is a design, and otherwise dispatches it to the features. Errors become notifications. */
export async function pasteText(text: string): Promise<void> {
  await runAndReportErrors(async () => {
    if (/^\s*\{/.test(text) && text.includes('"components"'))
      return insertWithOffset(await fillMissingPositions(parseDesign(text)));
    if (!(await dispatchToFeatures((feature) => feature.openText?.(text))))
      throw new InputError(editingMessages.unknownClipboardText());
  }, editingMessages.pasteFailed);
}
