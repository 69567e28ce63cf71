import { type ConsoleLine, formatThreadName } from "@tuplescope/metrics";
import { useAssignment } from "../../../state/run/store";
import { LineContent } from "./LineContent";
import { consoleTexts } from "./messages";
import { getThreadStyle, isSameThread, type Thread } from "./threads";

const MAX_COLUMNS = 32;

function ThreadColumn({ thread, lines }: { thread: Thread; lines: readonly ConsoleLine[] }) {
  const [firstTask, lastTask] = thread.executor;
  const name = formatThreadName(thread);
  return (
    <section className="console-column" aria-label={name} style={getThreadStyle(useAssignment(), firstTask)}>
      <header>
        <span className="console-thread mono">{name}</span>
        <span className="hint">
          {consoleTexts.threadDetail({ worker: thread.worker, count: lastTask - firstTask + 1 })}
        </span>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be keyboard-focusable */}
      <div className="scroll-to-end" tabIndex={0}>
        {lines.length === 0 ? (
          <p className="hint">{consoleTexts.emptyThread()}</p>
        ) : (
          <ol className="mono">
            {lines.map((line) => (
              <li key={line.order}>
                <span className="muted">#{line.task}</span> <LineContent line={line} />
              </li>
            ))}
          </ol>
        )}
      </div>
    </section>
  );
}

/** One column for each of `threads`. The lines of threads that a rebalance has replaced are only in the list. */
export function ThreadColumns({ threads, lines }: { threads: readonly Thread[]; lines: readonly ConsoleLine[] }) {
  return (
    <div className="console-columns">
      {threads.slice(0, MAX_COLUMNS).map((thread) => (
        <ThreadColumn
          key={thread.executor[0]}
          thread={thread}
          lines={lines.filter((line) => isSameThread(line, thread))}
        />
      ))}
      {threads.length > MAX_COLUMNS && (
        <p className="hint">{consoleTexts.moreThreads({ count: threads.length - MAX_COLUMNS })}</p>
      )}
    </div>
  );
}
