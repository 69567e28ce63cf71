import { WorkerClient } from "../../state/workers/worker-client";
import type { ImportExportFunctions } from "./import-export-service";

let client: WorkerClient<ImportExportFunctions> | undefined;

/** Returns the worker that imports and exports, so that parsing a large file does not block the main thread. */
export function getImportExportWorker(): WorkerClient<ImportExportFunctions> {
  if (!client || client.isClosed)
    client = new WorkerClient(new Worker(new URL("./import-export.worker.ts", import.meta.url), { type: "module" }));
  return client;
}
