import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";
// Transforms the modules while tests are collected, so that the first `openTab` does not count that time.
import "./open";

let channels: { onmessage?: (event: unknown) => void }[] = [];

beforeEach(() => {
  channels = [];
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      onmessage?: (event: unknown) => void;
      constructor() {
        channels.push(this);
      }
      postMessage(data: unknown) {
        for (const channel of channels) if (channel !== this) setTimeout(() => channel.onmessage?.({ data }));
      }
    },
  );
  localStorage.clear();
  sessionStorage.clear();
});

afterEach(() => void vi.restoreAllMocks());

/** Loads the persistence modules anew, as another tab or a reload does. Storage is shared, and events are not. */
export async function openTab() {
  vi.resetModules();
  const notifications: { code: string; action?: { run(): unknown }; isOpen: boolean }[] = [];
  const notify = await import("../../ui/notifications/notify");
  vi.spyOn(notify, "showNotification").mockImplementation(({ code }, _, action) => {
    const notification = { code, ...(action && { action }), isOpen: true };
    notifications.push(notification);
    return () => void Object.assign(notification, { isOpen: false });
  });
  const modules = {
    ...(await import("./autosave")),
    ...(await import("./database")),
    ...(await import("./open")),
    ...(await import("./rescue")),
    ...(await import("../design/store")),
    ...(await import("../design/undo-notification")),
  };
  const events = new EventTarget();
  const addListener = vi.spyOn(window, "addEventListener").mockImplementation(events.addEventListener.bind(events));
  modules.startAutosave();
  addListener.mockRestore();
  const channel = channels.at(-1)!;
  return {
    ...modules,
    notifications,
    getStatus: () => modules.useSaveStatus.getState().status,
    getId: () => modules.useSaveStatus.getState().id!,
    setSeed: (seed: number) => modules.editDesign((design) => ({ ...design, seed })),
    /** Returns false if a listener prevented the default action. */
    dispatchEvent: (type: string) => events.dispatchEvent(new Event(type, { cancelable: true })),
    ignoreBroadcasts: () => void delete channel.onmessage,
  };
}
