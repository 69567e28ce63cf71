import { Worker } from "node:worker_threads";
import type { CallMonitor } from "@tuplescope/components/sandbox";
import type { Message } from "@tuplescope/core";
import {
  describeStuckScript,
  SCRIPT_POLL_INTERVAL_MS,
  STUCK_SCRIPT_TIMEOUT_MS,
  supervisorMessages,
  UNRESPONSIVE_TIMEOUT_MS,
} from "@tuplescope/session/supervisor";
import { runWatchdogThread, type ScriptFailureLines, type WatchdogThreadData } from "./watchdog-thread";

/** Expires shortly before the supervisor kills an unresponsive process. */
const SLOW_TIMEOUT_POLLS = (UNRESPONSIVE_TIMEOUT_MS - 4000) / SCRIPT_POLL_INTERVAL_MS;
const REPORT_PREFIX = "ScriptError: ";
const LAST_REPORT_FUNCTION = "createLastReport";

/** The pipe between a run process and its parent. Ending it kills the process, which first writes its last report. */
export const WATCHDOG_PIPE_FD = 4;

/** See `WatchdogThreadData.cells`. */
const cells = new Int32Array(new SharedArrayBuffer(12));
const CALL_COUNT_INDEX = 0;
const SCRIPT_NUMBER_INDEX = 1;
const HEARTBEAT_INDEX = 2;

let watchdogThread: Worker | undefined;
let heartbeatTimer: NodeJS.Timeout | undefined;

function startThread(lastReport?: WatchdogThreadData["lastReport"]): Worker {
  const workerData: WatchdogThreadData = {
    cells,
    pollIntervalMs: SCRIPT_POLL_INTERVAL_MS,
    stuckTimeoutMs: STUCK_SCRIPT_TIMEOUT_MS,
    slowTimeoutPolls: SLOW_TIMEOUT_POLLS,
    lastReport,
  };
  const thread = new Worker(`(${runWatchdogThread})()`, { eval: true, workerData });
  thread.unref();
  return thread;
}

/**
 * Starts a thread that kills this process when `WATCHDOG_PIPE_FD` ends, however busy the main thread is.
 * @param createLastReport Called before any kill, possibly in the middle of a step. Its result is sent as JSON.
 */
export function monitorParent(createLastReport: () => unknown): void {
  Object.assign(globalThis, { [LAST_REPORT_FUNCTION]: createLastReport });
  watchdogThread = startThread({ fd: WATCHDOG_PIPE_FD, expression: `JSON.stringify(${LAST_REPORT_FUNCTION}())` });
}

/**
 * Kills this process when one script call uses too much CPU time, after writing the cause to standard error.
 * `scriptIds` replace those of an earlier call, because a process may be reused for another design.
 */
export function monitorScripts(scriptIds: readonly string[]): void {
  const formatLine = (message: Message) => `${REPORT_PREFIX}${JSON.stringify(message)}\n`;
  const failures = scriptIds.map(
    (scriptId): ScriptFailureLines => ({
      stuck: formatLine(describeStuckScript([scriptId])),
      slow: formatLine(supervisorMessages.slowScript({ component: scriptId })),
    }),
  );
  watchdogThread ??= startThread();
  watchdogThread.postMessage(failures);
  clearInterval(heartbeatTimer);
  heartbeatTimer = setInterval(() => cells[HEARTBEAT_INDEX]!++, SCRIPT_POLL_INTERVAL_MS).unref();
}

/** @param scriptIndex The script's index in the `scriptIds` of `monitorScripts`. */
export function createCallMonitor(scriptIndex: number): CallMonitor {
  return {
    beginCall() {
      cells[CALL_COUNT_INDEX]!++;
      cells[SCRIPT_NUMBER_INDEX] = scriptIndex + 1;
    },
    endCall() {
      cells[SCRIPT_NUMBER_INDEX] = 0;
    },
  };
}

/** Returns the first failure that a watchdog wrote to `stderr`. Ignores a truncated last line. */
export function findScriptFailure(stderr: string): Message | undefined {
  const reportLine = stderr
    .split("\n")
    .slice(0, -1)
    .find((line) => line.startsWith(REPORT_PREFIX));
  return reportLine === undefined ? undefined : JSON.parse(reportLine.slice(REPORT_PREFIX.length));
}
