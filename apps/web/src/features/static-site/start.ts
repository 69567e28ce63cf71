import { createLocalRunClient } from "../../state/local/local-run-client";
import { setRunClient } from "../../state/run/run-client";
import { getStoredFile } from "../data/stored-files";
import { registerServiceWorker } from "./register-service-worker";

/** Injects a client that runs designs in Web Workers, on the data files in this browser's storage. */
export function startStaticSite(): void {
  setRunClient(createLocalRunClient(getStoredFile));
  void registerServiceWorker();
}
