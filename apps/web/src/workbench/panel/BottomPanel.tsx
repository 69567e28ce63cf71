import { ActionIcon, Button, Tabs } from "@mantine/core";
import { ChevronDown, ChevronUp, Ellipsis } from "lucide-react";
import { Suspense, useEffect, useState } from "react";
import { getSelectionSize, showInspector, showTab, useUi } from "../../state/view/store";
import { useIsPhoneLayout } from "../../ui/layout";
import { CommandMenu } from "../widgets/CommandMenu";
import { ErrorBoundary } from "../widgets/ErrorBoundary";
import { tabTexts } from "./bar/messages";
import { HEIGHT_PERCENT, PanelResizer } from "./bar/PanelResizer";
import { useHasRun, usePanelTabs } from "./use-panel-tabs";

/** Scrolls the tab list, and no other ancestor, so that `tab` is visible. */
function revealTab(tab: HTMLElement | null): void {
  const list = tab?.parentElement;
  if (list) list.scrollLeft = tab.offsetLeft + tab.offsetWidth - list.clientWidth;
}

/** @param sharesSpaceWithInspector Whether the inspector is below the bar, where it replaces the active view. */
export function BottomPanel({ sharesSpaceWithInspector = false }: { sharesSpaceWithInspector?: boolean }) {
  const { activeTab, barTabs, menuTabs } = usePanelTabs();
  const hasRun = useHasRun();
  const isPhone = useIsPhoneLayout();
  const [height, setHeight] = useState(HEIGHT_PERCENT.initial);
  const panelOpen = useUi((state) => state.panelOpen);
  const isInspecting = useUi(
    ({ isInspectorRequested, selection }) =>
      sharesSpaceWithInspector &&
      (isInspectorRequested || (panelOpen && !activeTab && getSelectionSize(selection) > 0)),
  );
  const openTab = panelOpen && !isInspecting ? activeTab : undefined;
  const isOpen = isInspecting || openTab !== undefined;

  // The results of a new run replace the inspector.
  useEffect(() => void (hasRun && useUi.setState({ isInspectorRequested: false })), [hasRun]);

  return (
    <Tabs
      className="bottom-panel"
      variant="none"
      keepMounted={false}
      data-inspecting={isInspecting || undefined}
      value={openTab?.id ?? null}
      onChange={(tab) => showTab(tab!)}
    >
      {openTab && <PanelResizer height={height} onResize={setHeight} />}
      <div className="panel-bar">
        {sharesSpaceWithInspector && (
          <button type="button" className="inspector-toggle" aria-pressed={isInspecting} onClick={showInspector}>
            {tabTexts.inspector()}
          </button>
        )}
        {barTabs.length > 0 && (
          <Tabs.List aria-label={tabTexts.list()}>
            {barTabs.map(({ id, label, description, Badge }) => (
              <Tabs.Tab key={id} value={id} title={description} ref={id === openTab?.id ? revealTab : null}>
                {label} {Badge && <Badge />}
              </Tabs.Tab>
            ))}
          </Tabs.List>
        )}
        {!hasRun && barTabs.length === 0 && !sharesSpaceWithInspector && <p className="hint">{tabTexts.runHint()}</p>}
        {menuTabs.length > 0 && (
          <CommandMenu
            position="top-start"
            commands={menuTabs.map(({ id, label, description }) => ({
              id,
              label,
              description,
              allowInReadOnly: true,
              run: () => showTab(id),
            }))}
          >
            <Button variant="subtle" className="quiet-button" aria-label={tabTexts.more()}>
              {isPhone ? <Ellipsis size={16} /> : tabTexts.more()}
            </Button>
          </CommandMenu>
        )}
        {(activeTab || isOpen) && (
          <ActionIcon
            className="panel-toggle"
            aria-label={isOpen ? tabTexts.hide() : tabTexts.show()}
            onClick={() => useUi.setState({ panelOpen: !isOpen, isInspectorRequested: false })}
          >
            {isOpen ? <ChevronDown size={16} /> : <ChevronUp size={16} />}
          </ActionIcon>
        )}
      </div>
      {openTab && (
        <Tabs.Panel value={openTab.id} className="panel-body" tabIndex={0} style={{ height: `${height}dvh` }}>
          <ErrorBoundary key={openTab.id}>
            <Suspense>
              <openTab.View />
            </Suspense>
          </ErrorBoundary>
        </Tabs.Panel>
      )}
    </Tabs>
  );
}
