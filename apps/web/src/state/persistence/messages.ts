import { defineMessages, defineTexts } from "@tuplescope/core";

export const persistenceMessages = defineMessages("webPersistence", {
  editConflict: "Another tab changed this design too. Both versions are kept under My designs.",
  saveFailed: 'This browser could not store the design "{name}", so it would be lost with this tab.',
  changesLost: 'The last changes to "{name}" were lost, because its tab closed before they were stored.',
  openDesignDeleted: 'The design "{name}" was deleted outside this tab. Restore it or edit it to keep it.',
  openFileFailed: 'The file "{name}" cannot be opened. {cause}',
  unknownFileType: "The file is not a design.",
  submissionFile: "The file is a submission. To mark it, run: tuplescope grade LESSON SUBMISSION…",
  openLinkFailed: "That link cannot be opened. {cause}",
  openDesignFailed: 'The design "{name}" cannot be opened. {cause}',
});

export const persistenceTexts = defineTexts("webPersistence.actions", {
  saveAsFile: "Save as a file",
  restore: "Restore",
});

export const saveStatusTexts = defineTexts("webPersistence.status", {
  saved: "Saved",
  saving: "Saving…",
  editing: "Editing…",
  failed: "Not saved",
  deleted: "Deleted",
});
