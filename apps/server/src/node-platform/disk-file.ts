import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import { InputError } from "@tuplescope/core";
import type { DataInput, FileSnapshot } from "@tuplescope/protocol";
import { platformMessages as messages } from "./messages";

/** Small enough for a decoded chunk to be collected in V8's young generation. */
const chunkBuffer = Buffer.allocUnsafe(32 * 1024);
const checksumBuffer = Buffer.allocUnsafe(4096);

function withDescriptor<Result>(path: string, operation: (descriptor: number) => Result): Result {
  const descriptor = openSync(path, "r");
  try {
    return operation(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Returns the CRC-32 of the first and the last block of the file's first `size` bytes. */
function computeChecksum(descriptor: number, size: number): number {
  const length = Math.min(size, checksumBuffer.length);
  const readBlock = (offset: number) =>
    checksumBuffer.subarray(0, readSync(descriptor, checksumBuffer, 0, length, offset));
  const headChecksum = crc32(readBlock(0));
  return crc32(readBlock(size - length), headChecksum);
}

export function takeFileSnapshot(path: string): FileSnapshot {
  return withDescriptor(path, (descriptor) => {
    const { ino: inode, size, mtimeMs } = fstatSync(descriptor);
    return { inode, size, mtimeMs, checksum: computeChecksum(descriptor, size) };
  });
}

/** Returns true if the file still has the content of `snapshot`. A log that has only been appended to does. */
function matchesSnapshot(descriptor: number, snapshot: FileSnapshot): boolean {
  const { ino: inode, size, mtimeMs } = fstatSync(descriptor);
  if (inode !== snapshot.inode || size < snapshot.size) return false;
  if (size === snapshot.size) return mtimeMs === snapshot.mtimeMs;
  return computeChecksum(descriptor, snapshot.size) === snapshot.checksum;
}

/**
 * Opens and closes the file, so callers need no cleanup. The next call overwrites the returned chunk.
 * @throws InputError if the file no longer matches `snapshot`.
 */
export function readFileChunk({ path, snapshot }: Omit<DataInput, "spout">, offset: number): Uint8Array {
  return withDescriptor(path, (descriptor) => {
    const length = Math.min(chunkBuffer.length, (snapshot?.size ?? Number.POSITIVE_INFINITY) - offset);
    const chunk = chunkBuffer.subarray(0, readSync(descriptor, chunkBuffer, 0, length, offset));
    if (snapshot && !matchesSnapshot(descriptor, snapshot)) throw new InputError(messages.fileChanged());
    return chunk;
  });
}
