import type { DataInput, REQUEST_SCHEMAS, Responses, ServerEvents } from "@tuplescope/protocol";
import { createRunOptions } from "@tuplescope/session/supervisor";
import type { Socket } from "socket.io";
import type { RunRegistry, RunSubscriber } from "../runs/run-registry";
import { messages } from "./messages";
import type { Handlers } from "./serve-requests";

/** Resolves the upload ids of a start request to file paths. Throws `InputError` for an unknown id. */
export type InputResolver = (uploads: readonly (readonly [spout: string, uploadId: string])[]) => DataInput[];

/** Creates the run request handlers for `socket`, and detaches it from its runs when it disconnects. */
export function createRunHandlers(
  socket: Socket<Record<string, never>, ServerEvents>,
  runs: RunRegistry,
  resolveInputs: InputResolver,
): Handlers<typeof REQUEST_SCHEMAS> {
  const client: RunSubscriber = {
    onSnapshot: (run, snapshot, isPeriodic) =>
      (isPeriodic ? socket.volatile : socket).emit("snapshot", run.id, snapshot),
    onLost: (run, cause) => socket.emit("lost", run.id, cause),
  };
  socket.on("disconnect", () => runs.detach(client));

  return {
    start: (request): Responses["start"] => ({
      runId: runs.start(createRunOptions(request, resolveInputs), client).id,
    }),
    attach({ runId }): Responses["attach"] {
      const run = runs.get(runId);
      runs.attach(run, client);
      return { design: run.design, snapshot: run.snapshot };
    },
    command: ({ runId, command }) => runs.get(runId).process.command(command),
    query: ({ runId, query }) => runs.get(runId).process.query(query),
    stop({ runId }) {
      const run = runs.get(runId);
      for (const otherClient of run.clients)
        if (otherClient !== client) otherClient.onLost(run, messages.stoppedElsewhere());
      return runs.stop(run);
    },
  };
}
