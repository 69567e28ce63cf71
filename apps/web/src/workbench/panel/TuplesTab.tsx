import { NativeSelect } from "@mantine/core";
import { sumValues } from "@tuplescope/core";
import { MAX_RETAINED_EMITS } from "@tuplescope/metrics";
import { getStreamName } from "@tuplescope/topology";
import { useState } from "react";
import { useRun } from "../../state/run/store";
import { useRunQuery } from "../../state/run/use-run-query";
import { formatClock } from "../../ui/format";
import { TupleValue } from "../../ui/keys/TupleValue";
import { formatRichText } from "../../ui/rich-text";
import { EmptyState } from "./EmptyState";
import { useFocusedComponent, useFocusedEdge } from "./focus";
import { tuplesTexts } from "./messages";

/** The row limit while a run is running. A longer list changes too fast to read. */
const MAX_LIVE_ROWS = 30;

function formatTargets(targets: number[], targetCount: number): string {
  const tasks = targets.map((task) => `#${task}`).join(" ");
  return targetCount > targets.length ? tuplesTexts.moreTargets({ tasks, count: targetCount - targets.length }) : tasks;
}

export default function TuplesTab() {
  const component = useFocusedComponent("from");
  const edge = useFocusedEdge();
  const [selectedStream, setSelectedStream] = useState<string>();
  const streams = component?.streams ?? [];
  const requestedStream = selectedStream ?? (edge?.from === component && edge ? getStreamName(edge.source) : undefined);
  const stream = streams.find(({ name }) => name === requestedStream) ?? streams[0];
  const detail = useRunQuery(component && stream && { type: "stream", component: component.id, stream: stream.name });
  const isRunning = useRun((state) => state.frame?.snapshot.status === "running");
  const emittedCount = useRun((state) => sumValues(state.frame?.components.get(component?.id ?? "")?.emitted ?? []));
  if (!component || !stream)
    return (
      <p className="empty">{component ? tuplesTexts.noStream({ id: component.id }) : tuplesTexts.noComponent()}</p>
    );

  const keyColumns = [edge, ...component.outputs].find((output) => output?.stream === stream)?.keyColumns ?? [0];
  const rows = isRunning ? detail?.rows.slice(-MAX_LIVE_ROWS) : detail?.rows;
  const hasTargets = rows?.some(({ targetCount }) => targetCount > 0);
  return (
    <div className="panel-view">
      <div className="panel-note row">
        <span>
          {formatRichText(tuplesTexts.note, { stream: <b>{`${component.id} / ${stream.name}`}</b> })}{" "}
          {emittedCount > (isRunning ? MAX_LIVE_ROWS : MAX_RETAINED_EMITS) && tuplesTexts.truncated()}
        </span>
        {streams.length > 1 && (
          <NativeSelect
            aria-label={tuplesTexts.stream()}
            data={streams.map(({ name }) => name)}
            value={stream.name}
            onChange={(event) => setSelectedStream(event.target.value)}
          />
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be keyboard-focusable */}
      <div className="scroll-to-end" tabIndex={0}>
        <table className="table" aria-label={tuplesTexts.table()}>
          <thead>
            <tr>
              {stream.fields.map(({ name, type }) => (
                <th key={name} scope="col">
                  <b>{name}</b> {type}
                </th>
              ))}
              <th scope="col">{tuplesTexts.from()}</th>
              {hasTargets && <th scope="col">{tuplesTexts.to()}</th>}
              <th scope="col">{tuplesTexts.time()}</th>
            </tr>
          </thead>
          <tbody>
            {rows?.map(({ values, from, targets, targetCount, emittedMs }, rowIndex) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: tuples have no unique key
              <tr key={rowIndex}>
                {stream.fields.map(({ name }, columnIndex) => (
                  <td key={name} className="mono">
                    <TupleValue values={values} column={columnIndex} keyColumns={keyColumns} />
                  </td>
                ))}
                <td className="muted">#{from}</td>
                {hasTargets && <td>{formatTargets(targets, targetCount)}</td>}
                <td className="muted">{formatClock(emittedMs)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {!rows?.length && <EmptyState />}
    </div>
  );
}
