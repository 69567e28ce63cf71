import { Textarea, type TextareaProps } from "@mantine/core";
import { type DraftOptions, TYPING_PAUSE_MS } from "./field-draft";
import { useDraft } from "./use-draft";

type Props = Omit<TextareaProps, "value" | "onChange"> & DraftOptions;

export function TextAreaField({ value, validate, commitDelayMs = TYPING_PAUSE_MS, onChange, ...rest }: Props) {
  const { inputProps } = useDraft({ value, validate, commitDelayMs, onChange });
  return <Textarea {...rest} {...inputProps} />;
}
