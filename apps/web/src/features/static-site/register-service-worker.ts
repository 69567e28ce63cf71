import { showNotification } from "../../ui/notifications/notify";
import { staticSiteMessages } from "./messages";

/** Makes the static site available offline, and announces a new version once it has been downloaded. */
export async function registerServiceWorker(): Promise<void> {
  // Browsers refuse service workers over plain HTTP and where storage is blocked. The site then works only online.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  const announceUpdate = () => {
    if (registration.active && registration.waiting) showNotification(staticSiteMessages.updateReady());
  };
  const watchInstallation = () => registration.installing?.addEventListener("statechange", announceUpdate);
  registration.addEventListener("updatefound", watchInstallation);
  watchInstallation();
  announceUpdate();
}
