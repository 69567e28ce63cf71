import { Button, NativeSelect } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { WATCH_PATHS } from "@tuplescope/protocol";
import { getSettings } from "@tuplescope/topology";
import { useShallow } from "zustand/react/shallow";
import { useDesign } from "../../state/design/store";
import { useRun } from "../../state/run/store";
import { LanguageLinks } from "../../workbench/read-only/LanguageLinks";
import { ReadOnlyViews } from "../../workbench/read-only/ReadOnlyViews";
import { useFittedCanvas } from "../../workbench/viewport/use-fitted-canvas";
import { Clock } from "../../workbench/widgets/Clock";
import { ErrorBoundary } from "../../workbench/widgets/ErrorBoundary";
import { watchPageTexts as texts } from "./messages";
import { getTopologyIndex } from "./store";
import { WatchInspector } from "./WatchInspector";
import { WatchNotice } from "./WatchNotice";
import "../../workbench/read-only/read-only.css";
import "./watch-page.css";

function TopologyName() {
  const designName = useDesign((state) => getSettings(state.design).name);
  const names = useRun(useShallow((state) => state.frame?.snapshot.watch?.topologies ?? []));
  useDocumentTitle(`${designName} · Tuplescope`);
  if (names.length <= 1) return names[0] ?? designName;
  return (
    <NativeSelect
      aria-label={texts.topology()}
      data={names.map((label, index) => ({ value: String(index), label }))}
      value={String(getTopologyIndex())}
      onChange={(event) => location.assign(`#${event.target.value}`)}
    />
  );
}

function WatchStatus() {
  const status = useRun(({ frame }) => {
    if (!frame?.snapshot.watch?.isLocal) return "recording";
    return frame.snapshot.status === "running" ? "live" : "ended";
  });
  return (
    <span className="watch-status" data-status={status}>
      {texts.status({ status })}
    </span>
  );
}

function WatchWorkspace() {
  useFittedCanvas();
  return (
    <div className="workspace">
      <ReadOnlyViews />
      <ErrorBoundary>
        <WatchInspector />
      </ErrorBoundary>
    </div>
  );
}

/** The page of `tuplescope watch`: the user's own topology, read-only. */
export function WatchPage() {
  const runId = useRun((state) => state.runId);
  const hasError = useRun((state) => state.offline || state.errorMessage !== undefined);
  return (
    <div className="designer watcher watch-page">
      <header className="watch-bar">
        <h1>Tuplescope</h1>
        <div className="watch-name">{runId && <TopologyName />}</div>
        {runId && <WatchStatus />}
        {runId && <Clock />}
        {runId && (
          <Button
            component="a"
            href={`${WATCH_PATHS.designer}#model=${getTopologyIndex()}`}
            target="_blank"
            title={texts.modelHelp()}
          >
            {texts.model()}
          </Button>
        )}
        <LanguageLinks />
      </header>
      <WatchNotice />
      {runId ? <WatchWorkspace key={runId} /> : <main className="watch-waiting">{!hasError && texts.loading()}</main>}
    </div>
  );
}
