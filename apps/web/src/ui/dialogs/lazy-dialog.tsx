import type { ComponentType } from "react";
import { closeDialog, openDialog, useDialog } from "./store";

/**
 * Opens a dialog whose module is loaded on demand. `React.lazy` would delay rendering by 300 ms, which drops the first
 * keystrokes.
 */
export async function loadDialog<Props extends object>(
  modulePromise: Promise<{ default: ComponentType<Props> }>,
  props: Props,
) {
  // An open placeholder dialog disables shortcuts while the module loads.
  const placeholder = <span hidden />;
  openDialog(placeholder);
  const { default: View } = await modulePromise.catch((error) => {
    closeDialog();
    throw error;
  });
  if (useDialog.getState().dialog === placeholder) openDialog(<View key={performance.now()} {...props} />);
}

/** Returns a command handler that calls `loadDialog` with the result of `importModule`. */
export function createDialogOpener(importModule: () => Promise<{ default: ComponentType }>): () => Promise<void> {
  return () => loadDialog(importModule(), {});
}
