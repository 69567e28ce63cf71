import { Button } from "@mantine/core";
import { getSettings } from "@tuplescope/topology";
import { useEffect } from "react";
import { useDesign } from "../../../state/design/store";
import { useRun, useRunStatus } from "../../../state/run/store";
import { useUi } from "../../../state/view/store";
import { runAndReportErrors } from "../../../ui/notifications/notify";
import TaskInspector from "../../../workbench/inspector/TaskInspector";
import { LanguageLinks } from "../../../workbench/read-only/LanguageLinks";
import { ReadOnlyViews } from "../../../workbench/read-only/ReadOnlyViews";
import { useFittedCanvas } from "../../../workbench/viewport/use-fitted-canvas";
import { fitView } from "../../../workbench/viewport/viewport";
import { Clock } from "../../../workbench/widgets/Clock";
import { ErrorBoundary } from "../../../workbench/widgets/ErrorBoundary";
import { watchTexts } from "./messages";
import { openPracticeCopy } from "./practice-copy";
import { RoomNotice } from "./RoomNotice";
import { SlidePane } from "./SlidePane";
import { useRoom } from "./store";
import "../../../workbench/read-only/read-only.css";
import "./watch.css";

function WatcherHeader() {
  const name = useRoom(({ sharedDesign }) => sharedDesign && getSettings(sharedDesign.design).name);
  const practice = useRoom(({ presenterState }) => presenterState.practice);
  const offline = useRun((state) => state.offline);
  const isLinkExpired = useRoom(({ linkError }) => linkError !== undefined);
  const status = useRunStatus();
  return (
    <header className="watch-bar">
      <h1>Tuplescope</h1>
      <span className="watch-name">{name}</span>
      <span className="muted">
        {offline ? !isLinkExpired && watchTexts.reconnecting() : status && watchTexts[status]()}
      </span>
      {status && <Clock />}
      <LanguageLinks />
      {practice && !offline && (
        <Button onClick={() => runAndReportErrors(openPracticeCopy)}>{watchTexts.tryIt()}</Button>
      )}
    </header>
  );
}

function SelectedTaskInspector() {
  const task = useUi((state) => state.task);
  const id = useUi((state) => state.selection.components[0]);
  const component = useDesign((state) => state.topology.components.get(id ?? ""));
  const hasRun = useRun((state) => state.runId !== undefined);
  if (!component || task === undefined || !hasRun) return null;
  return (
    <aside className="inspector" aria-label={watchTexts.inspector()}>
      <TaskInspector component={component} task={task} />
    </aside>
  );
}

/** Refits the canvas whenever the presenter adds, removes or moves a node, which may put it outside the viewport. */
function useFitOnLayoutChange(): void {
  const layoutJson = useDesign(({ design: { components, notes = [] } }) =>
    JSON.stringify([...components, ...notes].map(({ position }) => position)),
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: `layoutJson` is the trigger, and `fitView` reads the nodes
  useEffect(() => void fitView(), [layoutJson]);
}

function WatcherWorkspace() {
  const slide = useRoom(({ presenterState }) => presenterState.view?.slide);
  useFittedCanvas();
  useFitOnLayoutChange();
  return (
    <div className="workspace">
      {slide && <SlidePane key={JSON.stringify(slide.step)} slide={slide} />}
      <ReadOnlyViews />
      <ErrorBoundary>
        <SelectedTaskInspector />
      </ErrorBoundary>
    </div>
  );
}

function WaitingPage() {
  const hasWatched = useRoom((state) => state.hasWatched);
  const isOffline = useRun((state) => state.offline);
  return (
    <main className="watch-waiting">
      <div className="stack" role="status">
        {hasWatched && <h2>{watchTexts.sharingEnded()}</h2>}
        {!isOffline && <p>{watchTexts.waiting()}</p>}
      </div>
    </main>
  );
}

export function Watcher() {
  const hasSharedDesign = useRoom(({ sharedDesign }) => sharedDesign !== null);
  return (
    <div className="designer watcher">
      <WatcherHeader />
      <RoomNotice />
      {hasSharedDesign ? <WatcherWorkspace /> : <WaitingPage />}
    </div>
  );
}
