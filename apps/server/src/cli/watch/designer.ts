import { WATCH_PATHS } from "@tuplescope/protocol";
import type { Watch } from "@tuplescope/storm-runtime/watch";
import type { InstallPaths } from "../../app";
import { DEFAULT_HOST, DEFAULT_PORT, getBoundPort, startListening } from "../commands/listen";

/** Serves `watch` on loopback, and prints its address. Returns a handle whose disposal closes the server. */
export async function serveWatch(watch: Watch, installPaths: InstallPaths, port?: number): Promise<AsyncDisposable> {
  // Imported dynamically, so that a report does not load the web server.
  const { createApp } = await import("../../app");
  const { app } = createApp({ ...installPaths, watch });
  const listenOnPort = (requestedPort: number) => startListening(app, { host: DEFAULT_HOST, port: requestedPort });
  // The designer often has the default port already.
  const boundPort = await (port === undefined
    ? app.listen({ host: DEFAULT_HOST, port: DEFAULT_PORT }).then(
        () => getBoundPort(app),
        () => listenOnPort(0),
      )
    : listenOnPort(port));
  console.log(`Tuplescope is at http://localhost:${boundPort}${WATCH_PATHS.live}`);
  console.log("Ctrl-C stops it.");
  return { [Symbol.asyncDispose]: () => app.close() };
}
