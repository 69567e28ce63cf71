import { flushSync } from "react-dom";
import { create } from "zustand";

/** Text in a field that has not been committed, because the user is still typing or because it is invalid. */
export interface Draft {
  element: HTMLElement | undefined;
  isValid(): boolean;
  /** Commits the text and unregisters the draft, unless the text is invalid. */
  commit(): void;
}

/** Elements that act on a click. A select is not one: it opens on mousedown, and may get no mouseup. */
const CLICKABLE_SELECTOR = "a, button, input, label, summary, textarea";
const CLICK_END_EVENT_TYPES = ["mouseup", "dragstart", "keydown"];

const useDrafts = create<{ drafts: Draft[] }>(() => ({ drafts: [] }));
let isClickPending = false;

/** Whether any field shows text that has not been committed. */
export const useHasDrafts = () => useDrafts(({ drafts }) => drafts.length > 0);

/** Commits every valid draft, synchronously. Call it before an action reads or replaces the values of fields. */
export function flushDrafts(): void {
  // Each commit is rendered before the next, whose `onChange` may close over the value that it changes.
  for (const draft of useDrafts.getState().drafts) if (draft.isValid()) flushSync(() => draft.commit());
}

/** Returns the first field in `container` whose text is invalid. */
export function findInvalidField(container: Element): HTMLElement | undefined {
  return useDrafts.getState().drafts.find((draft) => container.contains(draft.element!) && !draft.isValid())?.element;
}

/**
 * Whether the mouse button is down on another control. A commit could then move that control from under the pointer and
 * cancel its click, so drafts are flushed on mouseup instead: after the click's target is fixed, and before it acts.
 */
export const isCommitDeferred = () => isClickPending;

function handleMouseDown({ button, target }: MouseEvent): void {
  const control = target instanceof Element ? target.closest(CLICKABLE_SELECTOR) : null;
  isClickPending = button === 0 && control !== null && control !== document.activeElement;
}

function handleClickEnd(): void {
  if (!isClickPending) return;
  isClickPending = false;
  flushDrafts();
}

export function registerDraft(draft: Draft): void {
  // Adding the same listener again has no effect.
  addEventListener("mousedown", handleMouseDown, true);
  for (const type of CLICK_END_EVENT_TYPES) addEventListener(type, handleClickEnd, true);
  if (!useDrafts.getState().drafts.includes(draft))
    useDrafts.setState(({ drafts }) => ({ drafts: [...drafts, draft] }));
}

export function unregisterDraft(draft: Draft): void {
  useDrafts.setState(({ drafts }) => ({ drafts: drafts.filter((other) => other !== draft) }));
}
