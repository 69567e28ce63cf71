import { Checkbox, Input, NativeSelect } from "@mantine/core";
import { type Definition, toNameList } from "@tuplescope/components";
import type { Field } from "@tuplescope/core";
import type { ResolvedComponent } from "@tuplescope/topology";
import { fitRowsToColumns } from "../../ui/forms/convert-cells";
import { FieldChips } from "../../ui/forms/FieldChips";
import { ListEditor } from "../../ui/forms/ListEditor";
import { NumberField } from "../../ui/forms/NumberField";
import { RowsEditor } from "../../ui/forms/RowsEditor";
import { getSettingSchemas, type SettingSchema, toArrayOrEmpty } from "../../ui/forms/schema";
import { TextAreaField } from "../../ui/forms/TextAreaField";
import { TextField, validateNonEmpty } from "../../ui/forms/TextField";
import { changeConfig } from "../editing/actions";
import { componentTexts } from "./messages";

interface Props {
  component: ResolvedComponent;
  definition: Definition;
}

/** Returns a config patch that removes the settings which depend on the setting `name`. */
function clearDependentSettings(definition: Definition, name: string) {
  const dependents = getSettingSchemas(definition).filter(([, { dependsOn }]) => dependsOn?.setting === name);
  return Object.fromEntries(dependents.map(([dependentName]) => [dependentName, undefined]));
}

function SettingControl({
  component,
  name,
  setting,
}: {
  component: ResolvedComponent;
  name: string;
  setting: SettingSchema;
}) {
  const { id, source, inputFields } = component;
  const config = source.config ?? {};
  const value = config[name] ?? setting.default;
  const setValue = (nextValue: unknown) => changeConfig(id, { [name]: nextValue });
  const labelProps = { label: setting.title, description: setting.description };
  const wrapControl = (control: React.ReactNode, description = setting.description) => (
    <Input.Wrapper label={setting.title} labelElement="div" description={description}>
      {control}
    </Input.Wrapper>
  );

  switch (setting.widget ?? (setting.enum ? "choice" : setting.type)) {
    case "text":
      return (
        <TextAreaField
          {...labelProps}
          rows={7}
          resize="vertical"
          spellCheck={false}
          value={String(value)}
          onChange={setValue}
        />
      );
    case "field": {
      const names = new Set([...inputFields.map((field) => field.name), ...(typeof value === "string" ? [value] : [])]);
      const options = [{ value: "", label: setting.placeholder ?? "" }, ...names];
      return (
        <NativeSelect
          {...labelProps}
          data={options}
          value={String(value ?? "")}
          onChange={(event) => setValue(event.target.value || undefined)}
        />
      );
    }
    case "fields": {
      const selectedNames = toArrayOrEmpty<string>(toNameList(value as string | string[] | undefined)).map(String);
      const onChange = (names: string[]) => setValue(names.length > 1 ? names : names[0]);
      const hint =
        inputFields.length === 0
          ? componentTexts.noInputHint()
          : componentTexts.defaultFieldsHint({ defaultFields: setting.placeholder ?? "" });
      return wrapControl(
        <FieldChips
          label={setting.title ?? name}
          fields={inputFields}
          selectedNames={selectedNames}
          onChange={onChange}
        />,
        hint,
      );
    }
    case "rows":
      return wrapControl(
        <RowsEditor
          columns={toArrayOrEmpty<Field>(config.columns).filter(Boolean)}
          rows={toArrayOrEmpty(value)}
          onChange={setValue}
        />,
      );
    case "array": {
      const onChange = (items: object[], removedIndex?: number) => {
        const rows =
          name === "columns" && config.rows
            ? { rows: fitRowsToColumns(config.rows, items as Field[], removedIndex) }
            : {};
        changeConfig(id, { [name]: items, ...rows });
      };
      return wrapControl(<ListEditor setting={setting} items={toArrayOrEmpty(value)} onChange={onChange} />);
    }
    case "choice":
      return (
        <NativeSelect
          {...labelProps}
          data={setting.enum!.map((option) => ({ value: option, label: setting.optionLabels?.[option] ?? option }))}
          value={String(value)}
          onChange={({ target }) =>
            changeConfig(id, { ...clearDependentSettings(component.definition!, name), [name]: target.value })
          }
        />
      );
    case "boolean":
      return <Checkbox {...labelProps} checked={value === true} onChange={(event) => setValue(event.target.checked)} />;
    case "integer":
    case "number": {
      const limits = { min: setting.minimum, max: setting.maximum, allowDecimal: setting.type === "number" };
      const numericValue = typeof value === "number" ? value : undefined;
      return (
        <NumberField
          {...labelProps}
          {...limits}
          placeholder={setting.placeholder}
          value={numericValue}
          onChange={setValue}
        />
      );
    }
    case "string":
      return (
        <TextField
          {...labelProps}
          placeholder={setting.placeholder}
          {...(setting.minLength && { validate: validateNonEmpty })}
          value={String(value ?? "")}
          onChange={setValue}
        />
      );
    default:
      return null;
  }
}

/** A form generated from the component's config schema. If `config.file` is set, inline text and rows are hidden. */
export function SettingsForm({ component, definition }: Props) {
  const hasFile = component.source.config?.file !== undefined;
  return getSettingSchemas(definition)
    .filter(([name, { widget }]) => !(hasFile && (widget === "text" || widget === "rows" || name === "columns")))
    .filter(([, { dependsOn }]) => !dependsOn || component.source.config?.[dependsOn.setting] === dependsOn.value)
    .map(([name, setting]) => <SettingControl key={name} component={component} name={name} setting={setting} />);
}
