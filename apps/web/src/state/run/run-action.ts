import type { Speed } from "@tuplescope/protocol";
import { runTexts } from "./messages";
import { useRun, useRunStatus } from "./store";

const SPEEDS: Speed[] = [0.1, 0.5, 1, 5, 20, 100, "max"];

/** Returns what `toggleRun` would do, as a key of `runTexts`. */
export function useRunAction() {
  const intent = useRun((state) => state.intent);
  const hasRun = useRun((state) => state.runId !== undefined);
  const hasEnded = useRunStatus() === "ended";
  if (intent === "run" && !hasEnded) return "pause";
  return hasEnded && hasRun ? "rerun" : intent === "pause" ? "resume" : "run";
}

export function listSpeedOptions(): { value: string; label: string }[] {
  return SPEEDS.map((speed) => ({
    value: String(speed),
    label: speed === "max" ? runTexts.maxSpeed() : runTexts.speedFactor({ factor: speed }),
  }));
}

export const parseSpeed = (value: string): Speed => (value === "max" ? value : Number(value));
