import type { SandboxOptions } from "@tuplescope/components/sandbox";
import type { SpoutInput } from "@tuplescope/protocol";

/** The services that a session needs from its host, which is a Node process or a Web Worker. */
export interface Platform<Input extends SpoutInput> {
  /** Returns a chunk of any size at byte `offset`, empty at end of file. The next call may overwrite the chunk. */
  readFileChunk(input: Input, offset: number): Uint8Array;
  getFileSize(input: Input): number;
  /** Calls `callback` in a new event loop task, without a timer's minimum delay. Returns a function that cancels it. */
  scheduleTask(callback: () => void): () => void;
  /** Called before each sandbox is opened. Must set the host's time zone to UTC, so that runs are reproducible. */
  prepareSandbox(scriptIds: readonly string[]): SandboxOptions;
}
