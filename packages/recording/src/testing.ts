import { readRecording } from "./format/read-recording";
import type { WorkerRecording } from "./format/schema";
import { mergeRecordings } from "./merge/merge-recordings";
import { RecordedRun } from "./run/recorded-run";
import { encodeRecording } from "./simulation";

/** Writes `recordings` as files, reads them back, and merges them. */
export async function openRecordings(recordings: readonly WorkerRecording[]): Promise<RecordedRun> {
  const readBack = async (recording: WorkerRecording) =>
    readRecording(recording.fileName, await encodeRecording(recording));
  return new RecordedRun(mergeRecordings(await Promise.all(recordings.map(readBack))));
}
