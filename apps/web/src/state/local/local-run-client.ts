import type { RunClient } from "@tuplescope/protocol";
import { WorkerRunClient, type WorkerRunClientOptions } from "@tuplescope/session/worker-client";

/** A worker that has loaded its modules in advance, because every edit restarts the run. */
let prestartedWorker: Worker | undefined;

const createSessionWorker = () => new Worker(new URL("./session.worker.ts", import.meta.url), { type: "module" });

function prestartWorker(): void {
  const worker = createSessionWorker();
  prestartedWorker = worker;
  // No run is listening yet, so the next run starts a worker of its own and reports that one's error.
  worker.addEventListener("error", () => {
    if (prestartedWorker === worker) prestartedWorker = undefined;
  });
}

function takeWorker(): Worker {
  const worker = prestartedWorker ?? createSessionWorker();
  prestartWorker();
  return worker;
}

/** Returns a `RunClient` whose runs execute in this browser's Web Workers. */
export function createLocalRunClient(findFile: WorkerRunClientOptions["findFile"]): RunClient {
  prestartWorker();
  return new WorkerRunClient({ createWorker: takeWorker, findFile });
}
