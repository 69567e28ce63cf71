import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { TempDirectory } from "@tuplescope/cleanup";
import { InputError } from "@tuplescope/core";
import { messages } from "./messages";

export function getCachePath(name: string): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tuplescope", name);
}

/**
 * Returns the path of the cache directory `name`, and calls `populate` if it does not exist. The directory is created
 * by an atomic rename, so concurrent or interrupted runs leave no partial entry.
 */
export async function ensureCacheDirectory(
  name: string,
  populate: (directory: string) => Promise<void>,
): Promise<string> {
  const path = getCachePath(name);
  if (existsSync(path)) return path;
  const stagingDirectory = await mkdir(getCachePath(""), { recursive: true })
    .then(() => new TempDirectory(`${path}.partial`))
    .catch(({ code }: NodeJS.ErrnoException) => {
      throw new InputError(messages.cacheNotWritable({ path: getCachePath(""), code: String(code) }));
    });
  try {
    await populate(stagingDirectory.path);
    await rename(stagingDirectory.path, path).catch((error) => {
      if (!existsSync(path)) throw error;
    });
  } finally {
    stagingDirectory.remove();
  }
  return path;
}
