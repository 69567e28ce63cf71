import { getErrorMessage, InputError, type Message } from "@tuplescope/core";
import { getDataFileRecord } from "@tuplescope/data";
import {
  type Design,
  FORMAT_VERSION,
  formatJson,
  getSettings,
  isSameDesign,
  LIMITS,
  parseDesign,
  parseJson,
} from "@tuplescope/topology";
import { BlobReader, BlobWriter, type Entry, ZipReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { z } from "zod";
import { listUnsavedRecords } from "../../../state/persistence/autosave";
import { generateId, listDesigns, putDesign, type StoredDesign } from "../../../state/persistence/database";
import { getStoredFile, storeFile } from "../../data/stored-files";
import { BACKUP_MANIFEST_PATH } from "../backup-detection";
import { savedDesignMessages as messages } from "./messages";

// A backup is a ZIP archive of a manifest, a design file for each design, and the data files by SHA-256.

const BACKUP_VERSION = 1;
const ZIP_OPTIONS = { useWebWorkers: false };

const manifestSchema = z.object({
  version: z.int(),
  designs: z.array(z.object({ path: z.string(), savedAt: z.number().min(0) })),
});

/** Omits indentation, which could take a design past the size limit of a file. JSON strings contain no line break. */
const formatCompactJson = (json: unknown) => formatJson(json).replace(/\n */g, "");

const getDataPath = (sha256: string) => `data/${sha256}`;

/** Returns the name of each data file of `designs`, by SHA-256. */
function listDataFiles(designs: Design[]): Map<string, string> {
  const files = designs.flatMap(({ components }) => components.map(getDataFileRecord));
  return new Map(files.flatMap((file) => (file?.sha256 ? [[file.sha256, file.name] as const] : [])));
}

/** Returns the designs that are not deleted, with the changes that could not be stored yet. */
async function listLatestRecords(): Promise<StoredDesign[]> {
  const unsavedRecords = listUnsavedRecords().map(({ record }) => record);
  const records = [...(await listDesigns()), ...unsavedRecords];
  return [...new Map(records.map((record) => [record.id, record])).values()].filter(({ deletedAt }) => !deletedAt);
}

/** Archives all designs with their data files. `omittedFileNames` are the data files that this browser lacks. */
export async function createBackup(): Promise<{ archive: Blob; omittedFileNames: string[] }> {
  const records = await listLatestRecords();
  // Entries are not compressed, so that a backup cannot expand beyond its own size when it is restored.
  const writer = new ZipWriter(new BlobWriter(), { ...ZIP_OPTIONS, level: 0 });
  const addJson = (path: string, json: unknown) =>
    writer.add(path, new BlobReader(new Blob([formatCompactJson(json)])));
  const designs = records.map(({ name, savedAt }, index) => ({
    path: `designs/${index + 1}-${name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60)}.tuplescope.json`,
    savedAt,
  }));
  await addJson(BACKUP_MANIFEST_PATH, { version: BACKUP_VERSION, designs });
  for (const [index, { design }] of records.entries()) await addJson(designs[index]!.path, design);
  const omittedFileNames: string[] = [];
  for (const [sha256, name] of listDataFiles(records.map(({ design }) => design as Design))) {
    const file = await getStoredFile(sha256);
    if (file) await writer.add(getDataPath(sha256), new BlobReader(file));
    else omittedFileNames.push(name);
  }
  return { archive: await writer.close(), omittedFileNames };
}

/** Reads the entries of a backup, and verifies their checksums. */
class BackupReader {
  private constructor(
    private readonly entries: Map<string, Entry>,
    private readonly archiveBytes: number,
  ) {}

  static async open(archive: Blob): Promise<BackupReader> {
    const reader = new ZipReader(new BlobReader(archive), { ...ZIP_OPTIONS, checkSignature: true });
    const entries = await reader.getEntries().catch(() => []);
    if (!entries.some(({ filename }) => filename === BACKUP_MANIFEST_PATH))
      throw new InputError(messages.invalidBackup());
    return new BackupReader(new Map(entries.map((entry) => [entry.filename, entry])), archive.size);
  }

  hasEntry(path: string): boolean {
    return this.entries.has(path);
  }

  async readBlob(path: string, maxBytes = this.archiveBytes): Promise<Blob> {
    const entry = this.entries.get(path);
    if (!entry || entry.directory) throw new InputError(messages.invalidEntry({ path }));
    if (entry.uncompressedSize > maxBytes)
      throw new InputError(messages.entryTooLarge({ path, maxMb: Math.ceil(maxBytes / 1e6) }));
    return entry.getData(new BlobWriter()).catch((cause) => {
      throw new InputError(messages.invalidEntry({ path }), { cause });
    });
  }

  /** The limit of a design file counts UTF-16 code units, each of which takes up to 3 bytes. */
  async readText(path: string): Promise<string> {
    return (await this.readBlob(path, 3 * LIMITS.fileBytes)).text();
  }
}

async function readManifest(reader: BackupReader) {
  const json = parseJson(await reader.readText(BACKUP_MANIFEST_PATH));
  const version = (json as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version > BACKUP_VERSION) throw new InputError(messages.newerBackup({ version }));
  const manifest = manifestSchema.safeParse(json).data;
  if (!manifest) throw new InputError(messages.invalidBackup());
  return manifest;
}

async function restoreDataFiles(reader: BackupReader, design: Design): Promise<void> {
  for (const [sha256, name] of listDataFiles([design])) {
    const path = getDataPath(sha256);
    if (!reader.hasEntry(path) || (await getStoredFile(sha256))) continue;
    if (!(await storeFile(sha256, await reader.readBlob(path))))
      throw new InputError(messages.dataFileNotStored({ name }));
  }
}

/**
 * Adds the designs of `archive` that are not stored already, and their data files. It overwrites nothing, and an error
 * in one design does not stop the others.
 *
 * @throws InputError if `archive` is not a readable backup.
 */
export async function restoreBackup(archive: Blob) {
  const reader = await BackupReader.open(archive);
  const { designs } = await readManifest(reader);
  const existingRecords = await listLatestRecords();
  const result = { restoredCount: 0, existingCount: 0, failures: [] as { name: string; cause: Message }[] };
  for (const [path, savedAt] of new Map(designs.map((entry) => [entry.path, entry.savedAt]))) {
    try {
      const design = { ...parseDesign(await reader.readText(path)), version: FORMAT_VERSION } as const;
      if (existingRecords.some((record) => isSameDesign(record.design as Design, design))) {
        result.existingCount++;
      } else {
        const { name } = getSettings(design);
        await putDesign({ id: generateId(), name, design, revision: 1, savedAt: Math.min(savedAt, Date.now()) });
        result.restoredCount++;
      }
      await restoreDataFiles(reader, design);
    } catch (error) {
      result.failures.push({ name: path, cause: getErrorMessage(error) });
    }
  }
  return result;
}
