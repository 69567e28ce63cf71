import "./keys.css";
import { Checkbox, NativeSelect } from "@mantine/core";
import { type ExtractionRule, getDataColumns, type StandInConfig } from "@tuplescope/components";
import type { ResolvedComponent } from "@tuplescope/topology";
import { changeConfig } from "../../../workbench/editing/actions";
import { FieldSources } from "./FieldSources";
import { KeyPreview } from "./KeyPreview";
import { keyTexts as texts } from "./messages";
import { RuleEditor } from "./RuleEditor";

interface Props {
  component: ResolvedComponent;
}

function WeightSelect({ component: { id, source, definition } }: Props) {
  const weight = source.config?.weight;
  const names = definition!
    .dataFile!.getColumns(source.config)
    .filter(({ name, type }) => type === "int" || type === "long" || name === weight)
    .map(({ name }) => name);
  if (names.length === 0) return null;
  return (
    <NativeSelect
      label={texts.weightLabel()}
      title={texts.weightDescription()}
      data={[
        { value: "", label: texts.weightOnce() },
        ...names.map((column) => ({ value: column, label: texts.weightColumn({ column }) })),
      ]}
      value={String(weight ?? "")}
      onChange={({ target }) => changeConfig(id, { weight: target.value || undefined })}
    />
  );
}

function ExtractionSettings({ component }: Props) {
  const { id, source, selectedFields } = component;
  // The preview runs without `outputFields`.
  const emittedName = (component.config as { as: string } | undefined)?.as;
  return (
    <div className="field-source">
      <RuleEditor
        field={emittedName ?? id}
        rule={(source.config ?? {}) as ExtractionRule}
        allowsWhole={false}
        onChange={(rule) => changeConfig(id, rule)}
      />
      {emittedName && component.inputs.length > 0 && selectedFields[0] && (
        <KeyPreview component={component} sourceField={selectedFields[0].name} field={emittedName} />
      )}
    </div>
  );
}

/** The settings with which a component turns the user's data into keys. */
export default function KeysSection({ component }: Props) {
  const { id, definition } = component;
  const { shape } = definition!.config;
  const standIn = definition!.isStandIn ? (component.config as StandInConfig | undefined) : undefined;
  return (
    <>
      {"urlPart" in shape && <ExtractionSettings component={component} />}
      {"weight" in shape && <WeightSelect component={component} />}
      {standIn && definition!.kind === "spout" && getDataColumns(standIn).length > 0 && (
        <Checkbox
          label={texts.repeat()}
          checked={standIn.repeat ?? false}
          onChange={({ target }) => changeConfig(id, { repeat: target.checked || undefined })}
        />
      )}
      {standIn && <FieldSources component={component} config={standIn} />}
    </>
  );
}
