import type { Message } from "@tuplescope/core";
import { formatMessage } from "@tuplescope/core";
import type { Restart, StepRecord } from "@tuplescope/metrics";
import { describeTermination } from "@tuplescope/metrics";
import type { Snapshot } from "@tuplescope/protocol";
import { useShallow } from "zustand/react/shallow";
import { hasErrors, useDesign } from "../../state/design/store";
import type { RunState } from "../../state/run/store";
import { useRun } from "../../state/run/store";
import { formatDuration, formatTuple } from "../../ui/format";
import { bannerMessages } from "./messages";

const MAX_LISTED_EMITS = 4;
const RESTART_MESSAGE_DURATION_MS = 6000;

type BannerContent = [severity: "info" | "warning" | "error", ...messages: Message[]] | undefined;

function describeStep({ task, input, tick, emits }: StepRecord, step: number): Message {
  const inputKind = tick ? "tick" : !input ? "none" : input.outcome === "failed" ? "failed" : "executed";
  const params = { step, task, input: inputKind, tuple: formatTuple(input?.values ?? []), sender: input?.from ?? "" };
  if (emits.length === 0) return bannerMessages.step(params);
  const sequence = emits.slice(0, MAX_LISTED_EMITS).map(({ values, children }) => {
    return `${formatTuple(values)}${children.length > 0 ? ` → ${children.map(({ to }) => `#${to}`).join(" ")}` : ""}`;
  });
  return bannerMessages.emittingStep({ ...params, emits: { sequence }, omittedCount: emits.length - sequence.length });
}

function describeRestart({ timeMs, downtimeMs, cause, workers }: Restart, nowMs: number): BannerContent {
  const remainingMs = timeMs + downtimeMs - nowMs;
  const count = workers.length;
  if (remainingMs > 0 && count > 0)
    return [
      "info",
      bannerMessages.workersDown({ cause, count, duration: formatDuration(Math.ceil(remainingMs / 1000) * 1000) }),
    ];
  if (-remainingMs > RESTART_MESSAGE_DURATION_MS) return undefined;
  return ["info", (cause === "rebalance" ? bannerMessages.rebalanced : bannerMessages.killed)({ count })];
}

function describeSnapshot(snapshot: Snapshot): BannerContent {
  const {
    termination,
    notice,
    deadlock,
    step,
    rebalanceAtMs,
    restarts,
    timeMs,
    handledCount,
    warnings = [],
  } = snapshot;
  if (notice) return ["info", notice];
  if (termination?.reason === "failed" || termination?.reason === "stalled")
    return ["error", describeTermination(termination)!, ...warnings];
  if (deadlock) return ["error", deadlock];
  if (warnings.length > 0)
    return ["warning", termination?.message ?? bannerMessages.finishedWithWarnings(), ...warnings];
  if (step) return ["info", describeStep(step, handledCount)];
  if (termination) return ["info", termination.message ?? bannerMessages.finished()];
  if (rebalanceAtMs !== undefined)
    return ["info", bannerMessages.rebalancing({ duration: formatDuration(Math.round(rebalanceAtMs - timeMs)) })];
  const lastRestart = restarts.at(-1);
  return lastRestart && describeRestart(lastRestart, timeMs);
}

function describeRun({ offline, errorMessage, intent, frame }: RunState, hasDesignErrors: boolean): BannerContent {
  if (offline) return ["error", bannerMessages.offline()];
  if (errorMessage) return ["error", errorMessage];
  if (hasDesignErrors && intent !== "idle") return ["error", bannerMessages.waitingForFixes()];
  return frame && describeSnapshot(frame.snapshot);
}

/** A status line above the canvas: errors, the last step, termination, and worker restarts. */
export function RunBanner() {
  const hasDesignErrors = useDesign(hasErrors);
  const [severity, text] = useRun(
    useShallow((state) => {
      const [level, ...messages] = describeRun(state, hasDesignErrors) ?? [];
      return [level, messages.map(formatMessage).join(" ")];
    }),
  );
  return (
    <div role="status" className="run-banner" data-level={severity}>
      {text}
    </div>
  );
}
