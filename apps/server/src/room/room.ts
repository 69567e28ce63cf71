import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import { formatMessage, type Message } from "@tuplescope/core";
import { PING_INTERVAL_MS, ROOM_PATHS, ROOM_REQUEST_SCHEMAS } from "@tuplescope/protocol";
import Fastify from "fastify";
import { Server, type Socket } from "socket.io";
import { getAccessError, registerAccessControl } from "../http/access";
import { serveRequests } from "../sockets/serve-requests";
import { MAX_CONNECTIONS, type RoomLimits, STUDENT_RUN_LIMITS } from "./limits";
import { roomMessages } from "./messages";
import { Polls } from "./polls";
import { Presentation } from "./presentation";
import { Roster } from "./roster";
import { createStudentHandlers, type RoomServices } from "./student-handlers";
import { setStudentCookie } from "./student-id";
import { StudentRuns } from "./student-runs";
import { createRoomUrls, generateRoomToken } from "./urls";
import { WatcherBroadcaster } from "./watcher-broadcaster";

/** Maximum number of packets buffered for a client that is not reading, before it is disconnected. */
const MAX_BUFFERED_PACKETS = 200;

function disconnectOnBufferOverflow({ conn }: Socket): void {
  let bufferedPacketCount = 0;
  conn.on("flush", () => {
    bufferedPacketCount = 0;
  });
  conn.on("packetCreate", () => ++bufferedPacketCount > MAX_BUFFERED_PACKETS && conn.close(true));
}

/**
 * Creates the server that students connect to, without listening. It is separate from the presenter's server and has
 * none of its routes or runs, so it exposes only what is passed to `presentation`.
 */
export function createRoom(
  { webRoot, runEntry }: { webRoot: URL; runEntry: URL },
  limits: RoomLimits,
  token = generateRoomToken(),
) {
  const app = Fastify({ forceCloseConnections: true });
  registerAccessControl(app, token, roomMessages.invalidLink);
  app.register(fastifyStatic, { root: fileURLToPath(webRoot), preCompressed: true, index: false });
  app.get("/", (_, reply) => reply.redirect(ROOM_PATHS.watch));
  for (const page of Object.values(ROOM_PATHS)) {
    app.get(page, (request, reply) => {
      setStudentCookie(request, reply);
      return reply.sendFile("index.html");
    });
  }
  const rejectRoute = (path: string, error: Message) =>
    app.all(path, { onRequest: async (_, reply) => reply.code(403).send({ error }), handler() {} });
  rejectRoute("/api/uploads*", roomMessages.dataFilesNotAllowed());
  rejectRoute("/api/*", roomMessages.routeNotAllowed());

  const io: Server = new Server(app.server, {
    serveClient: false,
    pingInterval: PING_INTERVAL_MS,
    transports: ["websocket"],
    // Well above `maxDesignBytes`, so that an oversized design gets an error reply instead of a disconnect.
    maxHttpBufferSize: 4 * STUDENT_RUN_LIMITS.maxDesignBytes,
    allowRequest(request, callback) {
      const isFull = io.engine.clientsCount >= MAX_CONNECTIONS;
      const accessError =
        getAccessError(request, token) ?? (isFull ? roomMessages.full({ maxConnections: MAX_CONNECTIONS }) : undefined);
      callback(accessError && formatMessage(accessError), !accessError);
    },
  });
  const broadcaster = new WatcherBroadcaster(io);
  const polls = new Polls();
  const services: RoomServices = {
    broadcaster,
    polls,
    roster: new Roster(),
    presentation: new Presentation(broadcaster, polls),
    studentRuns: new StudentRuns(runEntry, limits),
  };
  io.on("connection", (socket) => {
    disconnectOnBufferOverflow(socket);
    serveRequests(socket, ROOM_REQUEST_SCHEMAS, createStudentHandlers(socket, services));
  });

  app.addHook("preClose", async () => {
    io.engine.close();
    await services.studentRuns.runs.close();
  });
  return {
    app,
    token,
    ...services,
    getUrls: () => createRoomUrls(app.server.address() as AddressInfo, token),
  };
}

export type Room = ReturnType<typeof createRoom>;
