import type { Message } from "@tuplescope/core";
import { CodedError, getErrorMessage } from "@tuplescope/core";
import type { KeyText } from "@tuplescope/metrics";
import type { Command, Query, QueryResult, Speed } from "@tuplescope/protocol";
import { type ClusterAction, type Design, isRunEquivalent } from "@tuplescope/topology";
import { flushDrafts } from "../../ui/forms/drafts";
import { dismissNotifications, showNotification } from "../../ui/notifications/notify";
import { createStorageEntry } from "../../ui/platform/web-storage";
import { getCurrentDesign, hasErrors, useDesign } from "../design/store";
import { collectRunOptions } from "../registry/features";
import { serverMessages } from "../server/messages";
import { showTab, useUi } from "../view/store";
import { runMessages } from "./messages";
import { getRunClient } from "./run-client";
import { applySnapshot, clearMetrics, freezeMetrics, useRun } from "./store";

/** The debounce delay: long enough to merge consecutive keystrokes or clicks, and short enough to be imperceptible. */
const RESTART_DEBOUNCE_MS = 120;

const tabRunId = createStorageEntry<string>("sessionStorage", "run");
/** The speed to restore after `skipToEnd`. It is stored, because the run survives a reload. */
const speedBeforeSkip = createStorageEntry<Speed>("sessionStorage", "speedBeforeSkip");

/** Incremented whenever a run is discarded, so that a pending start can detect that it is stale. */
let generation = 0;
let startPromise: Promise<void> | undefined;
let restartTimer: ReturnType<typeof setTimeout> | undefined;
/** True from an edit of a run that had ended until its restart. */
let isRerunPending = false;
/** The components of which a run records every executed tuple: the one whose console is open, if any. */
let consoleIds: string[] = [];
/** Why the last command was refused. */
let commandError: Message | undefined;

function setCommandError(error: Message | undefined): void {
  if (commandError) dismissNotifications(commandError);
  commandError = error;
  if (error) showNotification(error, "error");
}

function restoreSpeedAfterSkip(): void {
  const speed = speedBeforeSkip.get();
  if (speed === undefined) return;
  speedBeforeSkip.set(undefined);
  useRun.setState({ speed });
}

const isCurrentRun = (runId: string) => runId === useRun.getState().runId;

const hasRunEnded = () => isRerunPending || useRun.getState().frame?.snapshot.status === "ended";

function setRunId(runId: string | undefined): void {
  useRun.setState({ runId });
  tabRunId.set(runId);
}

function discardRun(): void {
  const { runId } = useRun.getState();
  generation++;
  startPromise = undefined;
  clearTimeout(restartTimer);
  isRerunPending = false;
  if (runId)
    getRunClient()
      .stop(runId)
      .catch(() => {});
  setRunId(undefined);
  setCommandError(undefined);
  restoreSpeedAfterSkip();
  clearMetrics();
}

/** Detaches from the run and displays `errorMessage`. The last metrics remain visible. */
function handleRunLost(errorMessage: Message): void {
  setRunId(undefined);
  restoreSpeedAfterSkip();
  freezeMetrics();
  useRun.setState({ intent: "idle", errorMessage });
}

async function requestRunStart(design: Design, expectedGeneration: number): Promise<void> {
  const requestOptions = await collectRunOptions(design);
  if (expectedGeneration !== generation) return;
  const { speed, engine, followedKey, intent } = useRun.getState();
  const { runId } = await getRunClient().start({
    design,
    engine,
    speed,
    follow: followedKey,
    console: consoleIds,
    paused: intent === "pause",
    ...requestOptions,
  });
  if (expectedGeneration === generation) setRunId(runId);
  else await getRunClient().stop(runId);
}

function startNewRun(): void {
  discardRun();
  useRun.setState({ errorMessage: undefined });
  if (hasErrors()) return;
  const expectedGeneration = generation;
  startPromise = requestRunStart(getCurrentDesign(), expectedGeneration).catch((error) => {
    if (expectedGeneration === generation) handleRunLost(getErrorMessage(error));
  });
}

/** Returns whether the run accepted `command`. A refusal is displayed until the next command or run. */
async function sendRunCommand(command: Command): Promise<boolean> {
  const expectedGeneration = generation;
  await startPromise;
  const { runId } = useRun.getState();
  if (!runId || expectedGeneration !== generation) return false;
  const error = await getRunClient()
    .command(runId, command)
    .then(() => undefined, getErrorMessage);
  if (isCurrentRun(runId)) setCommandError(error);
  return !error;
}

/** Starts a new run unless one can be resumed. Returns true if the existing run is reused. */
function ensureRun(intent: "run" | "pause"): boolean {
  flushDrafts();
  const state = useRun.getState();
  const canResume = state.intent !== "idle" && !!startPromise && state.frame?.snapshot.status !== "ended";
  useRun.setState({ intent });
  if (hasErrors()) showTab("problems");
  if (!canResume) startNewRun();
  return canResume;
}

export function startOrResumeRun(): void {
  if (ensureRun("run")) void sendRunCommand({ type: "resume" });
}

export function pauseRun(): void {
  useRun.setState({ intent: "pause" });
  void sendRunCommand({ type: "pause" });
}

