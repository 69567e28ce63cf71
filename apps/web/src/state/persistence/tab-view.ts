import { hashString } from "@tuplescope/core";
import type { KeyText } from "@tuplescope/metrics";
import type { DesignSelection } from "@tuplescope/topology";
import { createStorageEntry } from "../../ui/platform/web-storage";
import { getCurrentDesign } from "../design/store";
import { followKey } from "../run/controls";
import { useRun } from "../run/store";
import { setSelection, useUi } from "../view/store";

interface TabView {
  structureHash: number;
  selection: DesignSelection;
  followedKey: KeyText | undefined;
  tab: string;
}

const tabView = createStorageEntry<TabView>("sessionStorage", "view");

/** Hashes what a selection refers to, which another tab may change while this one is unloaded. */
function hashDesignStructure(): number {
  const { components, edges, notes = [] } = getCurrentDesign();
  return hashString(
    JSON.stringify([components.map(({ id }) => id), edges.map(({ from, to }) => [from, to]), notes.length]),
  );
}

export function storeTabView(): void {
  const { selection, tab } = useUi.getState();
  tabView.set({ structureHash: hashDesignStructure(), selection, followedKey: useRun.getState().followedKey, tab });
}

/** Restores the selection, the followed key and the panel tab, if they were stored for the current design. */
export function restoreTabView(): void {
  const view = tabView.get();
  if (view?.structureHash !== hashDesignStructure()) return;
  setSelection(view.selection);
  followKey(view.followedKey);
  useUi.setState({ tab: view.tab });
}
