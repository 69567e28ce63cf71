import type { Message } from "@tuplescope/core";
import { formatMessage } from "@tuplescope/core";
import { useShallow } from "zustand/react/shallow";
import { useRun } from "../../state/run/store";
import { scriptEditorMessages } from "./messages";

export interface ScriptFailure {
  cause?: Message | undefined;
  line?: number | undefined;
}

export function formatFailure({ cause, line }: ScriptFailure): string | undefined {
  return cause && formatMessage(line ? scriptEditorMessages.atLine({ line, cause }) : cause);
}

/** Returns the error with which the component or the edge named `id` terminated the run, or an empty object. */
export function useFailure(id: string): ScriptFailure {
  return useRun(
    useShallow(({ frame, errorMessage }) => {
      const termination = frame?.snapshot.termination;
      if (termination?.reason === "failed" && (termination.edge ?? termination.component) === id)
        return { cause: termination.message, line: termination.line };
      // An uninterruptible script's process is killed, which leaves only an error that names the component.
      return errorMessage?.params.component === id ? { cause: errorMessage } : {};
    }),
  );
}
