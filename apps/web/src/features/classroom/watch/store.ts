import type { Message } from "@tuplescope/core";
import type { PresenterView, RoomState } from "@tuplescope/protocol";
import { create } from "zustand";
import { showDesign, syncDesign } from "../../../state/design/store";
import { applySnapshot, clearMetrics, useRun } from "../../../state/run/store";
import { setSelection, useUi } from "../../../state/view/store";
import { joinRoom } from "../room/join-room";
import { getRoomClient } from "../room/room-client";

interface WatcherState extends Pick<RoomState, "sharedDesign" | "presenterState"> {
  /** True once this page has shown a shared design. */
  hasWatched?: true;
  /** Set once the room has refused this page's link. */
  linkError?: Message;
}

export const useRoom = create<WatcherState>(() => ({
  sharedDesign: null,
  presenterState: { practice: false },
}));

/**
 * Applies the fields of `view` that differ from `previousView`, which preserves the watcher's own navigation. Applies
 * all fields, including the undefined ones, if there is no `previousView`.
 */
function applyViewChanges(view: PresenterView, previousView: PresenterView | undefined): void {
  const hasChanged = (...names: (keyof PresenterView)[]) =>
    !previousView || names.some((name) => JSON.stringify(view[name]) !== JSON.stringify(previousView?.[name]));
  const { components, edges, task, tab, heat, follow } = view;
  if (hasChanged("components", "edges", "task")) setSelection({ components, edges }, task);
  if (hasChanged("tab")) useUi.setState({ tab });
  if (hasChanged("heat")) useUi.setState({ heatMode: heat });
  if (hasChanged("follow")) useRun.setState({ followedKey: follow });
}

/** Mirrors the room's state into the local stores. A watcher sends no request that changes a design or a run. */
export function subscribeToRoom(): void {
  const client = getRoomClient();
  let lastAppliedView: PresenterView | undefined;

  client.on("sharedDesign", (sharedDesign) => {
    if (sharedDesign && sharedDesign.openCount === useRoom.getState().sharedDesign?.openCount) {
      syncDesign(sharedDesign.design);
    } else {
      lastAppliedView = undefined;
      showDesign(sharedDesign?.design ?? { components: [], edges: [] });
    }
    useRoom.setState({ sharedDesign, ...(sharedDesign && { hasWatched: true }) });
  });
  client.on("presenterState", (presenterState) => {
    if (presenterState.run !== useRun.getState().runId) {
      clearMetrics();
      useRun.setState({ runId: presenterState.run });
    }
    if (presenterState.view) applyViewChanges(presenterState.view, lastAppliedView);
    lastAppliedView = presenterState.view;
    useRoom.setState({ presenterState });
  });
  client.on(
    "latestSnapshot",
    (latestSnapshot) =>
      latestSnapshot && latestSnapshot.run === useRun.getState().runId && applySnapshot(latestSnapshot.snapshot),
  );

  client.on("connection", (isConnected) => useRun.setState({ offline: !isConnected }));
  joinRoom({ subscribe: client.watch, onLinkExpired: (linkError) => useRoom.setState({ linkError }) });
}
