import { NativeSelect } from "@mantine/core";
import type { ReadOptions } from "@tuplescope/components/data-file";
import type { FileProfile } from "@tuplescope/data";
import { NumberField } from "../../ui/forms/NumberField";
import { ENCODINGS } from "./encodings";
import { readOptionTexts as texts } from "./texts/messages";

const SEPARATORS = [
  { value: "", label: texts.detect() },
  { value: ",", label: texts.comma() },
  { value: ";", label: texts.semicolon() },
  { value: "\t", label: texts.tab() },
  { value: "|", label: texts.bar() },
  { value: " ", label: texts.space() },
  { value: ":", label: texts.colon() },
  { value: "none", label: texts.noSeparator() },
];
const DECIMAL_SEPARATORS = [
  { value: "", label: texts.detect() },
  { value: ".", label: texts.decimalPoint() },
  { value: ",", label: texts.decimalComma() },
];

interface Props {
  options: ReadOptions;
  /** Undefined while the file is being read, or if it cannot be read. */
  profile: FileProfile | undefined;
  isTable: boolean;
  hasEncodingError: boolean | undefined;
  onChange(patch: ReadOptions): void;
}

/** Appends `value` to `choices` if it is not among them, as when a design file records it. */
function includeChoice(choices: { value: string; label: string }[], value: string) {
  return choices.some((choice) => choice.value === value) ? choices : [...choices, value];
}

/** Sets how a file is parsed. An empty control shows what was detected. */
export function ReadOptionsForm({ options, profile, isTable, hasEncodingError, onChange }: Props) {
  const { encoding = "utf-8", separator = "", decimalSeparator = "", headerLine, firstLine, lastLine } = options;
  const layout = profile?.layout;
  const mayBeDelimited = isTable && (!profile || layout !== undefined);
  return (
    <>
      <NativeSelect
        label={texts.encoding()}
        data={includeChoice(ENCODINGS, encoding)}
        error={hasEncodingError}
        value={encoding}
        onChange={({ target }) => onChange({ encoding: target.value })}
      />
      {mayBeDelimited && (
        <>
          <NativeSelect
            label={texts.separator()}
            data={includeChoice(SEPARATORS, separator)}
            value={separator}
            onChange={({ target }) => onChange({ separator: target.value || undefined })}
          />
          <NativeSelect
            label={texts.decimalSeparator()}
            data={DECIMAL_SEPARATORS}
            value={decimalSeparator}
            onChange={({ target }) => onChange({ decimalSeparator: (target.value as "." | ",") || undefined })}
          />
          <NumberField
            label={texts.headerLine()}
            min={0}
            placeholder={layout ? String(layout.headerLine) : texts.detectPlaceholder()}
            value={headerLine}
            onChange={(value) => onChange({ headerLine: value })}
          />
        </>
      )}
      <NumberField
        label={texts.firstLine()}
        min={1}
        placeholder={String(layout?.firstLine ?? (mayBeDelimited ? texts.detectPlaceholder() : 1))}
        value={firstLine}
        onChange={(value) => onChange({ firstLine: value })}
      />
      <NumberField
        label={texts.lastLine()}
        min={1}
        placeholder={String(profile?.options.lastLine ?? texts.endOfFile())}
        value={lastLine}
        onChange={(value) => onChange({ lastLine: value })}
      />
    </>
  );
}
