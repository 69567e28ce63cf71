import { WorkerClient } from "../../state/workers/worker-client";
import type { ProfileCallbacks, ProfileFunctions } from "./file-profile-service";

/** Starts a Web Worker that reads data files. The caller closes the client. */
export function createProfileClient(callbacks: ProfileCallbacks): WorkerClient<ProfileFunctions> {
  return new WorkerClient(
    new Worker(new URL("./file-profile.worker.ts", import.meta.url), { type: "module" }),
    callbacks,
  );
}

/** Returns the SHA-256 of `file`. It is read in chunks, because Web Crypto needs the whole file in memory, and HTTPS. */
export function hashFile(file: File, onProgress: (progress: number) => void, signal: AbortSignal): Promise<string> {
  const client = createProfileClient({ onProgress });
  signal.addEventListener("abort", () => client.close());
  return client.call("hashBlob", file).finally(() => client.close());
}
