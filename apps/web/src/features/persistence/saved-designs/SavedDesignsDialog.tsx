import { ActionIcon, Button, UnstyledButton } from "@mantine/core";
import { getLocale } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { Trash2 } from "lucide-react";
import { type MouseEvent, useEffect, useState } from "react";
import { useSaveStatus } from "../../../state/persistence/autosave";
import { markDesignDeleted, type StoredDesign } from "../../../state/persistence/database";
import { openNewDesign, openStoredDesign } from "../../../state/persistence/open";
import { describeOpenFailure } from "../../../state/persistence/open-files";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { closeDialog } from "../../../ui/dialogs/store";
import { notificationTexts } from "../../../ui/notifications/messages";
import { runAndReportErrors } from "../../../ui/notifications/notify";
import { openFilePicker } from "../../../ui/platform/transfer";
import { designCommandTexts } from "../messages";
import { restoreBackupFile, saveBackupFile } from "./backup-actions";
import { DeletedDesigns, restoreRecord } from "./DeletedDesigns";
import { savedDesignMessages, savedDesignTexts as texts } from "./messages";
import { useRecords } from "./use-records";
import "./saved-designs.css";

/** The browser's regional variant of the page's language, such as en-GB, decides the order of day and month. */
const dateLocale = navigator.languages.find((tag) => tag.startsWith(getLocale())) ?? getLocale();
const dateTimeFormat = new Intl.DateTimeFormat(dateLocale, { dateStyle: "medium", timeStyle: "short" });

function closeAndOpen(openAction: () => unknown): void {
  closeDialog();
  void runAndReportErrors(openAction);
}

function deleteRecord({ id, name }: StoredDesign): Promise<void> {
  return runAndReportErrors(
    () => markDesignDeleted(id),
    ({ cause }) => savedDesignMessages.deleteFailed({ name, cause }),
  );
}

async function chooseBackupFile(): Promise<void> {
  const [file] = await openFilePicker({ accept: ".zip" });
  if (file) await runAndReportErrors(() => restoreBackupFile(file), describeOpenFailure(file));
}

/** The first click of a double click can move another row's button under the pointer. */
function ignoreRepeatedClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

function DesignRow({ record }: { record: StoredDesign }) {
  const isOpen = useSaveStatus(({ id }) => id === record.id);
  const { name, design, savedAt, deletedAt } = record;
  const details = { count: (design as Design).components.length, time: dateTimeFormat.format(savedAt) };
  return (
    <li>
      {deletedAt ? (
        <div className="deleted-design" role="status">
          <span className="clipped">{texts.deletedDesign({ name })}</span>
          {/* Takes the focus from the delete button, which is now disabled. */}
          <Button variant="default" autoFocus onClick={() => restoreRecord(record)}>
            {notificationTexts.undo()}
          </Button>
        </div>
      ) : (
        <UnstyledButton className="choice" onClick={() => closeAndOpen(() => isOpen || openStoredDesign(record))}>
          <b>{name}</b>
          <span className="muted">{isOpen ? texts.openDetails(details) : texts.details(details)}</span>
        </UnstyledButton>
      )}
      <ActionIcon
        aria-label={texts.deleteDesign({ name })}
        disabled={isOpen || !!deletedAt}
        onClick={() => deleteRecord(record)}
      >
        <Trash2 size={15} />
      </ActionIcon>
    </li>
  );
}

export default function SavedDesignsDialog() {
  const records = useRecords();
  const [openedAt] = useState(Date.now);
  const [isPersistent, setPersistent] = useState(false);
  // `navigator.storage` is undefined over plain HTTP.
  useEffect(() => void navigator.storage?.persisted().then(setPersistent), []);
  // A design keeps its row until the dialog closes, so that deleting it moves no other row.
  const listedRecords = records?.filter(({ deletedAt }) => !deletedAt || deletedAt >= openedAt);
  const deletedRecords = records?.filter(({ deletedAt }) => deletedAt) ?? [];

  return (
    <Dialog title={texts.title()}>
      <div onClickCapture={ignoreRepeatedClick}>
        {listedRecords?.length === 0 && <p className="muted">{texts.empty()}</p>}
        <ul className="choices">
          {listedRecords?.map((record) => (
            <DesignRow key={record.id} record={record} />
          ))}
        </ul>
        {deletedRecords.length > 0 && <DeletedDesigns records={deletedRecords} />}
        <div className="dialog-footer saved-designs-footer">
          <span className="muted">{isPersistent ? texts.persistentStorage() : texts.evictableStorage()}</span>
          <Button variant="default" onClick={chooseBackupFile}>
            {texts.restoreBackup()}
          </Button>
          <Button
            variant="default"
            onClick={() => runAndReportErrors(saveBackupFile, savedDesignMessages.backupFailed)}
          >
            {texts.saveBackup()}
          </Button>
          <Button onClick={() => closeAndOpen(openNewDesign)}>{designCommandTexts.newDesign()}</Button>
        </div>
      </div>
    </Dialog>
  );
}
