import type { Field } from "@tuplescope/core";
import { formTexts } from "./messages";

interface Props {
  label: string;
  fields: readonly Field[];
  /** Field names in selection order, which is also the hashing order. */
  selectedNames: readonly string[];
  onChange(selectedNames: string[]): void;
}

export function FieldChips({ label, fields, selectedNames, onChange }: Props) {
  const missingNames = selectedNames.filter((name) => !fields.some((field) => field.name === name));
  const renderChip = (name: string, type: string) => {
    const selectionIndex = selectedNames.indexOf(name);
    return (
      <button
        key={name}
        type="button"
        className="option"
        aria-pressed={selectionIndex >= 0}
        onClick={() =>
          onChange(
            selectionIndex >= 0
              ? selectedNames.filter((selectedName) => selectedName !== name)
              : [...selectedNames, name],
          )
        }
      >
        {selectionIndex >= 0 && <span aria-hidden>{selectedNames.length > 1 ? `${selectionIndex + 1}. ` : "✓ "}</span>}
        {name} <span className="option-note">{type}</span>
      </button>
    );
  };
  return (
    <fieldset className="chips" aria-label={label}>
      {fields.map(({ name, type }) => renderChip(name, type))}
      {missingNames.map((name) => renderChip(name, formTexts.missingField()))}
    </fieldset>
  );
}
