import { getDataFileRecord } from "@tuplescope/data";
import type { Design } from "@tuplescope/topology";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { listDesigns } from "../../state/persistence/database";

/** Retention time of a file that no design references, since an undo in any tab can restore the reference. */
const UNUSED_FILE_RETENTION_MS = 7 * 24 * 3600 * 1000;

interface FileDatabaseSchema extends DBSchema {
  /** Both stores are keyed by SHA-256. They are separate so that updating `usedAt` does not rewrite the blob. */
  files: { key: string; value: Blob };
  usedAt: { key: string; value: number };
}

/** Files whose IndexedDB write is pending or has failed. */
const inMemoryFiles = new Map<string, Blob>();

async function withDatabase<Result>(
  operation: (db: IDBPDatabase<FileDatabaseSchema>) => Promise<Result>,
): Promise<Result> {
  const db = await openDB<FileDatabaseSchema>("tuplescope-data", 1, {
    upgrade(database) {
      database.createObjectStore("files");
      database.createObjectStore("usedAt");
    },
  });
  return operation(db).finally(() => db.close());
}

export async function getStoredFile(sha256: string | undefined): Promise<Blob | undefined> {
  if (sha256 === undefined) return undefined;
  return inMemoryFiles.get(sha256) ?? withDatabase((db) => db.get("files", sha256)).catch(() => undefined);
}

async function deleteUnusedFiles(db: IDBPDatabase<FileDatabaseSchema>): Promise<void> {
  const designs = await listDesigns();
  const referencedHashes = new Set(
    designs.flatMap(({ design }) =>
      (design as Design).components.map((component) => getDataFileRecord(component)?.sha256),
    ),
  );
  for (const sha256 of await db.getAllKeys("files")) {
    const usedAt = await db.get("usedAt", sha256);
    if (referencedHashes.has(sha256) || usedAt === undefined) await db.put("usedAt", Date.now(), sha256);
    else if (Date.now() - usedAt > UNUSED_FILE_RETENTION_MS)
      await Promise.all([db.delete("files", sha256), db.delete("usedAt", sha256)]);
  }
}

/** Stores `file` under `sha256`. Returns false if IndexedDB fails, in which case the file is held only in memory. */
export async function storeFile(sha256: string, file: Blob): Promise<boolean> {
  inMemoryFiles.set(sha256, file);
  try {
    await withDatabase(async (db) => {
      await db.put("usedAt", Date.now(), sha256);
      await deleteUnusedFiles(db);
      if (!(await db.getKey("files", sha256))) await db.put("files", file, sha256);
    });
    return inMemoryFiles.delete(sha256);
  } catch {
    return false;
  }
}
