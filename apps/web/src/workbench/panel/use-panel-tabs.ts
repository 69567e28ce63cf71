import { useEffect, useReducer } from "react";
import { useDesign } from "../../state/design/store";
import type { PanelTab } from "../../state/registry/features";
import { useRun } from "../../state/run/store";
import { useUi } from "../../state/view/store";
import { listTabs } from "./tabs";

interface PanelTabs {
  /** The requested view if it exists, else the first view of a run. Undefined if there is nothing to show. */
  activeTab: PanelTab | undefined;
  /** The relevant views and the active one. */
  barTabs: PanelTab[];
  menuTabs: PanelTab[];
}

/** Whether there is a run, including the interval in which an edit restarts it. */
export const useHasRun = () => useRun(({ intent, runId, frame }) => intent !== "idle" || !!(runId ?? frame));

export function usePanelTabs(): PanelTabs {
  const topology = useDesign((state) => state.topology);
  const requestedTabId = useUi((state) => state.tab);
  const hasRun = useHasRun();
  const [, forceRender] = useReducer((renderCount) => renderCount + 1, 0);
  useEffect(() => {
    const unsubscribeCallbacks = listTabs().map(({ subscribe }) => subscribe?.(forceRender));
    return () => {
      for (const unsubscribe of unsubscribeCallbacks) unsubscribe?.();
    };
  }, []);

  const tabs = listTabs().filter(
    ({ requiresRun, isVisible }) => (hasRun || !requiresRun) && (isVisible?.(topology) ?? true),
  );
  const activeTab = tabs.find(({ id }) => id === requestedTabId) ?? (hasRun ? tabs[0] : undefined);
  const barTabs = tabs.filter((tab) => tab === activeTab || (tab.isRelevant?.(topology) ?? true));
  return { activeTab, barTabs, menuTabs: tabs.filter((tab) => !barTabs.includes(tab)) };
}
