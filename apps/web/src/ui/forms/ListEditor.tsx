import { ActionIcon, Button, NativeSelect } from "@mantine/core";
import { applyPatch, generateUniqueName } from "@tuplescope/topology";
import { Plus, X } from "lucide-react";
import { formMessages, formTexts } from "./messages";
import { NumberField } from "./NumberField";
import type { SettingSchema } from "./schema";
import { TextField, validateNonEmpty } from "./TextField";

type Item = Record<string, unknown>;

interface Props {
  setting: SettingSchema;
  items: Item[];
  /** `removedIndex` is set if the change removed an item. */
  onChange(items: Item[], removedIndex?: number): void;
}

/** Edits an array of small records, such as a table's columns, with one row of controls per item. Names are unique. */
export function ListEditor({ setting, items, onChange }: Props) {
  const { properties = {}, required = [] } = setting.items ?? {};
  const list = setting.title ?? "";
  const propertySchemas = Object.entries(properties);
  const createItem = () =>
    Object.fromEntries(
      required.map((key) => [
        key,
        generateUniqueName(
          key,
          items.map((item) => String(item?.[key])),
        ),
      ]),
    );

  const renderControl = (item: Item, index: number, key: string, propertySchema: SettingSchema) => {
    const label = formTexts.itemProperty({ list, number: index + 1, property: key });
    const sharedProps = { "aria-label": label, flex: 1, miw: 0, placeholder: key };
    const value = item?.[key] ?? propertySchema.default;
    const setValue = (nextValue: unknown) => onChange(items.with(index, applyPatch(item, { [key]: nextValue })));
    if (propertySchema.enum) {
      return (
        <NativeSelect
          key={key}
          {...sharedProps}
          data={propertySchema.enum}
          value={String(value)}
          onChange={(event) => setValue(event.target.value)}
        />
      );
    }
    if (propertySchema.type === "number" || propertySchema.type === "integer") {
      const limits = {
        min: propertySchema.minimum,
        max: propertySchema.maximum,
        allowDecimal: propertySchema.type === "number",
      };
      return (
        <NumberField key={key} {...sharedProps} {...limits} value={value as number | undefined} onChange={setValue} />
      );
    }
    const validate = (text: string) => {
      if (key === "name" && items.some((other) => other?.name === text)) return formMessages.duplicateName();
      return propertySchema.minLength ? validateNonEmpty(text) : undefined;
    };
    return (
      <TextField
        key={key}
        {...sharedProps}
        value={String(value ?? "")}
        validate={validate}
        onChange={(text) => setValue(text === "" && !required.includes(key) ? undefined : text)}
      />
    );
  };

  return (
    <div className="stack tight">
      {items.map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: items are identified only by index
        <div key={index} className="row tight">
          {propertySchemas.map(([key, propertySchema]) => renderControl(item, index, key, propertySchema))}
          <ActionIcon
            aria-label={formTexts.removeItem({ list, number: index + 1 })}
            disabled={items.length <= (setting.minItems ?? 0)}
            onClick={() => onChange(items.toSpliced(index, 1), index)}
          >
            <X size={14} />
          </ActionIcon>
        </div>
      ))}
      <Button
        variant="subtle"
        className="start"
        leftSection={<Plus size={14} />}
        aria-label={formTexts.addItemTo({ list })}
        onClick={() => onChange([...items, createItem()])}
      >
        {formTexts.addItem()}
      </Button>
    </div>
  );
}
