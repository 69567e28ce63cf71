import { flushDrafts } from "../../../ui/forms/drafts";
import { showNotification } from "../../../ui/notifications/notify";
import { downloadFile } from "../../../ui/platform/transfer";
import { createBackup, restoreBackup } from "./backup";
import { savedDesignMessages as messages } from "./messages";

export async function saveBackupFile(): Promise<void> {
  flushDrafts();
  const { archive, omittedFileNames: names } = await createBackup();
  downloadFile(`tuplescope-backup-${new Date().toISOString().slice(0, 10)}.zip`, archive, "application/zip");
  if (names.length > 0) showNotification(messages.dataFilesOmitted({ count: names.length, names }), "error");
}

export async function restoreBackupFile(file: File): Promise<void> {
  const { failures, ...counts } = await restoreBackup(file);
  showNotification(messages.backupRestored(counts));
  if (failures[0])
    showNotification(messages.backupPartlyRestored({ failureCount: failures.length, ...failures[0] }), "error");
}
