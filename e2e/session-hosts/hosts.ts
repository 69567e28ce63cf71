import { EventEmitter } from "node:events";
import { expect, type Page } from "@playwright/test";
import { io } from "socket.io-client";
import { build, preview } from "vite";

/** A host's transport. `events` emits "snapshot" and "lost", and `sendRequest` resolves with a `Reply`. */
interface Connection {
  events: { on(name: string, listener: (runId: string, value: unknown) => void): unknown };
  addFile(text: string): Promise<string>;
  sendRequest(name: string, request: object): Promise<{ ok: boolean; value?; error? }>;
}

/** Bundles the page into `outDir`, and serves it on loopback with no cross-origin isolation headers. */
export async function serveWorkerPage(outDir: string) {
  const config = {
    configFile: false,
    root: import.meta.dirname,
    logLevel: "error",
    worker: { format: "es" },
    build: { outDir, emptyOutDir: true },
    preview: { host: "127.0.0.1", port: 0 },
  } as const;
  await build(config);
  return preview(config);
}

export async function connectToWorkerHost(page: Page, url: string): Promise<Connection> {
  const events = new EventEmitter();
  await page.exposeFunction("forwardEvent", (name, ...args) => events.emit(name, ...args));
  await page.goto(url);
  expect(await page.evaluate(() => [crossOriginIsolated, typeof SharedArrayBuffer])).toEqual([false, "undefined"]);
  return {
    events,
    addFile: (text) => page.evaluate((fileText) => globalThis.addFile(fileText), text),
    sendRequest: (...args) => page.evaluate((requestArgs) => globalThis.sendRequest(...requestArgs), args),
  };
}

export function connectToProcessHost(url: string): Connection & Disposable {
  const socket = io(url, { transports: ["websocket"], reconnection: false, forceNew: true });
  return {
    events: socket,
    async addFile(text) {
      const response = await fetch(new URL("/api/uploads", url), { method: "POST", body: Buffer.from(text) });
      return (await response.json()).id;
    },
    sendRequest: (name, request) => socket.emitWithAck(name, request),
    [Symbol.dispose]: () => void socket.disconnect(),
  };
}

/** Drives runs on either host. A failed request throws an error whose text is the message's code. */
export class HostDriver {
  private readonly snapshots = new Map();
  private readonly lossCauses = new Map();

  constructor(private readonly connection: Connection) {
    connection.events.on("snapshot", (runId, snapshot) => this.snapshots.set(runId, snapshot));
    connection.events.on("lost", (runId, cause) => this.lossCauses.set(runId, cause));
  }

  /** @param files The text of each spout's data file, by spout id. */
  async startRun(request: object, files: Record<string, string> = {}) {
    const uploads = await Promise.all(
      Object.entries(files).map(async ([spout, text]) => [spout, await this.connection.addFile(text)]),
    );
    const { runId } = await this.sendRequest("start", { ...request, uploads });
    return {
      sendCommand: (command: object) => this.sendRequest("command", { runId, command }),
      sendQuery: (query: object) => this.sendRequest("query", { runId, query }),
      stop: () => this.sendRequest("stop", { runId }),
      /** Waits until the latest snapshot matches `expected`, and returns it. */
      waitForSnapshot: async (expected: object) => {
        await expect.poll(() => this.lossCauses.get(runId) ?? this.snapshots.get(runId) ?? {}).toMatchObject(expected);
        return this.snapshots.get(runId);
      },
      waitForLoss: async () => {
        await expect.poll(() => this.lossCauses.has(runId), { timeout: 60_000 }).toBe(true);
        return this.lossCauses.get(runId);
      },
    };
  }

  private async sendRequest(name: string, request: object) {
    const reply = await this.connection.sendRequest(name, request);
    if (!reply.ok) throw new Error(reply.error.code, { cause: reply.error });
    return reply.value;
  }
}
