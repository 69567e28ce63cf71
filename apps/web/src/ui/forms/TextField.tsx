import { TextInput, type TextInputProps } from "@mantine/core";
import type { DraftOptions } from "./field-draft";
import { formMessages } from "./messages";
import { useDraft } from "./use-draft";

interface Props extends Omit<TextInputProps, "value" | "onChange">, DraftOptions {
  /** Called with the text on Enter, after it has been committed. */
  onEnter?(text: string): void;
}

/** By default commits only on Enter or blur, because intermediate values of a name would break references to it. */
export function TextField({ value, validate, commitDelayMs, onChange, onEnter, ...rest }: Props) {
  const { draft, inputProps } = useDraft({ value, validate, commitDelayMs, onChange });
  return (
    <TextInput
      autoComplete="off"
      spellCheck={false}
      {...rest}
      {...inputProps}
      onKeyDown={(event) => {
        inputProps.onKeyDown(event);
        if (event.key === "Enter" && draft.isValid()) onEnter?.(inputProps.value);
      }}
    />
  );
}

export const validateNonEmpty = (text: string) => (text.trim() ? undefined : formMessages.empty());
