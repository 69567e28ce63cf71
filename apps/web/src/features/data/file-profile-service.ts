import type { DataFileRecord, ReadOptions } from "@tuplescope/components/data-file";
import type { Message } from "@tuplescope/core";
import { InputError } from "@tuplescope/core";
import { computeDigest, type FileProfile, profileOfferedFile, type ReadMode, ReadOptionError } from "@tuplescope/data";
import { serveFunctions } from "../../state/workers/rpc";
import { dataFileMessages } from "./messages";

export interface ProfileRequest {
  file: File;
  readMode: ReadMode;
  options: ReadOptions;
  /** The record of the file that the spout has read until now. */
  record: DataFileRecord | undefined;
}

/** `encodingError` is separate from other errors, because choosing another encoding can resolve it. */
type ProfileResult = { profile: FileProfile } | { encodingError: Message };

export interface ProfileFunctions {
  profileBlob(request: ProfileRequest): ProfileResult;
  /** Returns the SHA-256 of `file`. */
  hashBlob(file: File): string;
}

export interface ProfileCallbacks {
  /** `progress` is the fraction of the file that has been read. */
  onProgress(progress: number): void;
}

// The DOM type library omits worker-only globals.
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const CHUNK_BYTES = 1 << 20;

function createChunkReader(file: File, onProgress: ProfileCallbacks["onProgress"]) {
  const reader = new FileReaderSync();
  return (offset: number) => {
    if (offset > 0) onProgress(offset / file.size);
    try {
      return new Uint8Array(reader.readAsArrayBuffer(file.slice(offset, offset + CHUNK_BYTES)));
    } catch (cause) {
      throw new InputError(dataFileMessages.fileInaccessible(), { cause });
    }
  };
}

function profileBlob(
  { file, readMode, options, record }: ProfileRequest,
  onProgress: ProfileCallbacks["onProgress"],
): ProfileResult {
  try {
    const offeredFile = { ...options, name: file.name, size: file.size, read: createChunkReader(file, onProgress) };
    return { profile: profileOfferedFile(offeredFile, readMode, record) };
  } catch (error) {
    if (error instanceof ReadOptionError && error.option === "encoding") return { encodingError: error.detail };
    throw error;
  }
}

export default function serveProfileFunctions(port: MessagePort): void {
  const page = serveFunctions<ProfileCallbacks>(port, {
    profileBlob: (request: ProfileRequest): ProfileResult => profileBlob(request, page.onProgress.asEvent),
    hashBlob: (file: File): string => computeDigest({ read: createChunkReader(file, page.onProgress.asEvent) }),
  });
}
