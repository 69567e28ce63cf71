import { type Design, isSameDesign } from "@tuplescope/topology";
import { showNotification } from "../../ui/notifications/notify";
import { createStorageEntry } from "../../ui/platform/web-storage";
import { getDesign, migrateRecord, putDesign, type StoredDesign } from "./database";
import { persistenceMessages } from "./messages";
import { tabDesignId } from "./tab-design";
import { decodeDelta, encodeDelta, type TextDelta } from "./text-delta";

// An IndexedDB write that is pending at unload may be aborted. A write to localStorage is synchronous, so a rescue copy
// goes there for the next page load. Its quota is about 5 MB, so a larger design is stored as a delta.

/** A record whose write is pending or has failed, with the design that IndexedDB has under its id, if any. */
export interface UnsavedRecord {
  record: StoredDesign;
  storedDesign: unknown;
}

/** Has `design`, or `delta` against the stored design, or neither if they did not fit, so that the loss is reported. */
type RescueCopy = StoredDesign & { delta?: TextDelta };

const rescueCopies = createStorageEntry<RescueCopy[]>("localStorage", "unsaved");
const quotaProbe = createStorageEntry<RescueCopy[]>("localStorage", "quota-probe");

const serializeDesign = (design: unknown) => JSON.stringify(design ?? null);

/** Appends rescue copies of `unsavedRecords` to `entry`. Returns false if they exceed the quota. */
function appendCopies(entry: typeof rescueCopies, unsavedRecords: UnsavedRecord[]): boolean {
  const toDeltaCopy = ({ record, storedDesign }: UnsavedRecord) => ({
    ...record,
    design: undefined,
    delta: encodeDelta(serializeDesign(record.design), serializeDesign(storedDesign)),
  });
  const copies = entry.get() ?? [];
  return (
    entry.set([...copies, ...unsavedRecords.map(({ record }) => record)]) ||
    entry.set([...copies, ...unsavedRecords.map(toDeltaCopy)])
  );
}

export function canRescueRecords(unsavedRecords: UnsavedRecord[]): boolean {
  return appendCopies(quotaProbe, unsavedRecords) && quotaProbe.set(undefined);
}

export function rescueRecords(unsavedRecords: UnsavedRecord[]): void {
  for (const unsavedRecord of unsavedRecords) {
    if (!appendCopies(rescueCopies, [unsavedRecord]))
      rescueCopies.set([...(rescueCopies.get() ?? []), { ...unsavedRecord.record, design: undefined }]);
  }
}

/** Writes `record`, under a new id if it conflicts with another tab's write. */
async function recoverRecord(record: StoredDesign): Promise<void> {
  if (await putDesign(record)) return;
  if (isSameDesign((await getDesign(record.id))?.design as Design, record.design as Design)) return;
  // The id is deterministic, so that tabs that start together make one copy.
  const copy = { ...record, id: `${record.id}-${record.savedAt}` };
  await putDesign(copy);
  if (tabDesignId.get() === record.id) tabDesignId.set(copy.id);
  showNotification(persistenceMessages.editConflict());
}

async function recoverCopy({ delta, ...record }: RescueCopy): Promise<void> {
  if (record.design) return recoverRecord(migrateRecord(record));
  const storedRecord = await getDesign(record.id);
  const isWritten = storedRecord && storedRecord.writerId === record.writerId && storedRecord.savedAt >= record.savedAt;
  if (isWritten) return;
  const text = delta && decodeDelta(delta, serializeDesign(storedRecord?.design));
  if (text) await recoverRecord({ ...record, design: JSON.parse(text) });
  else showNotification(persistenceMessages.changesLost({ name: record.name }), "error");
}

/** Completes the writes that were pending when a page unloaded. */
export async function recoverRescuedDesigns(): Promise<void> {
  for (const copy of rescueCopies.get() ?? []) {
    await recoverCopy(copy);
    // Read again, because another tab may have added a copy meanwhile.
    const remainingCopies = rescueCopies.get()?.filter(({ id, savedAt }) => id !== copy.id || savedAt !== copy.savedAt);
    rescueCopies.set(remainingCopies?.length ? remainingCopies : undefined);
  }
}
