import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { DataFileRecord, ReadOptions } from "@tuplescope/components/data-file";
import { InputError } from "@tuplescope/core";
import { createMissingColumnError, findColumnIndex } from "../records/column-names";
import { getDeclaredFields, type ReadMode } from "../rows/read-mode";
import { type DataFile, ReadOptionError } from "../text/data-file";
import { type FileProfile, pickReadOptions, profileFile } from "./file-profile";
import { profileMessages as messages } from "./messages";

/** A file that is offered to a spout, with the options that the user has set for it. */
export interface OfferedFile extends ReadOptions, Pick<DataFile, "read"> {
  name: string;
  size: number;
}

/** Returns the SHA-256 of the content of `file`, in hexadecimal. */
export function computeDigest(file: Pick<DataFile, "read">): string {
  const hash = sha256.create();
  for (let offset = 0, bytes = file.read(0); bytes.length > 0; bytes = file.read(offset)) {
    hash.update(bytes);
    offset += bytes.length;
  }
  return bytesToHex(hash.digest());
}

/** Profiles `file`, and retries with `fallbackEncoding` if it is not valid UTF-8. */
function profileWithFallbackEncoding(file: DataFile, readMode: ReadMode, fallbackEncoding: string | undefined) {
  try {
    return profileFile(file, readMode);
  } catch (error) {
    const isEncodingError = error instanceof ReadOptionError && error.option === "encoding";
    if (!isEncodingError || file.encoding || !fallbackEncoding) throw error;
    return profileFile({ ...file, encoding: fallbackEncoding }, readMode);
  }
}

function findMissingColumnError({ columns }: FileProfile, readMode: ReadMode): InputError | undefined {
  const names = columns.map(({ name }) => name);
  const missingField = getDeclaredFields(readMode).find(({ name }) => findColumnIndex(names, name) < 0);
  return missingField && createMissingColumnError(names, missingField.name);
}

/**
 * Profiles a file for a spout whose config has `record`. The recorded options describe one content, so they apply in
 * full only to that content. For another file, such as next month's export under the same name, they are a fallback.
 */
export function profileOfferedFile(file: OfferedFile, readMode: ReadMode, record?: DataFileRecord): FileProfile {
  if (!record || Object.keys(pickReadOptions(record)).length === 0) return profileFile(file, readMode);
  const { columnNames, size = file.size } = record;
  const { encoding, lastLine, ...layoutOptions } = pickReadOptions(record);
  const requestedFile: DataFile = { ...pickReadOptions(file), read: file.read };
  const isSameName = record.name === file.name;
  if (size === file.size && record.sha256 && record.sha256 === computeDigest(requestedFile))
    return profileFile({ ...layoutOptions, encoding, lastLine, columnNames, ...requestedFile }, readMode);

  const profileWith = (options: Omit<DataFile, "read">) =>
    profileWithFallbackEncoding({ ...options, ...requestedFile }, readMode, isSameName ? encoding : undefined);
  if (size === file.size && isSameName && !record.sha256)
    return profileWith({ ...layoutOptions, lastLine, columnNames });

  const profileWithRecordedLayout = ({ detail: cause }: InputError): FileProfile | undefined => {
    if (Object.keys(layoutOptions).length === 0) return undefined;
    try {
      const profile = profileWith({ ...layoutOptions, columnNames });
      const note = messages.recordedOptionsReused({ fileName: record.name, cause });
      return findMissingColumnError(profile, readMode) ? undefined : { ...profile, notes: [note, ...profile.notes] };
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };
  try {
    const profile = profileWith({});
    const error = findMissingColumnError(profile, readMode);
    return (error && profileWithRecordedLayout(error)) ?? profile;
  } catch (error) {
    const profile = error instanceof InputError && profileWithRecordedLayout(error);
    if (!profile) throw error;
    return profile;
  }
}
