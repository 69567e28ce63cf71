import { ActionIcon, Button, Checkbox } from "@mantine/core";
import type { StandInConfig, StandInStream } from "@tuplescope/components";
import { DEFAULT_STREAM, MAX_STREAM_RATIO } from "@tuplescope/components";
import { applyPatch, generateUniqueName, type Patch, type ResolvedComponent } from "@tuplescope/topology";
import { Plus, X } from "lucide-react";
import { useAssumptions } from "../../state/design/use-assumptions";
import { ListEditor } from "../../ui/forms/ListEditor";
import { formMessages } from "../../ui/forms/messages";
import { NumberField } from "../../ui/forms/NumberField";
import type { SettingSchema } from "../../ui/forms/schema";
import { TextField, validateNonEmpty } from "../../ui/forms/TextField";
import { CollapsibleSection, Section } from "../../ui/Section";
import { changeConfig } from "../../workbench/editing/actions";
import { sampleTexts, streamTexts } from "./messages";
import { SampleInput, useSampleTargets } from "./SampleInput";

const FIELD_SETTING: SettingSchema = {
  type: "object",
  properties: { name: { type: "string", minLength: 1 } },
  required: ["name"],
};

export function StandInStreams({
  component,
  config: { streams },
}: {
  component: ResolvedComponent;
  config: StandInConfig;
}) {
  const syntheticFields = useAssumptions().getSyntheticFields(component);
  const sampleTargets = useSampleTargets().filter(({ id }) => id === component.id);
  const streamNames = streams.map(({ name }) => name);
  const setStreams = (updatedStreams: StandInStream[]) => changeConfig(component.id, { streams: updatedStreams });

  const renderStreamCard = (stream: StandInStream, streamIndex: number) => {
    const sampleTarget = sampleTargets.find((target) => target.stream === stream.name);
    const updateStream = (patch: Patch<StandInStream>) =>
      setStreams(streams.with(streamIndex, applyPatch(stream, patch)));
    return (
      <div key={streamIndex} className="card">
        <div className="row tight stream-header">
          <TextField
            label={streamTexts.stream()}
            value={stream.name}
            validate={(text) =>
              validateNonEmpty(text) ?? (streamNames.includes(text) ? formMessages.duplicateStream() : undefined)
            }
            onChange={(name) => updateStream({ name })}
          />
          <NumberField
            label={streamTexts.ratio()}
            title={streamTexts.ratioHelp()}
            allowDecimal
            isRequired
            min={0}
            max={MAX_STREAM_RATIO}
            value={stream.ratio}
            onChange={(ratio) => updateStream({ ratio })}
          />
          <ActionIcon
            aria-label={streamTexts.remove({ name: stream.name })}
            onClick={() => setStreams(streams.toSpliced(streamIndex, 1))}
          >
            <X size={14} />
          </ActionIcon>
        </div>
        <ul className="chips" aria-label={streamTexts.fields({ name: stream.name })}>
          {component.streams?.[streamIndex]?.fields.map(({ name, type }) => (
            <li key={name} className="mono">
              {name} <span className="muted">{syntheticFields.has(name) ? streamTexts.synthetic() : type}</span>
            </li>
          ))}
        </ul>
        {stream.recordedKeys && (
          <div className="stack tight">
            <span className="muted">
              {streamTexts.recordedKeys({
                fields: [...new Set(stream.recordedKeys.flatMap(({ columns }) => columns.map(({ name }) => name)))],
              })}
            </span>
            <Button variant="subtle" className="start" onClick={() => updateStream({ recordedKeys: undefined })}>
              {streamTexts.removeRecordedKeys()}
            </Button>
          </div>
        )}
        {sampleTarget && (
          <SampleInput target={sampleTarget} label={sampleTexts.label({ fields: sampleTarget.fields })} />
        )}
        <CollapsibleSection title={streamTexts.editFields()} inUse={false}>
          <ListEditor
            setting={{ title: streamTexts.field({ name: stream.name }), type: "array", items: FIELD_SETTING }}
            items={stream.fields}
            onChange={(fields) => updateStream({ fields: fields as StandInStream["fields"] })}
          />
          <Checkbox
            label={streamTexts.open()}
            checked={stream.open}
            onChange={(event) => updateStream({ open: event.target.checked })}
          />
        </CollapsibleSection>
      </div>
    );
  };

  const newStream = { name: generateUniqueName(DEFAULT_STREAM, streamNames), fields: [], ratio: 1, open: true };
  return (
    <Section title={streamTexts.title()}>
      {streams.map(renderStreamCard)}
      <Button
        variant="subtle"
        className="start"
        leftSection={<Plus size={14} />}
        onClick={() => setStreams([...streams, newStream])}
      >
        {streamTexts.add()}
      </Button>
    </Section>
  );
}
