import type { ReadOptions } from "@tuplescope/components/data-file";
import { type FieldType, InputError } from "@tuplescope/core";
import { expect } from "vitest";
import { bindFields, type DataFile, profileFile, type ReadMode, RowReader } from ".";

type FileOptions = ReadOptions & { chunkSize?: number };

/** Creates a file with a small `chunkSize`, so that characters, line endings and quotes span chunk boundaries. */
export function createFile(content: string | Uint8Array, { chunkSize = 7, ...options }: FileOptions = {}): DataFile {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return {
    ...options,
    read: (offset) => bytes.subarray(offset, offset + (offset === 0 ? Math.max(chunkSize, 8) : chunkSize)),
  };
}

export const parseFields = (text: string) =>
  text
    .split(",")
    .map((declaration) => ({ name: declaration.split(":")[0], type: declaration.split(":")[1] as FieldType }));

/** Profiles and reads `content` as a run does: with only the settings that the file record would hold. */
export function loadTable(content: string | Uint8Array, readMode: ReadMode = [], options?: FileOptions) {
  const file = createFile(content, options);
  const { fields, notes, readSettings } = bindFields(profileFile(file, readMode), readMode);
  const reader = new RowReader({ ...readSettings, read: file.read }, readMode === "lines" ? readMode : fields);
  const rows = [];
  for (let row = reader.next(); row; row = reader.next()) rows.push(row);
  return { fields: fields.map(({ name, type }) => `${name}:${type}`).join(), rows, notes };
}

/** Asserts that `action` throws an InputError with the message `code`, whose parameters include `params`. */
export function expectInputError(action: () => unknown, code: string, params = {}) {
  expect(action).toThrow(InputError);
  expect(action).toThrow(
    expect.objectContaining({ detail: expect.objectContaining({ code, params: expect.objectContaining(params) }) }),
  );
}
