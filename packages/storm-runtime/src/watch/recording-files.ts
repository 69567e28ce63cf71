import { createReadStream } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { RECORDING_LIMITS, readRecording, type WorkerRecording } from "@tuplescope/recording";

const RECORDING_NAME_PATTERN = /^tuplescope-.*\.json\.gz$/;

export interface RecordingFile {
  path: string;
  recording: WorkerRecording;
}

/** Reads at most one byte more than a recording may have, for which `readRecording` refuses it. */
export async function readRecordingFile(
  path: string,
  displayName: string,
  onDecoded?: (length: number) => void,
): Promise<RecordingFile> {
  const bytes = await buffer(createReadStream(path, { end: RECORDING_LIMITS.fileBytes }));
  return { path, recording: await readRecording(displayName, bytes, onDecoded) };
}

/** Returns the paths of the probe's files in `directory` and below it, as in a copy of `workers-artifacts`. */
export async function findRecordingFiles(directory: string): Promise<string[]> {
  const entries = await readdir(directory, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => !entry.isDirectory() && RECORDING_NAME_PATTERN.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort();
}
