import type { Message } from "@tuplescope/core";
import { formatMessage } from "@tuplescope/core";
import type { ComponentCounts, KeyText } from "@tuplescope/metrics";
import { type Snapshot, type Speed, STORM_UNSUPPORTED_OPERATIONS } from "@tuplescope/protocol";
import { type Assignment, computeAssignment } from "@tuplescope/topology";
import { create } from "zustand";
import { getCurrentDesign, useDesign } from "../design/store";
import { recordHistory, resetHistory } from "./history";

/** Rates are computed over this many snapshots, which is about one second. */
const RATE_WINDOW = 10;
const THROTTLED_INTERVAL_MS = 400;

export interface RunFrame {
  snapshot: Snapshot;
  components: Map<string, ComponentCounts>;
}

/** The run's state. Its metrics belong to the current design, and are cleared when an edit invalidates them. */
export interface RunState {
  runId: string | undefined;
  /** The state that the user last requested. It persists when an edit restarts the run. */
  intent: "idle" | "run" | "pause";
  speed: Speed;
  engine: "builtin" | "storm";
  followedKey: KeyText | undefined;
  frame: RunFrame | undefined;
  /** The baseline for rates. Undefined means the start of the run. */
  baselineFrame: RunFrame | undefined;
  /** Set when a rebalance has made the run's assignment differ from the design's. */
  rebalancedAssignment: Assignment | undefined;
  /** Why the requested run failed to start or was lost. */
  errorMessage: Message | undefined;
  offline: boolean;
}

export const useRun = create<RunState>(() => ({
  runId: undefined,
  intent: "idle",
  speed: 1,
  engine: "builtin",
  followedKey: undefined,
  frame: undefined,
  baselineFrame: undefined,
  rebalancedAssignment: undefined,
  errorMessage: undefined,
  offline: false,
}));

let recentFrames: RunFrame[] = [];
let throttledUntilMs = 0;
let publishedAtMs = 0;

/** For `durationMs`, publishes "running" snapshots only every `THROTTLED_INTERVAL_MS`, which limits their queries too. */
export function throttleSnapshotUpdates(durationMs: number): void {
  throttledUntilMs = performance.now() + durationMs;
}

export function clearMetrics(): void {
  recentFrames = [];
  resetHistory();
  useRun.setState({ frame: undefined, baselineFrame: undefined, rebalancedAssignment: undefined });
}

/** Keeps the counts of a run that sends no more snapshots, and stops its animation and its rates. */
export function freezeMetrics(): void {
  const { frame } = useRun.getState();
  if (frame?.snapshot.status !== "running") return;
  const frozenFrame: RunFrame = { ...frame, snapshot: { ...frame.snapshot, status: "paused" } };
  useRun.setState({ frame: frozenFrame, baselineFrame: undefined });
}

/** Records `snapshot` in the history and makes it the current frame, unless it is throttled. */
export function applySnapshot(snapshot: Snapshot): void {
  const frame: RunFrame = { snapshot, components: new Map(snapshot.components.map((counts) => [counts.id, counts])) };
  recentFrames = [
    ...recentFrames.filter((recentFrame) => recentFrame.snapshot.timeMs < snapshot.timeMs).slice(-RATE_WINDOW),
    frame,
  ];
  recordHistory(snapshot);
  const { parallelismOverrides, status } = snapshot;
  const state = useRun.getState();
  const nowMs = performance.now();
  const isThrottled = nowMs < throttledUntilMs && nowMs - publishedAtMs < THROTTLED_INTERVAL_MS;
  if (status === "running" && state.frame?.snapshot.status === "running" && isThrottled) return;
  publishedAtMs = nowMs;
  const isSameParallelism =
    JSON.stringify(parallelismOverrides) === JSON.stringify(state.frame?.snapshot.parallelismOverrides ?? {});
  useRun.setState({
    frame,
    baselineFrame: status === "ended" || recentFrames.length === 1 ? undefined : recentFrames[0],
    rebalancedAssignment: isSameParallelism
      ? state.rebalancedAssignment
      : parallelismOverrides.executors && computeAssignment(getCurrentDesign(), parallelismOverrides),
  });
}

/** Returns the current task assignment: the rebalanced one if there is one, else the design's. */
export function useAssignment(): Assignment {
  const designAssignment = useDesign((state) => state.assignment);
  return useRun((state) => state.rebalancedAssignment) ?? designAssignment;
}

/** Returns the formatted reason why the selected engine does not support `capability`, or undefined if it does. */
export function getUnsupportedReason(
  capability: keyof typeof STORM_UNSUPPORTED_OPERATIONS,
  { engine } = useRun.getState(),
): string | undefined {
  return engine === "storm" ? formatMessage(STORM_UNSUPPORTED_OPERATIONS[capability]()) : undefined;
}

export const useRunStatus = () => useRun((state) => state.frame?.snapshot.status);

/** Returns the latest snapshot, or undefined if there is no run to query. */
export const getSnapshot = () => (useRun.getState().runId ? useRun.getState().frame?.snapshot : undefined);
