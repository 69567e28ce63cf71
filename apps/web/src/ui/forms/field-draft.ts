import type { Message } from "@tuplescope/core";
import { createStore } from "zustand";
import { type Draft, isCommitDeferred, registerDraft, unregisterDraft } from "./drafts";

/** The pause in typing after which a number or a long text takes effect. */
export const TYPING_PAUSE_MS = 250;

export interface DraftOptions {
  /** The committed value, as text. */
  value: string;
  /** Returns an error message if `text` is invalid. */
  validate?: ((text: string) => Message | undefined) | undefined;
  /** If set, valid text is also committed provisionally, this long after the last keystroke. */
  commitDelayMs?: number | undefined;
  onChange(text: string): void;
}

/** The owner of the values of a form's fields, where a commit has effects that `onChange` cannot take back. */
export interface DraftHost {
  /** Calls `commit`, and returns a function that reverts all its effects. */
  commitRevertibly(commit: () => void): () => void;
  /** Called when a field is unmounted with invalid `text`. */
  reportDiscardedText(text: string, error: Message): void;
}

/**
 * The editing state of one field. An edit starts with a keystroke, and ends when its text is committed or discarded.
 * Invalid text stays in the field and is never committed, and neither is a valid prefix of it: 2000 does not leave 200.
 */
export class FieldDraft implements Draft {
  /** `text` is undefined between edits. */
  readonly store = createStore<{ text: string | undefined; isComposing: boolean }>(() => ({
    text: undefined,
    isComposing: false,
  }));
  element: HTMLElement | undefined;
  private initialOptions: DraftOptions;
  /** Undefined until this edit has committed. Retyping the same text commits too: it may repair a value's type. */
  private committedText: string | undefined;
  private revertCallbacks: (() => void)[] = [];
  private isBlurred = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private options: DraftOptions,
    private readonly host: DraftHost | undefined,
  ) {
    this.initialOptions = options;
  }

  /** Validates the text against `options`. The field's own value is always valid. */
  getError({ value, validate } = this.options): Message | undefined {
    const { text = value } = this.store.getState();
    return text === value ? undefined : validate?.(text);
  }

  isValid(): boolean {
    return !this.getError();
  }

  /** Takes the options of the latest render. A blurred draft yields to a new value, and commits once it is valid. */
  setOptions(options: DraftOptions): void {
    const isValueReplaced = options.value !== this.options.value && options.value !== this.initialOptions.value;
    this.options = options;
    if (!this.isBlurred) return;
    if (isValueReplaced) this.endEdit();
    else if (this.isValid() && !isCommitDeferred()) this.commit();
  }

  /** Records input. Text that an input method is still composing is not committed provisionally. */
  edit(text: string, element: HTMLElement, isComposing = false): void {
    if (this.store.getState().text === undefined) this.initialOptions = this.options;
    this.element = element;
    this.isBlurred = false;
    this.store.setState({ text, isComposing });
    registerDraft(this);
    clearTimeout(this.timer);
    const { commitDelayMs } = this.options;
    if (isComposing || commitDelayMs === undefined) return;
    if (commitDelayMs === 0) this.applyText();
    else this.timer = setTimeout(() => isCommitDeferred() || this.applyText(), commitDelayMs);
  }

  commit(): void {
    if (this.applyText()) this.endEdit();
  }

  /** Discards invalid text, or text that only Enter or blur would commit. */
  cancel(): void {
    if (this.options.commitDelayMs !== undefined) this.applyText();
    this.endEdit();
  }

  handleBlur(): void {
    if (this.store.getState().text === undefined) return;
    this.isBlurred = true;
    if (!isCommitDeferred() || !this.isValid() || this.store.getState().text === this.committedText) this.commit();
  }

  /** Removing a focused element fires no blur event. */
  handleUnmount(): void {
    const error = this.getError();
    if (error) this.host?.reportDiscardedText(this.store.getState().text!, error);
    this.applyText();
    this.endEdit();
  }

  /** Commits valid text, or reverts the provisional commits of invalid text. Returns whether the text is valid. */
  private applyText(): boolean {
    const { text } = this.store.getState();
    if (text === undefined) return true;
    const { value: initialValue, onChange: onInitialChange } = this.initialOptions;
    if (!this.isValid()) {
      this.committedText = undefined;
      for (const revert of this.revertCallbacks.splice(0).reverse()) revert();
      return false;
    }
    unregisterDraft(this);
    if (text === this.committedText) return true;
    this.committedText = text;
    const commit = () => this.options.onChange(text);
    if (this.host) {
      this.revertCallbacks.push(this.host.commitRevertibly(commit));
    } else {
      commit();
      this.revertCallbacks = [() => onInitialChange(initialValue)];
    }
    return true;
  }

  private endEdit(): void {
    clearTimeout(this.timer);
    unregisterDraft(this);
    this.committedText = undefined;
    this.revertCallbacks = [];
    this.isBlurred = false;
    this.store.setState({ text: undefined, isComposing: false });
  }
}
