import { type Design, FORMAT_VERSION, readDesign, stripImportMetadata } from "@tuplescope/topology";
import { useMemo } from "react";
import { create } from "zustand";
import { getCurrentDesign, useDesign } from "../../state/design/store";
import { showNotification } from "../../ui/notifications/notify";
import { createStorageEntry } from "../../ui/platform/web-storage";
import { reviewFeatureMessages as messages } from "./messages";

const storedBaseline = createStorageEntry<unknown>("sessionStorage", "baseline");

/** The pinned design of this tab, as stored. It lasts through a reload, until another design is opened. */
const usePinnedDesign = create(() => ({ pinned: storedBaseline.get() }));

function setPinnedDesign(pinned: unknown): boolean {
  usePinnedDesign.setState({ pinned });
  storedBaseline.set(undefined);
  return storedBaseline.set(pinned);
}

// The first design that a page opens is the one that it showed before the reload.
useDesign.subscribe(({ openCount }, previous) => {
  if (openCount !== previous.openCount && previous.openCount > 0) unpinBaseline();
});

export function pinBaseline(): void {
  const isStored = setPinnedDesign({ ...stripImportMetadata(getCurrentDesign()), version: FORMAT_VERSION });
  showNotification(isStored ? messages.pinned() : messages.pinnedUntilReload());
}

export function unpinBaseline(): void {
  if (usePinnedDesign.getState().pinned !== undefined) setPinnedDesign(undefined);
}

export function useBaseline(): Design | undefined {
  const pinned = usePinnedDesign((state) => state.pinned);
  return useMemo(() => (pinned === undefined ? undefined : readDesign(pinned)), [pinned]);
}
