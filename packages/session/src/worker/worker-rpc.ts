import type { RunOptions, SpoutInput } from "@tuplescope/protocol";
import type { Channel, SupervisorApi } from "../rpc";

export interface BlobInput extends SpoutInput {
  blob: Blob;
}

export interface WorkerRunOptions extends RunOptions<BlobInput> {
  /** Set in a diagnostic run. The script calls around this call number are all announced. */
  suspectCallNumber?: number;
}

export interface ScriptCall {
  /** The one-based position of the call among all script calls of the engine. */
  callNumber: number;
  /** Omitted if this call and the rest of the event loop task's calls are not announced. */
  scriptId?: string;
}

export interface WorkerSupervisorApi extends SupervisorApi {
  /** `call` is undefined when the worker has returned to its event loop. */
  announceScriptCall(call: ScriptCall | undefined): void;
}

/** A `Worker` in the page, or the global scope in a worker. */
interface Endpoint {
  postMessage(message: unknown): void;
  addEventListener(type: "message", listener: (event: MessageEvent) => void): void;
}

export function createWorkerChannel(endpoint: Endpoint): Channel {
  return {
    post: (message) => endpoint.postMessage(message),
    on: (listener) => endpoint.addEventListener("message", ({ data }) => listener(data)),
  };
}
