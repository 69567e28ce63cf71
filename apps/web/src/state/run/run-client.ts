import type { RunClient } from "@tuplescope/protocol";

let runClient: RunClient;

/** Injects the client through which the app controls every run. Call it at startup, before `getRunClient`. */
export function setRunClient(client: RunClient): void {
  runClient = client;
}

export const getRunClient = (): RunClient => runClient;
