import { Button } from "@mantine/core";
import { skipToEnd } from "../../state/run/controls";
import { useRun, useRunStatus } from "../../state/run/store";
import { lessonTexts } from "./messages";

/** Starts the step's run. During the run, switches it to maximum speed. */
export function RunButton({ label, disabled, onRun }: { label: string; disabled: boolean; onRun(): void }) {
  const isRunRequested = useRun((state) => state.intent === "run");
  const isRunning = useRunStatus() === "running" && isRunRequested && !disabled;
  return (
    <Button
      className="start"
      variant={isRunning ? "default" : "filled"}
      disabled={disabled}
      onClick={isRunning ? skipToEnd : onRun}
    >
      {isRunning ? lessonTexts.skipToEnd() : label}
    </Button>
  );
}
