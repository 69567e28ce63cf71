import type { Command, Query, Reply, SnapshotPublisher } from "@tuplescope/protocol";

/** One end of a message channel between a supervisor and its host. */
export interface Channel {
  post(message: unknown): void;
  on(listener: (message: unknown) => void): void;
}

/** The procedures that a host serves. Errors are returned in a `Reply`, because a channel does not preserve them. */
export interface HostApi<Options> {
  start(options: Options): Promise<Reply<void>>;
  command(command: Command): Promise<Reply<void>>;
  query(query: Query): Promise<Reply<unknown>>;
  /** Returns the host's memory usage in bytes, if its platform reports it. */
  ping(): number | undefined;
}

/** The events that every host sends to its supervisor. */
export interface SupervisorApi {
  publishSnapshot: SnapshotPublisher;
}

/** Disables birpc's timeout for each call. The supervisor's heartbeat detects an unresponsive host instead. */
export const NO_TIMEOUT = -1;
