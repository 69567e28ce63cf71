import { createReply } from "@tuplescope/protocol";
import { createBirpc } from "birpc";

/** Connects `functions` to `port`, and returns the remote end. Calls have no timeout, because inputs can be large. */
export function connectRpc<Remote extends object>(port: MessagePort, functions: object) {
  return createBirpc<Remote, object>(functions, {
    post: (data) => port.postMessage(data),
    on(listener) {
      port.onmessage = ({ data }) => listener(data);
    },
    timeout: -1,
  });
}

/** Serves `functions` to a `WorkerClient`. Each result is a `Reply`, because structured cloning drops `detail`. */
export function serveFunctions<Callbacks extends object>(
  port: MessagePort,
  functions: Record<string, (...args: never[]) => unknown>,
) {
  const replyingFunctions = Object.entries(functions).map(([name, handler]) => [
    name,
    (...args: never[]) => createReply(() => handler(...args)),
  ]);
  return connectRpc<Callbacks>(port, Object.fromEntries(replyingFunctions));
}
