import type { Message } from "@tuplescope/core";

/** The pages of `tuplescope watch`. Its server redirects "/" to `live`. */
export const WATCH_PATHS = { live: "/live", designer: "/designer" } as const;

/** Each topology that `tuplescope watch` observes is one run, which a client can attach to and query, but not stop. */
export const getWatchRunId = (topologyIndex: number) => `watch-${topologyIndex}`;

/** What `tuplescope watch` observes. */
export interface WatchStatus {
  /** True for a program on this machine, and false for recordings. */
  isLocal: boolean;
  /** The names of all topologies, by the index that `getWatchRunId` takes. A program can append to it at any time. */
  topologies: string[];
  /** The number of lines in the program's log that have the level "error". */
  errorCount: number;
  /** Problems that did not end the run, such as a recording that cannot be read. */
  warnings: Message[];
}
