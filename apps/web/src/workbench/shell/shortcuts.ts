import { getHotkeyHandler } from "@mantine/hooks";
import { isCommandEnabled, listCommands, runCommand } from "../../state/commands/commands";
import type { Command } from "../../state/registry/command";
import { useUi } from "../../state/view/store";
import { isDialogOpen } from "../../ui/dialogs/store";
import { isCompositionKey } from "../../ui/platform/composition";
import { pasteText } from "../editing/clipboard";
import { hasSelectionFocus, isWithin, TEXT_INPUT_SELECTOR, trackSelectionFocus } from "./selection-focus";

/** Adds the Shift variant of a digit or symbol, because the keyboard layout determines whether it requires Shift. */
const addShiftVariant = (keys: string) => (/^([^a-z]|\[plus])$/i.test(keys) ? [keys, `shift+${keys}`] : keys);

function shouldHandleShortcut(command: Command, event: KeyboardEvent): boolean {
  // The Escape event that closes a dialog reaches this handler after the dialog has closed.
  if (isDialogOpen() || isWithin(event.target, "[role=dialog]") || event.defaultPrevented || !isCommandEnabled(command))
    return false;
  if (command.needsSelectionFocus && !hasSelectionFocus()) return false;
  // In a select or a menu, unmodified letters are type-ahead input.
  const isUnmodified = !event.ctrlKey && !event.metaKey;
  return (
    command.allowInTextInput ||
    !(isWithin(event.target, TEXT_INPUT_SELECTOR) || (isUnmodified && isWithin(event.target, "select, [role=menu]")))
  );
}

/** Keys that choose, confirm or cancel a composition belong to the input method, so no handler of the page gets them. */
function stopCompositionKey(event: KeyboardEvent): void {
  if (isCompositionKey(event)) event.stopImmediatePropagation();
}

/** Call it before rendering, so that its listeners precede those of dialogs. */
export function registerShortcuts(): void {
  window.addEventListener("keydown", stopCompositionKey, true);
  trackSelectionFocus();
  const bindings = listCommands().flatMap((command) =>
    (command.isNativeShortcut ? [] : (command.keys ?? [])).flatMap(addShiftVariant).map((keys) => {
      const handleKeyDown = (event: KeyboardEvent) => {
        if (!shouldHandleShortcut(command, event)) return;
        event.preventDefault();
        runCommand(command.id);
      };
      return [keys, handleKeyDown, { preventDefault: false }];
    }),
  );
  window.addEventListener("keydown", getHotkeyHandler(bindings as Parameters<typeof getHotkeyHandler>[0]));

  // Most shortcuts have no modifier and are disabled in text inputs, so Escape blurs the input.
  window.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented || isWithin(event.target, "[role=dialog]")) return;
    if (isWithin(event.target, `${TEXT_INPUT_SELECTOR}, select`)) (event.target as HTMLElement).blur();
  });

  window.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    const { readOnly } = useUi.getState();
    if (text && !isDialogOpen() && !readOnly && !isWithin(event.target, TEXT_INPUT_SELECTOR)) void pasteText(text);
  });
}
