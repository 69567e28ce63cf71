/** The first entry of a backup. */
export const BACKUP_MANIFEST_PATH = "tuplescope-backup.json";

/** The offset of the first entry's name in a ZIP archive. */
const ENTRY_NAME_OFFSET = 30;

export async function isBackupFile(file: File): Promise<boolean> {
  const entryName = file.slice(ENTRY_NAME_OFFSET, ENTRY_NAME_OFFSET + BACKUP_MANIFEST_PATH.length);
  return (await entryName.text()) === BACKUP_MANIFEST_PATH;
}
