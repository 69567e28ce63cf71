import { Input, NativeSelect } from "@mantine/core";
import { isNumeric } from "@tuplescope/core";
import { getAllInputFields, getConcurrency, LIMITS, type ResolvedComponent } from "@tuplescope/topology";
import { FieldChips } from "../../ui/forms/FieldChips";
import { NumberField } from "../../ui/forms/NumberField";
import { CollapsibleSection } from "../../ui/Section";
import { changeComponent } from "../editing/actions";
import { timingTexts as texts } from "./messages";

interface Props {
  component: ResolvedComponent;
}

function ConcurrencyFields({ component }: Props) {
  const { id, source } = component;
  const { concurrency, concurrencyPerKey } = source;
  const changeKeyLimit = (fields: string[], limit = 1) =>
    changeComponent(id, { concurrencyPerKey: fields.length > 0 ? { fields, limit } : undefined });
  const limitProps = { min: 1, max: LIMITS.concurrency, placeholder: "1" };
  return (
    <>
      <NumberField
        label={texts.concurrency()}
        description={texts.concurrencyHint()}
        {...limitProps}
        value={concurrency}
        onChange={(value) => changeComponent(id, { concurrency: value })}
      />
      {(getConcurrency(source) > 1 || concurrencyPerKey) && (
        <Input.Wrapper label={texts.limitedKey()} description={texts.limitedKeyHint()}>
          <FieldChips
            label={texts.limitedKey()}
            fields={getAllInputFields(component)}
            selectedNames={concurrencyPerKey?.fields ?? []}
            onChange={(fields) => changeKeyLimit(fields, concurrencyPerKey?.limit)}
          />
        </Input.Wrapper>
      )}
      {concurrencyPerKey && (
        <NumberField
          label={texts.keyLimit()}
          {...limitProps}
          value={concurrencyPerKey.limit}
          onChange={(limit) => changeKeyLimit(concurrencyPerKey.fields, limit)}
        />
      )}
    </>
  );
}

function CostFieldSelect({ component }: Props) {
  const { costField } = component.source;
  const names = new Set(getAllInputFields(component).flatMap(({ name, type }) => (isNumeric(type) ? name : [])));
  if (costField !== undefined) names.add(costField);
  if (names.size === 0) return null;
  return (
    <NativeSelect
      label={texts.costField()}
      description={texts.costFieldHint()}
      data={[{ value: "", label: texts.noCostField() }, ...names]}
      value={costField ?? ""}
      onChange={({ target }) => changeComponent(component.id, { costField: target.value || undefined })}
    />
  );
}

export function ComponentTimingSection({ component }: Props) {
  const { id, source, definition } = component;
  const { cpuMs, costField, concurrency, concurrencyPerKey } = source;
  const kind = definition?.kind ?? "bolt";
  return (
    <CollapsibleSection
      title={texts.componentTitle({ kind })}
      inUse={(cpuMs ?? costField ?? concurrency ?? concurrencyPerKey) !== undefined}
    >
      {kind === "bolt" && <ConcurrencyFields component={component} />}
      <NumberField
        label={texts.cpu()}
        description={texts.cpuHint()}
        allowDecimal
        min={0}
        max={LIMITS.costMs}
        placeholder={texts.wholeCost()}
        value={cpuMs}
        onChange={(value) => changeComponent(id, { cpuMs: value })}
      />
      {kind === "bolt" && <CostFieldSelect component={component} />}
    </CollapsibleSection>
  );
}
