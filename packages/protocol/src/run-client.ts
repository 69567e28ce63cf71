import type { QueryResult, Responses, ServerEvents } from "./events";
import type { Command, Query, Request } from "./requests";

export interface RunClientEvents extends ServerEvents {
  /** Emitted when `isConnected` changes. After reconnecting, a client must `attach` to receive snapshots again. */
  connection(isConnected: boolean): void;
}

/** Controls runs, on a server or in Web Workers. A request that fails rejects with a `CodedError`. */
export interface RunClient {
  readonly isConnected: boolean;
  /** Resolves before the run's first event. A failure during startup is reported by the `lost` event. */
  start(request: Request<"start">): Promise<Responses["start"]>;
  /** Subscribes to the events of an existing run, and returns its design and latest snapshot. */
  attach(runId: string): Promise<Responses["attach"]>;
  command(runId: string, command: Command): Promise<void>;
  query<QueryType extends Query>(runId: string, query: QueryType): Promise<QueryResult<QueryType>>;
  stop(runId: string): Promise<void>;
  /** Adds `listener`, and returns a function that removes it. */
  on<Name extends keyof RunClientEvents>(name: Name, listener: RunClientEvents[Name]): () => void;
}
