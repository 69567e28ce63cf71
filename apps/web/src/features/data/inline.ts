import { findDefinition } from "@tuplescope/components";
import { type Cell, InputError, toCell } from "@tuplescope/core";
import { getDataFileRecord, getReadMode, RowReader } from "@tuplescope/data";
import { applyPatch, type Component, type Design } from "@tuplescope/topology";
import { dataFileMessages } from "./messages";
import { getStoredFile } from "./stored-files";

/** Larger files rarely compress to the link length limit, and parsing one would block the main thread. */
const MAX_INLINE_BYTES = 300_000;

async function inlineDataFile(spout: Component): Promise<Component> {
  const file = getDataFileRecord(spout);
  if (!file) return spout;
  const blob = await getStoredFile(file.sha256);
  if (!blob) throw new InputError(dataFileMessages.missingForLink({ name: file.name }));
  if (blob.size > MAX_INLINE_BYTES) {
    throw new InputError(dataFileMessages.tooLargeForLink({ name: file.name }));
  }
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const readMode = getReadMode(spout);
  const reader = new RowReader({ ...file, read: (offset) => bytes.subarray(offset) }, readMode);
  const rows: Cell[][] = [];
  for (let row = reader.next(); row; row = reader.next()) rows.push(row.map(toCell));
  const inlineConfig = findDefinition(spout.type)!.dataFile!.createInlinePatch(rows);
  return { ...spout, config: applyPatch(spout.config!, { file: undefined, ...inlineConfig }) };
}

/**
 * Returns an equivalent design with each data file's rows copied into its spout's config.
 *
 * @throws If a file is not stored in this browser or exceeds `MAX_INLINE_BYTES`.
 */
export async function inlineDataFiles(design: Design): Promise<Design> {
  return { ...design, components: await Promise.all(design.components.map(inlineDataFile)) };
}
