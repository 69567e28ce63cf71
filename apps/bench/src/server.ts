import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { CodedError } from "@tuplescope/core";
import { type Snapshot, unwrapReply } from "@tuplescope/protocol";
import { io } from "socket.io-client";
import { listChildPids, readPeakMemoryMb } from "./measurement";

export const CLI_PATH = "bin/tuplescope.js";

export function connectClient(url: string) {
  const socket = io(url, { transports: ["websocket"], reconnection: false, forceNew: true });
  return {
    socket,
    async sendRequest<Value>(name: string, request: unknown): Promise<Value> {
      return unwrapReply<Value>(await socket.emitWithAck(name, request));
    },
    /** Resolves with the next snapshot that satisfies `predicate`. Rejects if the run process is lost. */
    waitForSnapshot: (predicate: (snapshot: Snapshot) => unknown) =>
      new Promise<Snapshot>((resolve, reject) => {
        const onSnapshot = (_: string, snapshot: Snapshot) =>
          predicate(snapshot) && socket.off("snapshot", onSnapshot) && resolve(snapshot);
        socket.on("snapshot", onSnapshot).once("lost", (_, cause) => reject(new CodedError(cause)));
      }),
  };
}

/** Starts the built server on loopback with `args`, runs `callback`, then stops the server. */
export function withServer<Result>(callback: (server: BenchServer) => Promise<Result>, ...args: string[]) {
  return withCommand(["--port", "0", ...args], callback);
}

/** Like `withServer`, for any command that serves a page. */
export async function withCommand<Result>(args: string[], callback: (server: BenchServer) => Promise<Result>) {
  const child = spawn(process.execPath, [CLI_PATH, ...args], { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  let stdoutText = "";
  while (!stdoutText.includes("Ctrl-C")) stdoutText += await once(child.stdout, "data");
  const [url, roomUrl] = stdoutText.match(/http:\S+/g) as [string, string?];
  try {
    return await callback({
      url,
      roomUrl,
      getRunPeakMemoryMb: () => Math.max(...listChildPids(child.pid!).map(readPeakMemoryMb)),
      async uploadFile(path) {
        const response = await fetch(`${url}api/uploads`, { method: "POST", body: readFileSync(path) });
        return (await response.json()).id;
      },
    });
  } finally {
    child.kill();
    await exited;
  }
}

export interface BenchServer {
  url: string;
  roomUrl: string | undefined;
  /** Returns the maximum peak memory of the run processes, in MB. */
  getRunPeakMemoryMb(): number;
  uploadFile(path: string): Promise<string>;
}
