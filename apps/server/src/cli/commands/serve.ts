import { hostname } from "node:os";
import type { Command } from "commander";
import type { AppOptions, InstallPaths } from "../../app";
import { generateToken, isLoopback } from "../../http/access";
import { roomMessages } from "../../room/messages";
import { getTokenDirectory, persistToken, readRecentToken } from "../../room/token-file";
import { createIntegerParser } from "../options/integer";
import { parseNimbusAddress } from "../options/nimbus-address";
import { addRoomOptions, type RoomOptions } from "../options/room";
import { parseShareUrlOption } from "../options/share-url";
import { printWarning } from "../output/terminal";
import { loadDesign } from "../sources/load-design";
import { DEFAULT_HOST, DEFAULT_PORT, type ListenOptions, startListening } from "./listen";

type ServeOptions = ListenOptions & RoomOptions & Pick<AppOptions, "nimbus" | "shareUrl">;

async function serveRoom(installPaths: InstallPaths, options: RoomOptions) {
  const { roomHost, roomPort, roomRuns, roomRunsEach, roomNewLink } = options;
  const { createRoom } = await import("../../room/room");
  const recentToken = roomNewLink ? undefined : readRecentToken(roomPort);
  const room = createRoom(installPaths, { maxRuns: roomRuns, maxRunsPerStudent: roomRunsEach }, recentToken);
  const port = await startListening(room.app, { host: roomHost, port: roomPort }, "--room-");
  persistToken(port, room.token, (errorCode) =>
    printWarning(roomMessages.tokenNotSaved({ directory: getTokenDirectory(), errorCode })),
  );
  return room;
}

function formatUrlHost(host: string): string {
  if (host === DEFAULT_HOST) return "localhost";
  if (host === "0.0.0.0" || host === "::") return hostname();
  return host.includes(":") ? `[${host}]` : host;
}

export function addServeCommand(program: Command, installPaths: InstallPaths): void {
  program
    .argument("[FILE]", "a design to open")
    .option("--port <N>", "0 takes any free port", createIntegerParser(0, 65_535), DEFAULT_PORT)
    .option("--host <H>", "any address but loopback needs the printed token", DEFAULT_HOST)
    .option("--nimbus <HOST[:PORT]>", "a Storm cluster whose topologies can be opened, read-only", parseNimbusAddress)
    .option("--share-url <URL>", "a published Tuplescope site, at which share links open", parseShareUrlOption)
    .action(async (path: string | undefined, options: ServeOptions) => {
      const initialDesign = path === undefined ? undefined : await loadDesign(path);
      const token = isLoopback(options.host) ? undefined : generateToken();
      // Imported dynamically, so that the other commands do not load the web server.
      const { createApp } = await import("../../app");
      const room = options.room ? await serveRoom(installPaths, options) : undefined;
      const { nimbus, shareUrl } = options;
      const { app } = createApp({ ...installPaths, token, initialDesign, room, nimbus, shareUrl });
      const port = await startListening(app, options);

      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => void app.close());
      console.log(`Tuplescope is at http://${formatUrlHost(options.host)}:${port}/${token ? `?token=${token}` : ""}`);
      if (room) console.log(`The class watches at ${room.getUrls()[0]} once you choose Share, then Classroom.`);
      console.log("Ctrl-C stops it.");
    });
  addRoomOptions(program);
}
