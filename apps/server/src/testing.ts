import { type ChildProcess, execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { formatMessage, type Message } from "@tuplescope/core";
import { type Snapshot, unwrapReply } from "@tuplescope/protocol";
import { io } from "socket.io-client";
import { onTestFinished, vi } from "vitest";
import { type AppOptions, createApp } from "./app";
import { createRoom } from "./room/room";

/** These test helpers use the built program: run `npm run build` first. */
const repositoryRoot = new URL("../../../", import.meta.url);
const installPaths = {
  webRoot: new URL("dist/web/", repositoryRoot),
  runEntry: new URL("dist/server/run.js", repositoryRoot),
};

/** Creates a temporary directory that is removed when the test finishes. */
export function createTempDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), "tuplescope-test-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Writes a temporary file and returns its path. `content` other than a string or bytes is serialized as JSON. */
export function createTempFile(name: string, content: unknown): string {
  const path = join(createTempDirectory(), name);
  writeFileSync(path, typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content));
  return path;
}

/** Whether a command prints progress depends on the speed of the machine. */
const PROGRESS_LINE_PATTERN = /^Running.* so far.*Ctrl-C stops\.\n/gm;

/** Spawns the CLI. Returns a promise of its exit code and output, with the process in its `child` property. */
export function runCli(...args: string[]) {
  let child!: ChildProcess;
  const result = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const binPath = fileURLToPath(new URL("bin/tuplescope.js", repositoryRoot));
    child = execFile(process.execPath, [binPath, ...args], { maxBuffer: 2 ** 28 }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr: stderr.replaceAll(PROGRESS_LINE_PATTERN, "") }),
    );
  });
  onTestFinished(() => void child.kill());
  return Object.assign(result, { child });
}

export async function startServer(options: Partial<AppOptions> = {}) {
  const server = createApp({ ...installPaths, ...options });
  onTestFinished(() => server.app.close());
  return { ...server, url: await server.app.listen({ port: 0, host: "127.0.0.1" }) };
}

/** Starts a presenter's server and a room server, both on loopback. */
export async function startRoom(limits = { maxRuns: 4, maxRunsPerStudent: 2 }, options: Partial<AppOptions> = {}) {
  const room = createRoom(installPaths, limits);
  onTestFinished(() => room.app.close());
  await room.app.listen({ port: 0, host: "127.0.0.1" });
  const server = await startServer({ ...options, room });
  const roomUrl = room.getUrls()[0]!;
  return {
    ...server,
    room,
    roomUrl,
    presenter: connectClient(server.url),
    connectStudent: () => connectClient(roomUrl),
  };
}

/** Retries `assertion` until it stops throwing, with a timeout of 30 seconds. */
export function waitUntil<Result>(assertion: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(assertion, { timeout: 30_000, interval: 10 });
}

export function connectClient(url: string, options: Parameters<typeof io>[1] = {}) {
  const socket = io(url, { transports: ["websocket"], reconnection: false, forceNew: true, ...options });
  onTestFinished(() => void socket.disconnect());
  const snapshots = new Map<string, Snapshot>();
  const runErrors = new Map<string, string>();
  socket.on("snapshot", (runId: string, snapshot: Snapshot) => snapshots.set(runId, snapshot));
  socket.on("lost", (runId: string, cause: Message) => runErrors.set(runId, formatMessage(cause)));
  return {
    socket,
    runErrors,
    /** Sends a request and returns the reply's value. Throws if the reply is an error. */
    async sendRequest(name: string, request: unknown) {
      return unwrapReply<never>(await socket.emitWithAck(name, request));
    },
    /** Waits until the latest snapshot of `runId` satisfies `predicate`, and returns it. */
    waitForSnapshot: (runId: string, predicate: (snapshot: Snapshot) => unknown = () => true) =>
      waitUntil(() => {
        const snapshot = snapshots.get(runId);
        if (!snapshot || !predicate(snapshot))
          throw new Error(runErrors.get(runId) ?? "No snapshot satisfies the predicate.");
        return snapshot;
      }),
  };
}
