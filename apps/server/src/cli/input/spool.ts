import { createReadStream, createWriteStream } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { TempDirectory } from "@tuplescope/cleanup";
import { InputError } from "@tuplescope/core";
import { isGzip } from "@tuplescope/data";
import { readFileChunk } from "../../node-platform";
import { inputMessages } from "./messages";

const STDIN_PATHS = new Set(["-", "/dev/stdin", "/dev/fd/0"]);

/** A pipe can be read only once, so two spouts that name it share one copy. */
const resolvedPaths = new Map<string, Promise<string>>();

async function spoolStream(source: Readable, transforms: NodeJS.ReadWriteStream[] = []): Promise<string> {
  const path = join(new TempDirectory(join(tmpdir(), "tuplescope-input")).path, "data");
  await pipeline([source, ...transforms, createWriteStream(path)]);
  return path;
}

/** Returns a path at which any process can read the bytes of `path`, any number of times. */
async function resolveSeekablePath(path: string): Promise<string> {
  if (STDIN_PATHS.has(path)) return spoolStream(process.stdin);
  const stats = await stat(path);
  if (stats.isDirectory()) throw new InputError(inputMessages.isDirectory());
  // A file in /proc has a size of 0, and a path in /dev/fd names another file in another process.
  const isSeekable = stats.isFile() && stats.size > 0 && !path.startsWith("/dev/fd/");
  return isSeekable ? realpath(path) : spoolStream(createReadStream(path));
}

async function decompressFile(path: string): Promise<string> {
  if (!isGzip(readFileChunk({ path }, 0))) return path;
  try {
    return await spoolStream(createReadStream(path), [createGunzip({ chunkSize: 256 * 1024 })]);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code?.startsWith("Z_") ? new InputError(inputMessages.invalidGzip({ reason: message })) : error;
  }
}

/** Returns the path of a regular file with the content of `path`. Standard input, pipes and gzip files are copied. */
export function resolveDataPath(path: string): Promise<string> {
  const key = STDIN_PATHS.has(path) ? "-" : path;
  return resolvedPaths.getOrInsertComputed(key, async () => decompressFile(await resolveSeekablePath(path)));
}
