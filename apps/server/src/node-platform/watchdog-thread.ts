import type { Socket } from "node:net";

export interface WatchdogThreadData {
  /** Shared with the main thread: the call count, the running script's one-based number and a heartbeat. */
  cells: Int32Array;
  pollIntervalMs: number;
  stuckTimeoutMs: number;
  /** The number of polls during a script's calls, without a heartbeat, after which the script is reported as slow. */
  slowTimeoutPolls: number;
  /** Set in a run process. `expression` is evaluated on the main thread, and its text is written to the pipe `fd`. */
  lastReport: { fd: number; expression: string } | undefined;
}

/** The lines to write to standard error for one script. */
export interface ScriptFailureLines {
  stuck: string;
  slow: string;
}

/** The watchdog thread's entry point. It is started from its source text, so it must refer to nothing outside it. */
export function runWatchdogThread(): void {
  const LAST_REPORT_TIMEOUT_MS = 2000;
  const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
  const { writeSync } = process.getBuiltinModule("node:fs");
  const { cells, pollIntervalMs, stuckTimeoutMs, slowTimeoutPolls, lastReport } = workerData as WatchdogThreadData;
  const killProcess = () => process.kill(process.pid, "SIGKILL");
  let pipe: Socket | undefined;
  let pollTimer: NodeJS.Timeout | undefined;

  /** The inspector interrupts the main thread even inside WebAssembly, where no event would be handled. */
  function reportAndKill(): void {
    clearInterval(pollTimer);
    if (!lastReport) return void killProcess();
    setTimeout(killProcess, LAST_REPORT_TIMEOUT_MS);
    const inspectorSession = new (process.getBuiltinModule("node:inspector").Session)();
    inspectorSession.connectToMainThread();
    inspectorSession.post("Runtime.evaluate", { expression: lastReport.expression }, (_, response) =>
      pipe!.end(response?.result.value ?? "", killProcess),
    );
  }

  function monitorScripts(failures: ScriptFailureLines[]): void {
    let [previousCallCount, previousHeartbeat, callStartCpuMs, slowPollCount] = [-1, -1, 0, 0];
    clearInterval(pollTimer);
    pollTimer = setInterval(() => {
      const [callCount = 0, scriptNumber = 0, heartbeat = 0] = cells.map((_, index) => Atomics.load(cells, index));
      const failure = failures[scriptNumber - 1];
      const { user, system } = process.cpuUsage();
      const cpuMs = (user + system) / 1000;
      if (!failure || callCount !== previousCallCount) callStartCpuMs = cpuMs;
      slowPollCount = heartbeat === previousHeartbeat ? slowPollCount + Number(!!failure) : 0;
      [previousCallCount, previousHeartbeat] = [callCount, heartbeat];
      if (!failure) return;
      if (slowPollCount === slowTimeoutPolls) writeSync(2, failure.slow);
      if (cpuMs - callStartCpuMs < stuckTimeoutMs) return;
      writeSync(2, failure.stuck);
      reportAndKill();
    }, pollIntervalMs);
  }

  parentPort!.on("message", monitorScripts);
  if (lastReport) {
    pipe = new (process.getBuiltinModule("node:net").Socket)({ fd: lastReport.fd, allowHalfOpen: true });
    // The pipe ends when the parent aborts the run or exits, even by SIGKILL.
    pipe.on("end", reportAndKill).on("error", killProcess).resume();
  }
}
