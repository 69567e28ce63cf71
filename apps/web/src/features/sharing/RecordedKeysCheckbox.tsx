import { Checkbox } from "@mantine/core";
import { hasRecordedKeys } from "@tuplescope/topology";
import { useDesign } from "../../state/design/store";
import { recordedKeysTexts as texts } from "./messages";

interface Props {
  checked: boolean;
  onChange(checked: boolean): void;
  /** What recipients get without the keys, if not a run on made-up ones. */
  description?: string;
}

/** Lets the user opt in to sharing the recorded keys of the current design. Renders nothing if it has none. */
export function RecordedKeysCheckbox({ checked, onChange, description = texts.warning() }: Props) {
  if (!useDesign((state) => hasRecordedKeys(state.design))) return null;
  return (
    <Checkbox
      label={texts.include()}
      description={description}
      checked={checked}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}
