import { formatMessage } from "@tuplescope/core";
import { describeGap, describeTermination } from "@tuplescope/metrics";
import { useShallow } from "zustand/react/shallow";
import { type RunState, useRun } from "../../state/run/store";
import { watchPageTexts as texts } from "./messages";

const MAX_VISIBLE_NOTICES = 3;

/** Returns the severity, and then the texts, of what the user must know to read the counts. */
function describeState({ offline, errorMessage, frame }: RunState): string[] {
  const { termination, warnings, observation, watch, notice } = frame?.snapshot ?? {};
  const allWarnings = [...(warnings ?? observation?.gaps.map(describeGap) ?? []), ...(watch?.warnings ?? [])];
  const isFailure = offline || errorMessage || termination?.reason === "failed";
  const messages = [!offline && errorMessage, notice, termination && describeTermination(termination), ...allWarnings];
  return [
    isFailure ? "error" : allWarnings.length > 0 ? "warning" : "info",
    ...(offline ? [texts.offline()] : []),
    ...messages.flatMap((message) => (message ? formatMessage(message) : [])),
  ];
}

/** A bar with the end of the topology, the gaps in its recording, and connection errors. */
export function WatchNotice() {
  const [severity, ...notices] = useRun(useShallow(describeState));
  const paragraphs = [...new Set(notices)].map((text) => <p key={text}>{text}</p>);
  const foldedParagraphs = paragraphs.slice(MAX_VISIBLE_NOTICES);
  return (
    <div className="watch-notice" role="status" data-severity={severity}>
      {paragraphs.slice(0, MAX_VISIBLE_NOTICES)}
      {foldedParagraphs.length > 0 && (
        <details>
          <summary>{texts.moreWarnings({ count: foldedParagraphs.length })}</summary>
          {foldedParagraphs}
        </details>
      )}
    </div>
  );
}
