import { ActionIcon, Button } from "@mantine/core";
import { DEFAULT_STREAM } from "@tuplescope/components";
import { FIELD_TYPES } from "@tuplescope/core";
import { generateUniqueName } from "@tuplescope/topology";
import { Plus, Trash2 } from "lucide-react";
import { ListEditor } from "../../ui/forms/ListEditor";
import { formMessages } from "../../ui/forms/messages";
import { type SettingSchema, toArrayOrEmpty } from "../../ui/forms/schema";
import { TextField, validateNonEmpty } from "../../ui/forms/TextField";
import { scriptTexts } from "./messages";

const FIELD_SETTING: SettingSchema = {
  properties: { name: { minLength: 1 }, type: { enum: [...FIELD_TYPES], default: "string" } },
  required: ["name"],
};

interface Props {
  /** The unvalidated config value, which can have any type in a design file. */
  streams: unknown;
  onChange(streams: object): void;
}

/** Edits a script's output streams and their typed fields. */
export function StreamsEditor({ streams, onChange }: Props) {
  const entries = Object.entries(typeof streams === "object" ? (streams ?? {}) : {});
  const streamNames = entries.map(([name]) => name);
  const setStreams = (updatedEntries: [string, unknown][]) => onChange(Object.fromEntries(updatedEntries));
  const validateStreamName = (text: string) => {
    if (text.startsWith("__")) return formMessages.reservedName();
    return streamNames.includes(text) ? formMessages.duplicateStream() : validateNonEmpty(text);
  };
  const newStreamName = streamNames.includes(DEFAULT_STREAM)
    ? generateUniqueName("stream", streamNames)
    : DEFAULT_STREAM;

  return (
    <>
      {entries.map(([name, fields], streamIndex) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the index identifies a stream across renames
        <div key={streamIndex} className="card">
          <div className="row tight">
            <b>{scriptTexts.stream()}</b>
            <TextField
              flex={1}
              aria-label={scriptTexts.streamName({ number: streamIndex + 1 })}
              value={name}
              validate={validateStreamName}
              onChange={(text) => setStreams(entries.with(streamIndex, [text, fields]))}
            />
            <ActionIcon
              aria-label={scriptTexts.removeStream({ name })}
              onClick={() => setStreams(entries.toSpliced(streamIndex, 1))}
            >
              <Trash2 size={14} />
            </ActionIcon>
          </div>
          <span className="muted">{scriptTexts.fields()}</span>
          <ListEditor
            setting={{ title: scriptTexts.streamFields({ name }), items: FIELD_SETTING }}
            items={toArrayOrEmpty(fields)}
            onChange={(items) => setStreams(entries.with(streamIndex, [name, items]))}
          />
        </div>
      ))}
      <Button
        variant="subtle"
        className="start"
        leftSection={<Plus size={14} />}
        onClick={() => setStreams([...entries, [newStreamName, [{ name: "value", type: "string" }]]])}
      >
        {scriptTexts.addStream()}
      </Button>
    </>
  );
}
