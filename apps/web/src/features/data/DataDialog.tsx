import { dataTexts as texts } from "./texts/messages";
import "./data.css";
import { NativeSelect } from "@mantine/core";
import { findDefinition } from "@tuplescope/components";
import type { ReadOptions } from "@tuplescope/components/data-file";
import { getDataFileRecord, getReadMode, hasTableExtension, type ReadMode } from "@tuplescope/data";
import { useMemo, useState } from "react";
import type { DropTarget } from "../../state/registry/features";
import { Dialog } from "../../ui/dialogs/Dialog";
import { ErrorCallout } from "../../ui/ErrorCallout";
import { AttachFileForm } from "./AttachFileForm";
import { findTargetSpout } from "./attach";
import { LabeledProgress } from "./LabeledProgress";
import { ReadOptionsForm } from "./ReadOptionsForm";
import { useFileProfile } from "./use-file-profile";

const READ_MODE_OPTIONS = [
  { value: "table", label: texts.tableMode() },
  { value: "lines", label: texts.linesMode() },
];

interface Props {
  file: File;
  target: DropTarget;
}

/** Previews how `file` will be parsed before it is attached to a spout. */
export default function DataDialog({ file, target }: Props) {
  const [spout] = useState(() => findTargetSpout(target));
  const recordedFile = spout && getDataFileRecord(spout);
  const isSameFile = recordedFile?.name === file.name;
  const definition = spout && findDefinition(spout.type);
  // A stand-in's columns are those of its recorded file, so they do not apply to another file.
  const hasColumns =
    !!definition?.dataFile?.hasColumns && !recordedFile?.isText && (!definition.isStandIn || isSameFile);
  const [isTable, setIsTable] = useState(hasColumns || (!isSameFile && hasTableExtension(file.name)));
  /** Undefined until the user sets an option. Until then, the recorded options apply if they describe this file. */
  const [requestedOptions, setRequestedOptions] = useState<ReadOptions>();
  const request = useMemo(() => {
    const readMode: ReadMode = !isTable ? "lines" : hasColumns ? getReadMode(spout!) : [];
    const record = spout && !requestedOptions ? getDataFileRecord(spout) : undefined;
    return { file, readMode, options: requestedOptions ?? {}, record };
  }, [file, isTable, spout, hasColumns, requestedOptions]);
  const { progress, profile, error, hasEncodingError } = useFileProfile(request);
  const options = requestedOptions ?? profile?.options ?? {};

  return (
    <Dialog title={file.name} size={860}>
      <div className="stack">
        <div className="data-options">
          <NativeSelect
            label={texts.readMode()}
            data={READ_MODE_OPTIONS}
            value={isTable ? "table" : "lines"}
            onChange={(event) => setIsTable(event.target.value === "table")}
          />
          <ReadOptionsForm
            options={options}
            profile={profile}
            isTable={isTable}
            hasEncodingError={hasEncodingError}
            onChange={(patch) => setRequestedOptions({ ...options, ...patch })}
          />
        </div>
        {profile && <AttachFileForm file={file} target={target} profile={profile} readMode={request.readMode} />}
        {error && <ErrorCallout message={error} />}
        {!profile && !error && <LabeledProgress label={texts.reading()} progress={progress} />}
      </div>
    </Dialog>
  );
}
