import { Checkbox } from "@mantine/core";
import { useState } from "react";
import { useRun } from "../../state/run/store";
import { useRunQuery } from "../../state/run/use-run-query";
import { formatClock } from "../../ui/format";
import { EmptyState } from "../../workbench/panel/EmptyState";
import { watchPageTexts as texts } from "./messages";

export function ErrorCount() {
  const errorCount = useRun((state) => state.frame?.snapshot.watch?.errorCount ?? 0);
  return (
    errorCount > 0 && (
      <span className="count" data-severity="error">
        {errorCount}
      </span>
    )
  );
}

/** The log of the watched program, the newest line first. */
export function LogTab() {
  const log = useRunQuery({ type: "log" });
  const [showsErrorsOnly, setShowsErrorsOnly] = useState(false);
  if (!log?.lines.length) return <EmptyState noDataText={texts.emptyLog()} />;
  const lines = log.lines.filter(({ level }) => level || !showsErrorsOnly);
  return (
    <>
      <div className="panel-note row spread">
        <span>{texts.logLines({ lineCount: lines.length, totalCount: log.total })}</span>
        <Checkbox
          label={texts.errorsOnly()}
          checked={showsErrorsOnly}
          onChange={(event) => setShowsErrorsOnly(event.target.checked)}
        />
      </div>
      <table className="table program-log" aria-label={texts.log()}>
        <thead>
          <tr>
            <th scope="col">{texts.logTime()}</th>
            <th scope="col">{texts.logSource()}</th>
            <th scope="col">{texts.logMessage()}</th>
          </tr>
        </thead>
        <tbody>
          {lines.toReversed().map(({ order, timeMs, component, task, level, message }) => (
            <tr key={order} data-level={level}>
              <td>{formatClock(timeMs)}</td>
              <td>{task > 0 ? `${component} #${task}` : component}</td>
              <td className="mono">
                {level && <b>{texts.logLevel({ level })} </b>}
                {message}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
