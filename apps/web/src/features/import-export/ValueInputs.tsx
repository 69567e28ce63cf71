import { TextField } from "../../ui/forms/TextField";

interface Props {
  names: string[];
  values: ReadonlyMap<string, string>;
  onChange(values: ReadonlyMap<string, string>): void;
}

/** A text input for each of `names`. An empty input gives no value. */
export function ValueInputs({ names, values, onChange }: Props) {
  const setValue = (name: string, value: string) => {
    const updatedValues = new Map(values).set(name, value);
    if (value === "") updatedValues.delete(name);
    onChange(updatedValues);
  };
  return (
    <div className="import-values">
      {names.map((name) => (
        <TextField
          commitDelayMs={0}
          key={name}
          label={name}
          value={values.get(name) ?? ""}
          onChange={(text) => setValue(name, text)}
        />
      ))}
    </div>
  );
}
