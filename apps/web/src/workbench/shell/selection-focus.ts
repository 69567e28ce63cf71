import { useUi } from "../../state/view/store";

export const TEXT_INPUT_SELECTOR = "input:not([type=checkbox], [type=radio]), textarea, [contenteditable=true]";
/** The regions whose controls act on the canvas and have no content of their own. */
const CANVAS_REGION_SELECTOR = ".canvas, .palette, .toolbar";
const UNSELECTED_ELEMENT_SELECTOR = ":is(.react-flow__node, .react-flow__edge):not(.selected)";

export const isWithin = (target: EventTarget | null, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

let isSelectionFocused = true;

/**
 * Whether the user's last focus was the canvas's selection. `document.activeElement` cannot tell: it is the body both
 * after a click on the canvas and after a focused control of the inspector has been removed.
 */
export const hasSelectionFocus = () => isSelectionFocused;

function handleFocusChange({ target }: Event): void {
  if (isWithin(target, "[role=dialog], [role=menu]")) return;
  isSelectionFocused = isWithin(target, CANVAS_REGION_SELECTOR) && !isWithin(target, TEXT_INPUT_SELECTOR);
}

export function trackSelectionFocus(): void {
  addEventListener("pointerdown", handleFocusChange, true);
  addEventListener("focusin", handleFocusChange, true);
  addEventListener("keyup", ({ key, target }) => {
    if (key === "Tab" && isWithin(target, UNSELECTED_ELEMENT_SELECTOR)) isSelectionFocused = false;
  });
  // Every edit replaces the selection object, so only a change of its content counts as selecting.
  useUi.subscribe(({ selection }, previousState) => {
    const isChanged = JSON.stringify(selection) !== JSON.stringify(previousState.selection);
    if (isChanged && !isWithin(document.activeElement, `.inspector, ${TEXT_INPUT_SELECTOR}`)) isSelectionFocused = true;
  });
}
