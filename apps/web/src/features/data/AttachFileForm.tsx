import { Button } from "@mantine/core";
import { formatMessage, getErrorMessage } from "@tuplescope/core";
import type { FileProfile, ReadMode } from "@tuplescope/data";
import { useEffect, useMemo, useRef, useState } from "react";
import type { DropTarget } from "../../state/registry/features";
import { hasServer } from "../../state/server/deployment";
import { closeDialog } from "../../ui/dialogs/store";
import { ErrorCallout } from "../../ui/ErrorCallout";
import { formatBytes } from "../../ui/format";
import { SubmitButton } from "../../ui/forms/SubmitButton";
import { showNotification } from "../../ui/notifications/notify";
import { attachFile, findTargetSpout, findUnboundFieldNames } from "./attach";
import { getInitialColumnSelection, getSelectedFields, tryBindFields } from "./columns";
import { FilePreview } from "./FilePreview";
import { LabeledProgress } from "./LabeledProgress";
import { MissingFields } from "./MissingFields";
import { dataFileMessages } from "./messages";
import { hashFile } from "./profile-client";
import { storeFile } from "./stored-files";
import { dataTexts as texts } from "./texts/messages";
import { uploadFile } from "./uploads";

const MAX_WARNINGS = 6;

interface Props {
  file: File;
  target: DropTarget;
  profile: FileProfile;
  readMode: ReadMode;
}

/** Shows the rows and columns of `profile`, then stores the file and attaches it to a spout. */
export function AttachFileForm({ file, target, profile, readMode }: Props) {
  const initialSelection = useMemo(() => getInitialColumnSelection(profile, readMode), [profile, readMode]);
  const [columnSelection, setColumnSelection] = useState(initialSelection.columnSelection);
  const [chosenReplacements, setChosenReplacements] = useState<ReadonlyMap<string, string>>(new Map());
  const [uploadProgress, setUploadProgress] = useState<number>();
  const abortControllerRef = useRef<AbortController>(undefined);
  useEffect(() => () => abortControllerRef.current?.abort(), []);

  const isTable = readMode !== "lines";
  const fields = getSelectedFields(columnSelection, isTable ? readMode : []);
  const { notes, error, readSettings } = tryBindFields(profile, isTable ? fields : readMode);
  const typeNotes = profile.columns.flatMap(({ stringFallbackNote }, columnIndex) =>
    isTable && stringFallbackNote && columnSelection[columnIndex]?.type === "string" ? stringFallbackNote : [],
  );
  const warnings = [...new Set([...initialSelection.notes, ...notes, ...typeNotes].map(formatMessage))];
  const describeFile = isTable ? dataFileMessages.tableSummary : dataFileMessages.textSummary;
  const spout = findTargetSpout(target);
  const record = { name: file.name, size: file.size, ...readSettings };
  const attachment = { hasColumns: isTable, file: record, fields, rowCount: profile.rowCount };
  const missingNames = error || fields.length === 0 ? [] : findUnboundFieldNames(target, attachment);
  const replacements = new Map(
    missingNames.flatMap((name) => {
      // Lines of text have no column names, so a sole missing field can only mean the line.
      const defaultName = isTable || missingNames.length > 1 ? undefined : fields[0]!.name;
      const fieldName = chosenReplacements.get(name) ?? defaultName;
      return fields.some((field) => field.name === fieldName) ? [[name, fieldName!] as const] : [];
    }),
  );

  const uploadAndAttachFile = async () => {
    abortControllerRef.current = new AbortController();
    const { signal } = abortControllerRef.current;
    setUploadProgress(0);
    const sha256 = await (hasServer ? uploadFile : hashFile)(file, setUploadProgress, signal).catch((cause) => {
      if (!signal.aborted) showNotification(getErrorMessage(cause), "error");
    });
    if (!sha256) return setUploadProgress(undefined);
    const isStored = await storeFile(sha256, file);
    if (signal.aborted) return;
    if (!isStored) showNotification(dataFileMessages.storeFailed({ name: file.name }), "error");
    attachFile(target, { ...attachment, file: { ...record, sha256 } }, replacements);
    closeDialog();
  };

  return (
    <>
      <p className="muted">
        {formatMessage(describeFile({ count: profile.rowCount, format: profile.format, size: formatBytes(file.size) }))}
      </p>
      <FilePreview
        profile={profile}
        columnSelection={isTable ? columnSelection : undefined}
        onChange={setColumnSelection}
      />
      {error && <ErrorCallout message={dataFileMessages.bindFailed({ cause: error })} />}
      {!error && warnings.length > 0 && (
        <ul className="callout" data-severity="warning">
          {warnings.slice(0, MAX_WARNINGS).map((warning) => (
            <li key={warning}>{warning}</li>
          ))}
          {warnings.length > MAX_WARNINGS && <li>{texts.moreWarnings({ count: warnings.length - MAX_WARNINGS })}</li>}
        </ul>
      )}
      <MissingFields
        missingNames={missingNames}
        fields={fields}
        replacements={replacements}
        onChange={(name, fieldName) => setChosenReplacements(new Map(chosenReplacements).set(name, fieldName))}
      />
      <div className="dialog-footer">
        {uploadProgress !== undefined && (
          <LabeledProgress
            label={hasServer && uploadProgress < 1 ? texts.sending() : texts.saving()}
            progress={uploadProgress}
          />
        )}
        <Button variant="default" onClick={closeDialog}>
          {texts.cancel()}
        </Button>
        <SubmitButton
          disabled={!!error || fields.length === 0 || uploadProgress !== undefined}
          onClick={uploadAndAttachFile}
        >
          {spout ? texts.attachToSpout({ id: spout.id }) : texts.addSpout()}
        </SubmitButton>
      </div>
    </>
  );
}
