// `npm run dev`: Vite serves the page with hot reloading, and the server is rebuilt and restarted on each change.
import { spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { createBuilder, createServer } from "vite";

const SERVER_PORT = process.env.SERVER_PORT ?? "4749";
const target = `http://127.0.0.1:${SERVER_PORT}`;

let server;

async function restartServer() {
  if (server?.exitCode === null) await new Promise((resolve) => server.once("exit", resolve).kill());
  server = spawn(process.execPath, ["bin/tuplescope.js", "--port", SERVER_PORT], {
    stdio: ["ignore", "ignore", "inherit"],
  });
}

mkdirSync("dist/web", { recursive: true });
const builder = await createBuilder({ logLevel: "warn", build: { watch: {} } });
const watcher = await builder.build(builder.environments.server);
watcher.on("event", ({ code }) => code === "END" && restartServer());

// The players of one-file pages and the embed are those of the last `npm run build`.
const proxy = { "/api": { target }, "/player/": { target }, "/socket.io": { target, ws: true } };
const page = await createServer({ server: { proxy } });
await page.listen();
page.printUrls();
process.on("exit", () => server?.kill());
