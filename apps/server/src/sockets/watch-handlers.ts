import { getWatchRunId, type REQUEST_SCHEMAS, type Responses, type ServerEvents } from "@tuplescope/protocol";
import type { Watch, WatchedTopology } from "@tuplescope/storm-runtime/watch";
import type { Socket } from "socket.io";
import type { Handlers } from "./serve-requests";

type RunHandlers = Handlers<typeof REQUEST_SCHEMAS>;

/** Answers the requests of `socket` for the topologies of `watch`, and passes those for other runs to `runHandlers`. */
export function addWatchHandlers(
  runHandlers: RunHandlers,
  socket: Socket<Record<string, never>, ServerEvents>,
  watch: Watch,
): RunHandlers {
  const attachedTopologies = new Map<string, WatchedTopology>();
  const publishSnapshots = () => {
    for (const [runId, topology] of attachedTopologies) {
      const snapshot = topology.createSnapshot(watch.getStatus());
      (snapshot.status === "ended" ? socket : socket.volatile).emit("snapshot", runId, snapshot);
    }
  };
  watch.on("update", publishSnapshots);
  socket.on("disconnect", () => watch.off("update", publishSnapshots));

  const routeRequest =
    <Request extends { runId: string }>(
      handleRun: (request: Request) => unknown,
      handleTopology: (topology: WatchedTopology, request: Request) => unknown,
    ) =>
    (request: Request) => {
      const topology = watch.topologies.find((_, index) => getWatchRunId(index) === request.runId);
      return topology ? handleTopology(topology, request) : handleRun(request);
    };

  return {
    start: runHandlers.start,
    attach: routeRequest(runHandlers.attach, (topology, { runId }): Responses["attach"] => {
      attachedTopologies.set(runId, topology);
      return { design: topology.run.topology.design, snapshot: topology.createSnapshot(watch.getStatus()) };
    }),
    command: routeRequest(runHandlers.command, (topology, { command }) => {
      topology.command(command);
      // A run that has ended publishes nothing else.
      watch.emit("update");
    }),
    query: routeRequest(runHandlers.query, (topology, { query }) => topology.query(query)),
    stop: routeRequest(runHandlers.stop, (_, { runId }) => void attachedTopologies.delete(runId)),
  };
}
