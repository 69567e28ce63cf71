import { type Design, FORMAT_VERSION, getSettings, readDesign } from "@tuplescope/topology";
import { create } from "zustand";
import { flushDrafts } from "../../ui/forms/drafts";
import { runAndReportErrors, showNotification } from "../../ui/notifications/notify";
import { showDesign, syncDesign, useDesign } from "../design/store";
import { useUi } from "../view/store";
import { generateId, getDesign, putDesign, type StoredDesign, subscribeToRecords } from "./database";
import { saveDesignFile } from "./design-file";
import { persistenceMessages, persistenceTexts } from "./messages";
import { canRescueRecords, rescueRecords, type UnsavedRecord } from "./rescue";
import { tabDesignId, tabTransientDesign } from "./tab-design";

export type SaveStatus = "saved" | "saving" | "failed" | "deleted";

/** The save state of a design that is open in this tab or has a pending write. */
interface SaveState {
  id: string;
  revision: number;
  status: SaveStatus;
  latestDesign: Design;
  /** The design of the record at `revision`. */
  storedDesign: unknown;
  /** The time at which `latestDesign` was set, which becomes its record's `savedAt`. */
  changedAt: number;
  pendingWrite?: Promise<void> | undefined;
  /** Closes the notification about a "failed" or "deleted" status. */
  closeNotification?: () => void;
}

/** The current design's status and record id. `id` is undefined while the design is transient. */
export const useSaveStatus = create<{ status: SaveStatus; id: string | undefined }>(() => ({
  status: "saved",
  id: undefined,
}));

const writerId = generateId();
let currentSaveState: SaveState | undefined;
/** The designs with changes that are not in storage, because a write is pending or has failed. */
const unsavedStates = new Set<SaveState>();
let hasRequestedPersistence = false;

function createSaveState(design: Design, record?: StoredDesign): SaveState {
  const { id = generateId(), revision = 0 } = record ?? {};
  return { id, revision, status: "saved", latestDesign: design, storedDesign: record?.design, changedAt: 0 };
}

function toStoredDesign({ id, revision, latestDesign, changedAt }: SaveState): StoredDesign {
  const design = { ...latestDesign, version: FORMAT_VERSION };
  return { id, name: getSettings(latestDesign).name, design, revision: revision + 1, savedAt: changedAt, writerId };
}

/** Returns a record for each design whose latest changes are not in storage. */
export function listUnsavedRecords(): UnsavedRecord[] {
  return [...unsavedStates].map((saveState) => ({
    record: toStoredDesign(saveState),
    storedDesign: saveState.storedDesign,
  }));
}

export const waitForPendingWrites = () => Promise.all([...unsavedStates].map(({ pendingWrite }) => pendingWrite));

function publishStatus(): void {
  const { id, status = "saved" } = currentSaveState ?? {};
  tabDesignId.set(id);
  useSaveStatus.setState({ id, status });
}

function setStatus(saveState: SaveState, status: SaveStatus): void {
  if (status !== saveState.status) saveState.closeNotification?.();
  saveState.status = status;
  publishStatus();
}

function reportFailure(saveState: SaveState): void {
  if (saveState.status === "failed") return;
  setStatus(saveState, "failed");
  saveState.closeNotification = showNotification(
    persistenceMessages.saveFailed({ name: getSettings(saveState.latestDesign).name }),
    "error",
    { label: persistenceTexts.saveAsFile(), run: () => saveDesignFile(saveState.latestDesign) },
  );
}

function reportDeletion(saveState: SaveState): void {
  if (saveState.status === "deleted") return;
  setStatus(saveState, "deleted");
  saveState.closeNotification = showNotification(
    persistenceMessages.openDesignDeleted({ name: getSettings(saveState.latestDesign).name }),
    "error",
    { label: persistenceTexts.restore(), run: () => scheduleSave(saveState) },
  );
}

async function writeUntilSaved(saveState: SaveState): Promise<void> {
  try {
    for (let savedDesign: Design | undefined; savedDesign !== saveState.latestDesign;) {
      const { latestDesign } = saveState;
      const record = toStoredDesign(saveState);
      if (await putDesign(record)) {
        Object.assign(saveState, { revision: record.revision, storedDesign: record.design });
        savedDesign = latestDesign;
      } else {
        Object.assign(saveState, { id: generateId(), revision: 0, storedDesign: undefined });
        savedDesign = undefined;
        publishStatus();
        showNotification(persistenceMessages.editConflict());
      }
    }
    // No await follows the loop's last test, so no edit can be missed.
    saveState.pendingWrite = undefined;
    unsavedStates.delete(saveState);
    setStatus(saveState, "saved");
  } catch {
    saveState.pendingWrite = undefined;
    reportFailure(saveState);
  }
}