/** A click on Rerun first commits the field being edited, which restarts the run. That click must not pause it. */
export function toggleRun(): void {
  const { intent } = useRun.getState();
  if (intent === "run" && !hasRunEnded()) pauseRun();
  else startOrResumeRun();
}

export function stepForward(): void {
  ensureRun("pause");
  void sendRunCommand({ type: "step" });
}

export function stepBack(): void {
  useRun.setState({ intent: "pause" });
  void sendRunCommand({ type: "back" });
}

export function resetRun(): void {
  discardRun();
  useRun.setState({ intent: "idle", errorMessage: undefined });
}

/** Discards the current run and, unless `intent` is "idle", starts a new one after `RESTART_DEBOUNCE_MS`. */
export function restartRun(): void {
  const hadEnded = hasRunEnded();
  discardRun();
  isRerunPending = hadEnded;
  if (useRun.getState().intent !== "idle") restartTimer = setTimeout(startNewRun, RESTART_DEBOUNCE_MS);
}

export function setSpeed(speed: Speed): void {
  speedBeforeSkip.set(undefined);
  useRun.setState({ speed });
  void sendRunCommand({ type: "speed", speed });
}

/** Runs the rest of the current run at maximum speed. Later runs have the previous speed. */
export function skipToEnd(): void {
  const previousSpeed = speedBeforeSkip.get() ?? useRun.getState().speed;
  setSpeed("max");
  speedBeforeSkip.set(previousSpeed);
}

export function setEngine(engine: "builtin" | "storm"): void {
  const { speed } = useRun.getState();
  useRun.setState({ engine, speed: engine === "storm" && speed !== "max" ? 1 : speed });
  restartRun();
}

/** In a room, only the presenter chooses the followed key. */
export const canFollowKey = () => !useUi.getState().readOnly || !!useDesign.getState().topology.isObserved;

/** Sets the followed key, or clears it if `key` is undefined. Does nothing unless `canFollowKey`. */
export function followKey(key: KeyText | undefined): void {
  if (!canFollowKey()) return;
  useRun.setState({ followedKey: key });
  void sendRunCommand({ type: "follow", key });
}

/** Makes this run and later ones record every tuple of component `id`, or of none. A watcher cannot change that. */
export function setConsoleComponent(id: string | undefined): void {
  if (useUi.getState().readOnly) return;
  consoleIds = id === undefined ? [] : [id];
  void sendRunCommand({ type: "console", components: consoleIds });
}

/** Returns whether the run accepted `action`. */
export function applyClusterAction(action: ClusterAction): Promise<boolean> {
  return sendRunCommand({ type: "intervene", intervention: action });
}

/**
 * Sends `query` to the current run.
 *
 * @throws If there is no run, or the request fails.
 */
export async function queryRun<QueryType extends Query>(query: QueryType): Promise<QueryResult<QueryType>> {
  const { runId } = useRun.getState();
  if (!runId) throw new CodedError(runMessages.noRun());
  return getRunClient().query(runId, query);
}

/** Reattaches to the run `runId` after a reload or a reconnection. */
async function reattachRun(runId: string): Promise<void> {
  const expectedGeneration = generation;
  const { design, snapshot } = await getRunClient().attach(runId);
  if (expectedGeneration !== generation) return;
  setRunId(runId);
  if (!isRunEquivalent(design, getCurrentDesign())) return resetRun();
  startPromise = Promise.resolve();
  const { speed = 1, engine, followKey, status } = snapshot ?? {};
  useRun.setState({
    intent: status === "paused" ? "pause" : "run",
    ...(snapshot && { speed, engine: engine ? "storm" : "builtin", followedKey: followKey }),
  });
  if (snapshot) applySnapshot(snapshot);
}

function handleConnectionChange(isConnected: boolean): void {
  const { runId, offline, errorMessage } = useRun.getState();
  useRun.setState({ offline: !isConnected });
  if (!isConnected) {
    freezeMetrics();
    return;
  }
  for (const message of [serverMessages.unreachable(), serverMessages.connectionLost()]) {
    dismissNotifications(message);
    if (errorMessage?.code === message.code) useRun.setState({ errorMessage: undefined });
  }
  if (runId && offline)
    reattachRun(runId).catch((error) => isCurrentRun(runId) && handleRunLost(getErrorMessage(error)));
}

/** Subscribes the run store to the run client's events and design changes. Call it after the first design has been opened. */
export function connectRuns(): void {
  const client = getRunClient();
  client.on("snapshot", (runId, snapshot) => isCurrentRun(runId) && applySnapshot(snapshot));
  client.on("lost", (runId, message) => isCurrentRun(runId) && handleRunLost(message));
  client.on("connection", handleConnectionChange);

  useRun.subscribe(({ frame }) => frame?.snapshot.status === "ended" && restoreSpeedAfterSkip());

  useDesign.subscribe((state, previousState) => {
    if (useUi.getState().readOnly) return;
    if (state.openCount !== previousState.openCount) {
      resetRun();
      useRun.setState({ followedKey: undefined, engine: "builtin" });
    } else if (!isRunEquivalent(state.design, previousState.design) || hasErrors(state) !== hasErrors(previousState)) {
      restartRun();
    }
  });

  const storedRunId = tabRunId.get();
  if (storedRunId) {
    reattachRun(storedRunId).catch(() => {
      tabRunId.set(undefined);
      restoreSpeedAfterSkip();
    });
  }
}
