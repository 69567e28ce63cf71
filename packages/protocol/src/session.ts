import type { ConsoleCapacities } from "@tuplescope/metrics";
import type { Design } from "@tuplescope/topology";
import type { Snapshot } from "./events";
import type { Command, ParsedRequest, Query } from "./requests";

/** Binds a data file to a spout. Each host extends it with its own reference to the file. */
export interface SpoutInput {
  spout: string;
}

/** Identifies the content that a file had when it was opened. */
export interface FileSnapshot {
  inode: number;
  size: number;
  mtimeMs: number;
  /** The CRC-32 of its first and last block, which tells a file that was appended to from one that was rewritten. */
  checksum: number;
}

/** A data file on disk. `path` comes from the command line or the upload store, never from a design. */
export interface DataInput extends SpoutInput {
  path: string;
  /** Omitted for a private copy, which cannot change. */
  snapshot?: FileSnapshot;
}

export interface RunOptions<Input extends SpoutInput = DataInput>
  extends Omit<ParsedRequest<"start">, "design" | "uploads"> {
  design: Design;
  inputs: Input[];
  /** Storm only. Overrides `bound` for each spout task, so that Storm reads exactly the input of another run. */
  quotas?: [taskId: number, tupleCount: number][];
  /** Adds `outputDigests` to the built-in engine's report. A Storm run always has them. */
  digestsOutput?: boolean;
  consoleCapacities?: ConsoleCapacities;
  /** Delay after each time slice, which limits the run's CPU usage. */
  sliceDelayMs?: number | undefined;
}

/** A periodic snapshot may be dropped for a slow client, because the next one supersedes it. */
export type SnapshotPublisher = (snapshot: Snapshot, isPeriodic: boolean) => void;

/** One run, on either engine. A method rejects a request by throwing `InputError`, and leaves the run unchanged. */
export interface Session {
  command(command: Command): void | Promise<void>;
  query(query: Query): unknown;
  /** Releases the session's child processes and files. Called before its host exits. */
  close?(): Promise<void>;
}
