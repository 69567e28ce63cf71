import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Termination } from "@tuplescope/metrics";
import type { ProgramFailure } from "./program-failure";
import type { ProgramProcess } from "./program-process";
import { findRecordingFiles, type RecordingFile, readRecordingFile } from "./recording-files";
import { Watch } from "./watch";

const POLL_INTERVAL_MS = 200;

/** Reads the recordings of a running program into `watch`, for as long as a call to `pollUntil` is pending. */
export class ProgramWatcher {
  readonly watch: Watch;
  /** Set once `hasEnded`, if the program failed. */
  failure: ProgramFailure | undefined;
  hasEnded = false;
  private hasExited = false;
  private readonly modifiedMsByPath = new Map<string, number>();

  constructor(
    readonly process: ProgramProcess,
    topologyNameOrId: string | undefined,
  ) {
    this.watch = new Watch(topologyNameOrId, process.log);
    void process.exited.then(() => (this.hasExited = true));
  }

  /** Returns when `predicate` is true, when `signal` is aborted, or when the program has ended by itself. */
  async pollUntil(predicate: () => boolean, signal: AbortSignal): Promise<void> {
    while (!this.hasEnded && !signal.aborted) {
      if (this.hasExited) return this.stop({ reason: "complete" });
      await this.readChangedFiles();
      if (predicate()) return;
      await setTimeout(POLL_INTERVAL_MS);
    }
  }

  /** Stops the program, and reads its final counts. A failure of the program takes the place of `termination`. */
  async stop(termination: Termination): Promise<void> {
    if (this.hasEnded) return;
    await this.process.stop();
    this.failure = await this.process.exited;
    await this.readChangedFiles();
    this.hasEnded = true;
    this.watch.terminate(this.failure ? { reason: "failed", message: this.failure.message } : termination);
  }

  private async readChangedFiles(): Promise<void> {
    const files: RecordingFile[] = [];
    for (const path of await findRecordingFiles(this.process.recordingDirectory)) {
      const { mtimeMs } = await stat(path);
      if (this.modifiedMsByPath.get(path) === mtimeMs) continue;
      this.modifiedMsByPath.set(path, mtimeMs);
      files.push(await readRecordingFile(path, basename(path)));
    }
    if (files.length > 0) this.watch.addFiles(files);
  }
}
