import type { Message } from "@tuplescope/core";
import { terminationMessages } from "./messages";

export interface Termination {
  reason: "complete" | "bound" | "stalled" | "failed" | "interrupted";
  /** Describes the cause. Omitted when `reason` is "complete". */
  message?: Message;
  component?: string;
  /** The name of the edge whose script failed. `component` is then its sender. */
  edge?: string;
  /** The line number in the script that failed. */
  line?: number;
}

/** Returns `message`, prefixed with `edge` or `component`, and `line`, if they are set. Undefined if there is no `message`. */
export function describeTermination({
  component,
  edge,
  line,
  message,
}: Omit<Termination, "reason">): Message | undefined {
  if (message === undefined || component === undefined) return message;
  if (edge !== undefined)
    return line
      ? terminationMessages.atGroupingLine({ edge, line, cause: message })
      : terminationMessages.inGrouping({ edge, cause: message });
  return line
    ? terminationMessages.atScriptLine({ component, line, cause: message })
    : terminationMessages.inComponent({ component, cause: message });
}
