import "./console.css";
import { Checkbox, NativeSelect } from "@mantine/core";
import { type ConsoleResult, formatThreadName } from "@tuplescope/metrics";
import { type ResolvedComponent, writesScriptLog } from "@tuplescope/topology";
import { useEffect, useState } from "react";
import { create } from "zustand";
import { useDesign } from "../../../state/design/store";
import { setConsoleComponent } from "../../../state/run/controls";
import { useAssignment } from "../../../state/run/store";
import { useRunQuery } from "../../../state/run/use-run-query";
import { setSelection } from "../../../state/view/store";
import { EmptyState } from "../EmptyState";
import { useFocusedComponent, useFocusedEdge } from "../focus";
import { LineTable } from "./LineTable";
import { consoleTexts } from "./messages";
import { ThreadColumns } from "./ThreadColumns";
import { listThreads } from "./threads";

const MAX_LINES = 300;
/** The option that stands for no particular component or thread. An id cannot be empty. */
const ALL = "";

/** Outside the view, so that the layout survives a change of tab. */
const useIsByThread = create(() => false);

const hasConsole = (component: ResolvedComponent) =>
  component.definition?.kind === "bolt" || writesScriptLog(component);

/** Returns the lines of component `id`, or the log lines of all scripts if `id` is undefined. */
function useConsoleLines(id: string | undefined, threadTask: number | undefined): ConsoleResult | undefined {
  const result = useRunQuery(
    id === undefined ? undefined : { type: "console", component: id, threadTask, limit: MAX_LINES },
  );
  const log = useRunQuery(id === undefined ? { type: "log" } : undefined);
  useEffect(() => setConsoleComponent(id), [id]);
  useEffect(() => () => setConsoleComponent(undefined), []);
  if (!log) return result ?? undefined;
  return { lines: log.lines.slice(-MAX_LINES), isTruncated: log.total > MAX_LINES, isSample: false };
}

function formatNote({ lines, isSample, isTruncated }: ConsoleResult): string {
  if (isSample) return consoleTexts.sample();
  return isTruncated ? consoleTexts.truncated({ count: lines.length }) : consoleTexts.oldestFirst();
}

export default function ConsoleTab() {
  const components = [...useDesign((state) => state.topology).components.values()].filter(hasConsole);
  const focusedComponent = [useFocusedComponent("to"), useFocusedEdge()?.to, components[0]].find(
    (candidate) => candidate && hasConsole(candidate),
  );
  // Holds the component that was focused when the option was chosen, so that focusing another one shows its console.
  const [allLinesFocusId, setAllLinesFocusId] = useState<string>();
  const id = allLinesFocusId === focusedComponent?.id ? undefined : focusedComponent?.id;
  const assignment = useAssignment();
  const threads = id === undefined ? [] : listThreads(assignment, id);
  const [requestedThreadName, setRequestedThreadName] = useState(ALL);
  const thread = threads.find((candidate) => formatThreadName(candidate) === requestedThreadName);
  const result = useConsoleLines(id, thread?.executor[0]);
  const isByThread = useIsByThread();
  if (!focusedComponent) return <EmptyState noDataText={consoleTexts.noBolt()} />;

  const selectComponent = (selectedId: string) => {
    setAllLinesFocusId(selectedId === ALL ? focusedComponent.id : undefined);
    if (selectedId !== ALL) setSelection({ components: [selectedId] });
  };
  const hasTuples = id !== undefined && focusedComponent.definition?.kind === "bolt";
  return (
    <div className="panel-view">
      <div className="panel-note console-bar row">
        <NativeSelect
          aria-label={consoleTexts.component()}
          data={[
            ...components.map((component) => component.id),
            ...(components.some(writesScriptLog) ? [{ value: ALL, label: consoleTexts.allLogLines() }] : []),
          ]}
          value={id ?? ALL}
          onChange={(event) => selectComponent(event.target.value)}
        />
        {id !== undefined && (
          <>
            <NativeSelect
              aria-label={consoleTexts.thread()}
              data={[
                { value: ALL, label: consoleTexts.allThreads({ count: threads.length }) },
                ...threads.map(formatThreadName),
              ]}
              value={thread ? requestedThreadName : ALL}
              onChange={(event) => setRequestedThreadName(event.target.value)}
            />
            <Checkbox
              label={consoleTexts.byThread()}
              checked={isByThread}
              onChange={(event) => useIsByThread.setState(event.target.checked)}
            />
          </>
        )}
        {result && <span className="console-note">{formatNote(result)}</span>}
      </div>
      {isByThread && id !== undefined ? (
        <ThreadColumns threads={thread ? [thread] : threads} lines={result?.lines ?? []} />
      ) : result?.lines.length === 0 && !result.isSample ? (
        <EmptyState noDataText={hasTuples ? consoleTexts.noLines() : consoleTexts.noLogLines()} />
      ) : (
        <LineTable lines={result?.lines ?? []} />
      )}
    </div>
  );
}
