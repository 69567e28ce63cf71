import { NativeSelect } from "@mantine/core";
import {
  countRules,
  createFieldIndexLookup,
  type FieldMapping,
  getDataColumns,
  type StandInConfig,
  UNKNOWN_FIELD,
} from "@tuplescope/components";
import { applyPatch, getStreamName, type ResolvedComponent } from "@tuplescope/topology";
import { Section } from "../../../ui/Section";
import { changeConfig } from "../../../workbench/editing/actions";
import { KeyPreview } from "./KeyPreview";
import { keyTexts as texts } from "./messages";
import { RuleEditor } from "./RuleEditor";

/** Returns the field names declared by `rootComponent` and by the stand-ins reachable through its open streams. */
function getRequiredFields(rootComponent: ResolvedComponent): string[] {
  const requiredFields = new Set<string>();
  const reachableComponents = new Set([rootComponent]);
  for (const { config, outputs } of reachableComponents) {
    for (const { name, fields, open } of (config as StandInConfig | undefined)?.streams ?? []) {
      for (const field of fields) requiredFields.add(field.name);
      for (const { source, to } of open ? outputs : []) {
        if (getStreamName(source) === name && to?.definition?.isStandIn) reachableComponents.add(to);
      }
    }
  }
  return [...requiredFields];
}

/** Lets each field of a stand-in come from a data column or an input field, whole or in part. */
export function FieldSources({ component, config }: { component: ResolvedComponent; config: StandInConfig }) {
  const { mapping: mappings } = config;
  const sourceFields = [...getDataColumns(config), ...component.inputs.flatMap(({ stream }) => stream?.fields ?? [])];
  const sourceNames = [...new Set(sourceFields.map(({ name }) => name))].filter((name) => name !== UNKNOWN_FIELD);
  const fields = [...new Set([...getRequiredFields(component), ...mappings.map(({ field }) => field)])];
  if (sourceNames.length === 0 || fields.length === 0) return null;
  const findSource = createFieldIndexLookup(sourceFields);

  const renderField = (field: string) => {
    const mapping = mappings.find((entry) => entry.field === field && findSource(entry.column) >= 0);
    const sameName = sourceFields[findSource(field)]?.name;
    const column = mapping ? sourceFields[findSource(mapping.column)]!.name : sameName;
    const updateMapping = (patch: Partial<FieldMapping>) => {
      const updatedMapping = applyPatch({ field, column: column ?? "", ...mapping }, patch);
      const isImplicit = !updatedMapping.column || (updatedMapping.column === sameName && !countRules(updatedMapping));
      const otherMappings = mappings.filter((entry) => entry.field !== field);
      const nextMappings = isImplicit ? otherMappings : [...otherMappings, updatedMapping];
      changeConfig(component.id, { mapping: nextMappings.length > 0 ? nextMappings : undefined });
    };
    return (
      <div key={field} className="field-source">
        <NativeSelect
          label={field}
          aria-label={texts.sourceLabel({ field })}
          data={[...(sameName ? [] : [{ value: "", label: texts.synthetic() }]), ...sourceNames]}
          value={column ?? ""}
          onChange={({ target }) => updateMapping({ column: target.value })}
        />
        {column && <RuleEditor field={field} rule={mapping ?? {}} allowsWhole onChange={updateMapping} />}
        {column && mapping && countRules(mapping) > 0 && (
          <KeyPreview component={component} sourceField={column} field={field} />
        )}
      </div>
    );
  };
  return <Section title={texts.fieldsTitle()}>{fields.map(renderField)}</Section>;
}
