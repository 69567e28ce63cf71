import { createReply, type Session, type SnapshotPublisher } from "@tuplescope/protocol";
import { createBirpc } from "birpc";
import { type Channel, type HostApi, NO_TIMEOUT, type SupervisorApi } from "./rpc";

interface SessionHost<Options> {
  startSession(options: Options, publishSnapshot: SnapshotPublisher): Promise<Session>;
  getMemoryBytes?(): number;
}

/** Serves one session to the `SessionSupervisor` at the other end of `channel`. Returns the supervisor's proxy. */
export function serveSession<Options, Supervisor extends SupervisorApi = SupervisorApi>(
  channel: Channel,
  { startSession, getMemoryBytes }: SessionHost<Options>,
) {
  let session: Session | undefined;
  let requestQueue: Promise<unknown> = Promise.resolve();

  /** Requests are handled in order. A ping is only a liveness check, so it bypasses the queue. */
  function enqueueRequest<Value>(action: () => Value | Promise<Value>) {
    const reply = requestQueue.then(() => createReply(action));
    requestQueue = reply;
    return reply;
  }

  const publishSnapshot: SnapshotPublisher = (...args) =>
    void supervisor.$callRaw({ method: "publishSnapshot", args, event: true });
  const api: HostApi<Options> = {
    start: (options) =>
      enqueueRequest(async () => {
        session = await startSession(options, publishSnapshot);
      }),
    command: (command) => enqueueRequest(() => session?.command(command)),
    query: (query) => enqueueRequest(async () => (await session?.query(query)) ?? null),
    ping: () => getMemoryBytes?.(),
  };
  const supervisor = createBirpc<Supervisor, HostApi<Options>>(api, { ...channel, timeout: NO_TIMEOUT });
  return supervisor;
}
