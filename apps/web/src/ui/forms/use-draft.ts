import { formatMessage } from "@tuplescope/core";
import {
  createContext,
  type KeyboardEvent,
  type SyntheticEvent,
  use,
  useEffect,
  useLayoutEffect,
  useState,
} from "react";
import { useStore } from "zustand";
import { type DraftHost, type DraftOptions, FieldDraft } from "./field-draft";

export const DraftHostContext = createContext<DraftHost | undefined>(undefined);

type TextElement = HTMLInputElement | HTMLTextAreaElement;

/** Returns the field's `FieldDraft`, and the props that bind an input or a textarea to it. */
export function useDraft(options: DraftOptions) {
  const host = use(DraftHostContext);
  const [draft] = useState(() => new FieldDraft(options, host));
  const { text, isComposing } = useStore(draft.store);
  useLayoutEffect(() => draft.setOptions(options));
  useEffect(() => () => draft.handleUnmount(), [draft]);

  const error = isComposing ? undefined : draft.getError(options);
  const handleInput = ({ currentTarget, nativeEvent }: SyntheticEvent<TextElement>) =>
    draft.edit(currentTarget.value, currentTarget, (nativeEvent as InputEvent).isComposing);
  const inputProps = {
    value: text ?? options.value,
    ...(error && { error: formatMessage(error) }),
    onChange: handleInput,
    onCompositionEnd: handleInput,
    onBlur: () => draft.handleBlur(),
    onKeyDown({ key, currentTarget }: KeyboardEvent<TextElement>) {
      if (key === "Enter" && currentTarget instanceof HTMLInputElement) draft.commit();
      if (key === "Escape") draft.cancel();
    },
  };
  return { draft, inputProps };
}
