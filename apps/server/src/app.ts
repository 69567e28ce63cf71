import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import { formatMessage } from "@tuplescope/core";
import { PING_INTERVAL_MS, PRESENTER_REQUEST_SCHEMAS, REQUEST_SCHEMAS, WATCH_PATHS } from "@tuplescope/protocol";
import type { NimbusAddress } from "@tuplescope/storm-runtime/nimbus";
import type { Watch } from "@tuplescope/storm-runtime/watch";
import { type Design, LIMITS } from "@tuplescope/topology";
import Fastify from "fastify";
import { Server } from "socket.io";
import { getAccessError, registerAccessControl } from "./http/access";
import { registerUploadRoutes } from "./http/uploads";
import { createPresenterHandlerFactory } from "./room/presenter-handlers";
import type { Room } from "./room/room";
import { type RunLimits, RunRegistry } from "./runs/run-registry";
import { createRunHandlers } from "./sockets/run-handlers";
import { serveRequests } from "./sockets/serve-requests";
import { addWatchHandlers } from "./sockets/watch-handlers";
import { registerStormRoutes } from "./storm/routes";

/** Locations of the built web app and of the run process's entry point. */
export interface InstallPaths {
  webRoot: URL;
  runEntry: URL;
}

export interface AppOptions extends InstallPaths {
  /** Access token that every request must carry. Set when the server is reachable from other machines. */
  token?: string | undefined;
  /** The design file passed on the command line. */
  initialDesign?: Design | undefined;
  limits?: RunLimits;
  /** The value of `--nimbus`. */
  nimbus?: NimbusAddress | undefined;
  /** The value of `--share-url`. */
  shareUrl?: string | undefined;
  /** The classroom server that this server's clients present to. It is closed with this server. */
  room?: Room | undefined;
  /** What `tuplescope watch` observes. No request can add to it. */
  watch?: Watch | undefined;
}

/** Creates the server without listening. Closing `app` disconnects every socket and stops every run. */
export function createApp(options: AppOptions) {
  const { webRoot, runEntry, token, initialDesign, limits, nimbus, shareUrl, room, watch } = options;
  const app = Fastify({ forceCloseConnections: true });
  const runs = new RunRegistry(runEntry, limits);
  registerAccessControl(app, token);
  app.register(fastifyStatic, { root: fileURLToPath(webRoot), preCompressed: true });
  if (watch) {
    app.get("/", (_, reply) => reply.redirect(WATCH_PATHS.live));
    for (const page of Object.values(WATCH_PATHS)) app.get(page, (_, reply) => reply.sendFile("index.html"));
  }
  app.get("/api/opened", async () => ({ design: initialDesign ?? null }));
  app.get("/api/share-url", async () => ({ shareUrl: shareUrl ?? null }));
  const resolveInputs = registerUploadRoutes(app);
  registerStormRoutes(app, { runEntry, resolveInputs, nimbus });

  const io = new Server(app.server, {
    serveClient: false,
    pingInterval: PING_INTERVAL_MS,
    // One UTF-16 code unit of a design takes up to three bytes in UTF-8.
    maxHttpBufferSize: 3 * LIMITS.fileBytes,
    allowRequest(request, callback) {
      const accessError = getAccessError(request, token);
      callback(accessError && formatMessage(accessError), !accessError);
    },
  });
  const createRoomHandlers = createPresenterHandlerFactory(room, runs);
  io.on("connection", (socket) => {
    const runHandlers = createRunHandlers(socket, runs, resolveInputs);
    const handlers = {
      ...(watch ? addWatchHandlers(runHandlers, socket, watch) : runHandlers),
      ...createRoomHandlers(socket),
    };
    serveRequests(socket, { ...REQUEST_SCHEMAS, ...PRESENTER_REQUEST_SCHEMAS }, handlers);
  });

  app.addHook("preClose", async () => {
    io.engine.close();
    await Promise.all([runs.close(), room?.app.close()]);
  });
  return { app, runs };
}