/** Starts a write of each unsaved design that has none pending, which retries those that have failed. */
function writeUnsavedDesigns(): void {
  for (const saveState of unsavedStates) saveState.pendingWrite ??= writeUntilSaved(saveState);
}

function scheduleSave(saveState: SaveState): void {
  saveState.changedAt = Math.max(Date.now(), saveState.changedAt + 1);
  unsavedStates.add(saveState);
  setStatus(saveState, saveState.status === "failed" ? "failed" : "saving");
  writeUnsavedDesigns();
}

/** Applies another tab's edit, deletion or restoration of the current design. */
async function refreshCurrentDesign(): Promise<void> {
  const saveState = currentSaveState;
  if (!saveState) return;
  await saveState.pendingWrite;
  const { id, revision } = saveState;
  // A failed read says nothing about the record. The next write reports a broken database.
  const record = await getDesign(id).catch(() => null);
  const isStale = saveState !== currentSaveState || saveState.id !== id || saveState.revision !== revision;
  if (record === null || isStale || unsavedStates.has(saveState)) return;
  if (!record || record.deletedAt) return reportDeletion(saveState);
  setStatus(saveState, "saved");
  if (record.revision <= revision) return;
  await runAndReportErrors(
    () => {
      Object.assign(saveState, {
        latestDesign: readDesign(record.design),
        revision: record.revision,
        storedDesign: record.design,
      });
      syncDesign(saveState.latestDesign);
    },
    ({ cause }) => persistenceMessages.openDesignFailed({ name: record.name, cause }),
  );
}

function replaceCurrentDesign(design: Design, saveState?: SaveState): void {
  if (currentSaveState?.status === "deleted") currentSaveState.closeNotification?.();
  currentSaveState = saveState;
  tabTransientDesign.set(saveState ? undefined : { ...design, version: FORMAT_VERSION });
  showDesign(design);
  publishStatus();
}

/** Displays `design` and autosaves it under `record`, or under a new record if `record` is undefined. */
export function showPersistedDesign(design: Design, record?: StoredDesign): void {
  flushDrafts();
  // An unsaved state is newer than its record.
  const saveState = [...unsavedStates].find(({ id }) => id === record?.id) ?? createSaveState(design, record);
  replaceCurrentDesign(saveState.latestDesign, saveState);
  if (!record) scheduleSave(saveState);
  else if (record.deletedAt) reportDeletion(saveState);
  // `record` may have changed since it was read.
  if (record) void refreshCurrentDesign();
}

/** Displays an example's or a lesson's design. It is not persisted until it is edited. */
export function showTransientDesign(design: Design): void {
  flushDrafts();
  replaceCurrentDesign(design);
}

/** Asks the browser not to evict this origin's storage. Called at the first edit, because Firefox prompts the user. */
function requestPersistentStorage(): void {
  if (hasRequestedPersistence) return;
  hasRequestedPersistence = true;
  // `navigator.storage` is undefined over plain HTTP.
  navigator.storage?.persist().catch(() => {});
}

/** Returns true if unloading the page now could lose changes. */
function isUnloadUnsafe(): boolean {
  const statesWithContent = [...unsavedStates].filter(({ latestDesign }) => latestDesign.components.length > 0);
  if (statesWithContent.length === 0) return false;
  return statesWithContent.some(({ status }) => status === "failed") || !canRescueRecords(listUnsavedRecords());
}

export function startAutosave(): void {
  useDesign.subscribe(({ design, openCount }, previousState) => {
    const isEdited =
      design !== previousState.design &&
      openCount === previousState.openCount &&
      design !== currentSaveState?.latestDesign;
    if (!isEdited || useUi.getState().readOnly) return;
    currentSaveState ??= createSaveState(design);
    currentSaveState.latestDesign = design;
    scheduleSave(currentSaveState);
    requestPersistentStorage();
  });

  subscribeToRecords((id, isFromOtherTab) => {
    // A change of any record may have freed the space that a failed write needs.
    writeUnsavedDesigns();
    if (id === currentSaveState?.id && (isFromOtherTab || !currentSaveState.pendingWrite)) void refreshCurrentDesign();
  });
  // A frozen tab receives no broadcast, and clearing the site's data sends none.
  document.addEventListener("visibilitychange", () => (document.hidden ? flushDrafts() : refreshCurrentDesign()));

  window.addEventListener("beforeunload", (event) => {
    flushDrafts();
    if (isUnloadUnsafe()) event.preventDefault();
  });
  window.addEventListener("pagehide", () => {
    flushDrafts();
    rescueRecords(listUnsavedRecords());
  });
}
