import { setTranslation } from "@tuplescope/core";
import { preparePlatform } from "../../ui/platform/prepare-platform";

/**
 * The entry point of a worker: prepares the platform, sets the page's translation, then serves `importService`'s
 * functions on the port that `WorkerClient` sends. The port queues the calls that arrive in the meantime.
 */
export function startWorker(importService: () => Promise<{ default: (port: MessagePort) => void }>): void {
  self.onmessage = ({ data: translation, ports: [port] }) =>
    preparePlatform()
      .then(() => setTranslation(translation))
      .then(importService)
      .then(({ default: serve }) => serve(port!))
      // A rejected promise would not raise the `error` event in the page.
      .catch(reportError);
}
