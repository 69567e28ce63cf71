import { defineMessages, defineTexts } from "@tuplescope/core";

export const savedDesignMessages = defineMessages("webSavedDesigns", {
  readStorageFailed: "The browser's storage cannot be read. {cause}",
  deleteFailed: 'The design "{name}" cannot be deleted. {cause}',
  restoreFailed: 'The design "{name}" cannot be restored. {cause}',
  backupFailed: "The backup cannot be saved. {cause}",
  dataFilesOmitted:
    "The backup lacks the data {count, plural, one {file} other {files}} {names}, which this browser does not have.",
  invalidBackup: "The file is damaged, or is not a backup of Tuplescope designs.",
  newerBackup: "The backup was saved by a newer Tuplescope, in backup format {version}.",
  invalidEntry: 'The entry "{path}" of the backup is missing or damaged.',
  entryTooLarge: 'The entry "{path}" of the backup exceeds the limit of {maxMb, number} MB.',
  dataFileNotStored: 'This browser could not store the data file "{name}".',
  backupRestored:
    "Restored {restoredCount, plural, one {# design} other {# designs}}.{existingCount, plural, =0 {} one { # design was already here.} other { # designs were already here.}}",
  backupPartlyRestored:
    '{failureCount, plural, one {# design} other {# designs}} in the backup had an error. The first is "{name}". {cause}',
});

export const savedDesignTexts = defineTexts("webSavedDesigns.dialog", {
  title: "My designs",
  empty: "No designs yet. An example joins this list once you edit it.",
  details: "{count, plural, one {# component} other {# components}} · {time}",
  openDetails: "Open now · {count, plural, one {# component} other {# components}} · {time}",
  deleteDesign: "Delete {name}",
  deletedDesign: 'Deleted "{name}".',
  recentlyDeleted: "Recently deleted ({count, number})",
  daysLeft: "{dayCount, plural, one {# day} other {# days}} left",
  restoreDesign: "Restore {name}",
  purge: "Delete these permanently…",
  confirmPurge: "{count, plural, one {Delete # design} other {Delete # designs}} permanently",
  cancel: "Cancel",
  persistentStorage: "Kept in this browser, for this address.",
  evictableStorage: "Kept in this browser, for this address. The browser may clear them, so save a backup.",
  saveBackup: "Save a backup",
  restoreBackup: "Restore a backup…",
});
