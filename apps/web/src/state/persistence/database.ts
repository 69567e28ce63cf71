import { migrateDesign } from "@tuplescope/topology";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export interface StoredDesign {
  id: string;
  name: string;
  /** Unvalidated: parse it with `readDesign`. Must be written with a `version`; see `migrateRecord`. */
  design: unknown;
  /** Incremented on each save, to detect a concurrent write by another tab. */
  revision: number;
  savedAt: number;
  /** Identifies the page that wrote the record. A page's own writes do not conflict. */
  writerId?: string;
  /** Set on a deleted design, which can be restored for `DELETED_RETENTION_DAYS`. */
  deletedAt?: number | undefined;
}

export const DELETED_RETENTION_DAYS = 30;

interface DatabaseSchema extends DBSchema {
  designs: { key: string; value: StoredDesign };
}

type RecordListener = (id: string, isFromOtherTab: boolean) => void;

const changeChannel = new BroadcastChannel("tuplescope.designs");
const changeListeners = new Set<RecordListener>();

function notifyListeners(id: string, isFromOtherTab: boolean): void {
  for (const listener of changeListeners) listener(id, isFromOtherTab);
}

changeChannel.onmessage = ({ data: id }) => notifyListeners(id, true);

/** Calls `listener` with the id of each record that any tab changes. Returns a function that unsubscribes. */
export function subscribeToRecords(listener: RecordListener): () => void {
  changeListeners.add(listener);
  return () => void changeListeners.delete(listener);
}

let connection: Promise<IDBPDatabase<DatabaseSchema>> | undefined;

function getDatabase(): Promise<IDBPDatabase<DatabaseSchema>> {
  const resetConnection = () => {
    connection = undefined;
  };
  connection ??= openDB<DatabaseSchema>("tuplescope", 1, {
    upgrade: (db) => db.createObjectStore("designs", { keyPath: "id" }),
    // An open connection would block another tab that upgrades or deletes the database.
    blocking: (_currentVersion, _blockedVersion, event) => {
      (event.target as IDBDatabase).close();
      resetConnection();
    },
    terminated: resetConnection,
  });
  connection.catch(resetConnection);
  return connection;
}

/**
 * Converts the design of `record` to the current format. Only format version 1 stored designs without a `version`.
 * Records are migrated on each read, not in a database upgrade, because a tab with older code can still write one.
 */
export function migrateRecord(record: StoredDesign): StoredDesign {
  return { ...record, design: migrateDesign(record.design, 1) };
}

/** Returns all records, including deleted ones, in descending order of `savedAt`. */
export async function listDesigns(): Promise<StoredDesign[]> {
  const records = await (await getDatabase()).getAll("designs");
  return records.map(migrateRecord).sort((a, b) => b.savedAt - a.savedAt);
}

export async function getDesign(id: string): Promise<StoredDesign | undefined> {
  const record = await (await getDatabase()).get("designs", id);
  return record && migrateRecord(record);
}

/**
 * Replaces record `id` with the result of `update`, in one transaction. Null removes it, and undefined leaves it.
 * @returns The result of `update`.
 */
async function updateRecord<Result extends StoredDesign | null | undefined>(
  id: string,
  update: (storedRecord: StoredDesign | undefined) => Result,
): Promise<Result> {
  const transaction = (await getDatabase()).transaction("designs", "readwrite");
  const applyUpdate = async () => {
    const record = update(await transaction.store.get(id));
    if (record === null) await transaction.store.delete(id);
    else if (record) await transaction.store.put(record);
    return record;
  };
  const [result] = await Promise.all([applyUpdate(), transaction.done]);
  if (result !== undefined) {
    changeChannel.postMessage(id);
    notifyListeners(id, false);
  }
  return result;
}

/** Writes `record`. Returns false without writing if another page has written `record.revision` or a later one. */
export async function putDesign(record: StoredDesign): Promise<boolean> {
  const writtenRecord = await updateRecord(record.id, (storedRecord) => {
    if (!storedRecord || storedRecord.revision < record.revision) return record;
    if (!record.writerId || storedRecord.writerId !== record.writerId) return undefined;
    return storedRecord.savedAt > record.savedAt ? storedRecord : { ...record, revision: storedRecord.revision + 1 };
  });
  return writtenRecord !== undefined;
}

export async function markDesignDeleted(id: string): Promise<void> {
  await updateRecord(id, (record) => record && { ...record, deletedAt: Date.now() });
}

export async function restoreDesign(id: string): Promise<void> {
  await updateRecord(id, (record) => record && { ...record, deletedAt: undefined });
}

/** Permanently removes those of `records` that were deleted at least `minAgeDays` ago, and have not been restored. */
export async function purgeDeletedDesigns(records: StoredDesign[], minAgeDays = DELETED_RETENTION_DAYS): Promise<void> {
  const isExpired = (record: StoredDesign | undefined) =>
    record?.deletedAt !== undefined && Date.now() - record.deletedAt >= minAgeDays * 86_400_000;
  for (const { id } of records.filter(isExpired))
    await updateRecord(id, (record) => (isExpired(record) ? null : undefined));
}

/** Generates a random id without `crypto.randomUUID`, which is unavailable over plain HTTP. */
export function generateId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
