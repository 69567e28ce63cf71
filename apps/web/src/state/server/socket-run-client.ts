import type { RunClient } from "@tuplescope/protocol";
import type { ServerConnection } from "./server-connection";

/** Returns a `RunClient` whose runs execute on the Tuplescope server. */
export function createSocketRunClient(connection: ServerConnection): RunClient {
  return {
    get isConnected() {
      return connection.isConnected;
    },
    start: (request) => connection.request("start", request),
    attach: (runId) => connection.request("attach", { runId }),
    command: (runId, command) => connection.request("command", { runId, command }),
    query: (runId, query) => connection.request("query", { runId, query }),
    stop: (runId) => connection.request("stop", { runId }),
    on: (name, listener) => connection.on(name, listener),
  };
}
