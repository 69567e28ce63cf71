import { createReply } from "@tuplescope/protocol";
import { WorkerRunClient } from "@tuplescope/session/worker-client";

const files = new Map<string, Blob>();
const client = new WorkerRunClient({
  createWorker: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  findFile: (uploadId) => files.get(uploadId),
});

// `forwardEvent` is exposed by Playwright.
for (const name of ["snapshot", "lost"]) client.on(name, (...args) => globalThis.forwardEvent(name, ...args));

Object.assign(globalThis, {
  addFile(text: string) {
    const uploadId = `file-${files.size}`;
    files.set(uploadId, new Blob([text]));
    return uploadId;
  },
  /** Takes the server's request format, so that one test can drive both hosts. */
  sendRequest: (name, request) =>
    createReply(() => (name === "start" ? client.start(request) : client[name](request.runId, request[name]))),
});
