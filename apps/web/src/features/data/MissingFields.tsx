import { NativeSelect } from "@mantine/core";
import { type Field, formatMessage } from "@tuplescope/core";
import { dataFileMessages } from "./messages";
import { dataTexts as texts } from "./texts/messages";

interface Props {
  missingNames: string[];
  fields: Field[];
  /** The field chosen for each missing name. */
  replacements: ReadonlyMap<string, string>;
  onChange(missingName: string, fieldName: string): void;
}

/** Asks which column replaces each field that the design groups on or reads, and that the file lacks. */
export function MissingFields({ missingNames, fields, replacements, onChange }: Props) {
  if (missingNames.length === 0) return null;
  const choices = [
    { value: "", label: texts.noReplacement() },
    ...fields.map(({ name }) => ({ value: name, label: name })),
  ];
  const names = missingNames.map((name) => `"${name}"`);
  return (
    <div className="callout stack" data-severity="warning">
      <p>{formatMessage(dataFileMessages.missingFields({ names, count: names.length }))}</p>
      <div className="data-options">
        {missingNames.map((name) => (
          <NativeSelect
            key={name}
            label={texts.replacement({ name })}
            data={choices}
            value={replacements.get(name) ?? ""}
            onChange={({ target }) => onChange(name, target.value)}
          />
        ))}
      </div>
    </div>
  );
}
