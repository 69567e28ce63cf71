import { CodedError, coreMessages, getTranslation } from "@tuplescope/core";
import type { Reply } from "@tuplescope/protocol";
import { unwrapReply } from "@tuplescope/protocol";
import { connectRpc } from "./rpc";

type FunctionMap<Functions> = Record<keyof Functions, (...args: never[]) => unknown>;

/** Calls the functions that a worker serves with `serveFunctions`. */
export class WorkerClient<Functions extends FunctionMap<Functions>> {
  private readonly rpc;

  /** @param callbacks The page's functions that `worker` can call. */
  constructor(
    private readonly worker: Worker,
    callbacks: object = {},
  ) {
    const { port1, port2 } = new MessageChannel();
    this.rpc = connectRpc<Record<string, (...args: unknown[]) => Reply<never>>>(port1, callbacks);
    worker.onerror = () => this.close(new CodedError(coreMessages.moduleLoadFailed()));
    worker.postMessage(getTranslation(), [port2]);
  }

  /** True after `close`, or after the worker has failed to load. */
  get isClosed(): boolean {
    return this.rpc.$closed;
  }

  /** @throws A `CodedError` if the function throws or the worker fails to load. */
  async call<Name extends keyof Functions & string>(
    name: Name,
    ...args: Parameters<Functions[Name]>
  ): Promise<Awaited<ReturnType<Functions[Name]>>> {
    return unwrapReply(await this.rpc.$call(name, ...args));
  }

  /** Terminates the worker, and rejects the pending calls with `error`. */
  close(error?: Error): void {
    this.rpc.$close(error);
    this.worker.terminate();
  }
}
