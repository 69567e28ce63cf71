import { getRoomClient } from "./room-client";

const CHECK_INTERVAL_MS = 3000;

/**
 * Calls `onExpired` once if the server refuses this browser's token, as it does after a restart with a new one. Uses
 * HTTP while the socket is disconnected, because a refused WebSocket has no readable status.
 *
 * @returns A function that stops monitoring.
 */
export function monitorLink(onExpired: () => void): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  const checkLink = async () => {
    if (signal.aborted) return;
    const response = getRoomClient().isConnected
      ? undefined
      : await fetch(location.pathname, { method: "HEAD", cache: "no-store", signal }).catch(() => undefined);
    if (response?.status === 403) onExpired();
    else setTimeout(checkLink, CHECK_INTERVAL_MS);
  };
  setTimeout(checkLink, CHECK_INTERVAL_MS);
  return () => controller.abort();
}
