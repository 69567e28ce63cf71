import { preparePlatform } from "../../ui/platform/prepare-platform";

// The session's modules load after the polyfills, so the messages that arrive in the meantime are replayed.
const earlyMessages: unknown[] = [];
self.onmessage = ({ data }) => earlyMessages.push(data);

preparePlatform()
  .then(() => import("@tuplescope/session/worker-host"))
  .then(({ serveSessionInWorker }) => {
    self.onmessage = null;
    serveSessionInWorker();
    for (const data of earlyMessages.splice(0)) self.dispatchEvent(new MessageEvent("message", { data }));
  })
  // A rejected promise would not raise the `error` event in the page.
  .catch(reportError);
