import { TextInput, type TextInputProps } from "@mantine/core";
import type { KeyboardEvent } from "react";
import { TYPING_PAUSE_MS } from "./field-draft";
import { formMessages } from "./messages";
import { useDraft } from "./use-draft";

interface Props extends Omit<TextInputProps, "value" | "onChange" | "min" | "max"> {
  value: number | undefined;
  min?: number | undefined;
  max?: number | undefined;
  allowDecimal?: boolean;
  /** Makes empty text invalid. */
  isRequired?: boolean;
  /** `value` is undefined if the input is empty. */
  onChange(value: number | undefined): void;
}

const STEPS_BY_KEY: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** Returns NaN unless `text` is a decimal number. Accepts full-width digits, and a decimal comma except as in 1,000. */
function parseNumber(text: string): number | undefined {
  const asciiText = text
    .normalize("NFKC")
    .trim()
    .replace(/。|,(?!\d{3}$)/, ".");
  if (asciiText === "") return undefined;
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(asciiText) ? Number(asciiText) : Number.NaN;
}

/** A text input, because a native number input drops the characters that it rejects and changes on a wheel event. */
export function NumberField({
  value,
  min = -Number.MAX_SAFE_INTEGER,
  max = Number.MAX_SAFE_INTEGER,
  allowDecimal,
  isRequired,
  onChange,
  ...rest
}: Props) {
  const validate = (text: string) => {
    const number = parseNumber(text);
    if (number === undefined) return isRequired ? formMessages.empty() : undefined;
    if (number > max) return formMessages.tooLarge({ max });
    if (number < min) return formMessages.tooSmall({ min });
    if (allowDecimal) return Number.isNaN(number) ? formMessages.notNumber() : undefined;
    return Number.isInteger(number) ? undefined : formMessages.notInteger();
  };
  const { draft, inputProps } = useDraft({
    value: String(value ?? ""),
    validate,
    commitDelayMs: TYPING_PAUSE_MS,
    onChange: (text) => onChange(parseNumber(text)),
  });

  const handleKeyDown = (event: KeyboardEvent<HTMLInputElement>) => {
    const step = STEPS_BY_KEY[event.key];
    if (!step) return inputProps.onKeyDown(event);
    event.preventDefault();
    // Rounding removes the binary error of a sum such as 1.1 - 1.
    const sum = (parseNumber(inputProps.value || (rest.placeholder ?? "")) || 0) + step;
    const roundedSum = allowDecimal ? Number(sum.toPrecision(12)) : Math.round(sum);
    draft.edit(String(Math.min(max, Math.max(min, roundedSum))), event.currentTarget);
  };

  return (
    <TextInput
      {...rest}
      {...inputProps}
      role="spinbutton"
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuenow={value}
      autoComplete="off"
      inputMode={min < 0 ? "text" : allowDecimal ? "decimal" : "numeric"}
      onKeyDown={handleKeyDown}
    />
  );
}
