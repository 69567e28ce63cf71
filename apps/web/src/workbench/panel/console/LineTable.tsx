import { type ConsoleLine, formatThreadName } from "@tuplescope/metrics";
import { useAssignment } from "../../../state/run/store";
import { formatClock } from "../../../ui/format";
import { LineContent } from "./LineContent";
import { consoleTexts } from "./messages";
import { getThreadStyle } from "./threads";

/** The lines of all threads in one list, oldest first. */
export function LineTable({ lines }: { lines: readonly ConsoleLine[] }) {
  const assignment = useAssignment();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be keyboard-focusable
    <div className="scroll-to-end" tabIndex={0}>
      <table className="table console-table" aria-label={consoleTexts.table()}>
        <thead>
          <tr>
            <th scope="col">{consoleTexts.time()}</th>
            <th scope="col">{consoleTexts.worker()}</th>
            <th scope="col">{consoleTexts.threadHeader()}</th>
            <th scope="col">{consoleTexts.task()}</th>
            <th scope="col">{consoleTexts.content()}</th>
          </tr>
        </thead>
        <tbody className="mono">
          {lines.map((line) => (
            <tr key={line.order} style={getThreadStyle(assignment, line.task)}>
              <td className="muted">{formatClock(line.timeMs)}</td>
              <td>{line.worker}</td>
              <td className="console-thread">{formatThreadName(line)}</td>
              <td>#{line.task}</td>
              <td>
                <LineContent line={line} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
