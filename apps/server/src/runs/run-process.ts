import { type ChildProcess, fork } from "node:child_process";
import { constants, setPriority } from "node:os";
import type { Duplex } from "node:stream";
import { json } from "node:stream/consumers";
import type { Message } from "@tuplescope/core";
import type { Report } from "@tuplescope/metrics";
import type { RunOptions } from "@tuplescope/protocol";
import { SessionSupervisor, supervisorMessages } from "@tuplescope/session/supervisor";
import { findScriptFailure, WATCHDOG_PIPE_FD } from "../node-platform";
import { messages } from "./messages";

const HEAP_LIMIT_MB = 2048;
const MAX_STDERR_LENGTH = 16_384;
/** Time that a run has to terminate its own child processes, before SIGKILL. */
const SHUTDOWN_TIMEOUT_MS = 10_000;
/** Time that an aborted process has to send its last report, before SIGKILL. */
const ABORT_TIMEOUT_MS = 2000;

/** Limits for an untrusted user's run. Such a run also gets the lowest process priority. */
export interface ResourceLimits {
  /** Applies to the resident set size as well as to the heap. */
  memoryMb: number;
  sliceDelayMs: number;
}

/** Supervises one run's child process, whose entry point is session-host/main.ts. */
export class RunProcess extends SessionSupervisor<RunOptions> {
  /** Resolves when the process has exited or has failed to spawn. */
  readonly exited: Promise<void>;
  /** Resolves with the counts at the moment that the process was aborted or its script was stuck, if it sent them. */
  readonly lastReport: Promise<Report | undefined>;
  private readonly child: ChildProcess;
  private readonly watchdogPipe: Duplex;
  private readonly memoryMb: number;
  private stderr = "";
  private killCause: Message | undefined;
  private needsCleanup = false;

  constructor(
    entry: URL,
    private readonly resourceLimits?: ResourceLimits,
  ) {
    const memoryMb = resourceLimits?.memoryMb ?? HEAP_LIMIT_MB;
    const child = fork(entry, {
      // A small young generation reduces memory usage by 20%, with no loss of throughput.
      execArgv: [`--max-old-space-size=${memoryMb}`, "--max-semi-space-size=4"],
      stdio: ["ignore", "ignore", "pipe", "ipc", "pipe"],
    });
    super({
      // The callback ignores the error if the child has just exited. The "exit" handler then reports the cause.
      post: (message) => void child.send(message as object, () => {}),
      on: (listener) => void child.on("message", listener),
    });
    this.child = child;
    this.memoryMb = memoryMb;
    this.watchdogPipe = child.stdio[WATCHDOG_PIPE_FD] as Duplex;
    // A process that ends in any other way sends nothing, which is not valid JSON.
    this.lastReport = (json(this.watchdogPipe) as Promise<Report>).catch(() => undefined);
    if (resourceLimits && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(0, MAX_STDERR_LENGTH);
    });
    this.exited = this.waitForExit().then((exitStatus) => this.handleExit(this.getExitCause(exitStatus)));
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  override start(options: RunOptions): Promise<void> {
    this.needsCleanup = options.engine === "storm";
    return super.start({ ...options, sliceDelayMs: this.resourceLimits?.sliceDelayMs });
  }

  /** Ends the process, even while it is unresponsive, after it has sent `lastReport`. Emits "lost" with `cause`. */
  abort(cause: Message): void {
    this.killCause ??= cause;
    this.watchdogPipe.end();
    const timer = setTimeout(() => this.child.kill("SIGKILL"), ABORT_TIMEOUT_MS);
    void this.exited.then(() => clearTimeout(timer));
  }

  protected shutDownHost(): Promise<void> {
    if (this.needsCleanup && this.child.connected) {
      this.child.disconnect();
      const timer = setTimeout(() => this.child.kill("SIGKILL"), SHUTDOWN_TIMEOUT_MS);
      return this.exited.finally(() => clearTimeout(timer));
    }
    this.child.kill("SIGKILL");
    return this.exited;
  }

  protected killHost(cause: Message): void {
    this.abort(cause);
  }

  /** Checks the RSS, because typed arrays and long strings are allocated off-heap, outside the heap limit. */
  protected override checkMemoryUsage(rssBytes: number): void {
    if (rssBytes > this.memoryMb * 2 ** 20) this.killHost(messages.outOfMemory({ limitMb: this.memoryMb }));
  }

  /** Resolves with the exit code, the signal's name, or the text of the spawn error. */
  private waitForExit(): Promise<number | string> {
    const { child } = this;
    return new Promise((resolve) => {
      child.on("error", (error) => child.pid === undefined && resolve(error.message));
      child.on("exit", (exitCode, signal) => {
        const exitStatus = signal ?? exitCode!;
        // Waits for stderr to close, because the pipe may still hold the error output.
        if (this.isStopped || child.stderr?.closed) resolve(exitStatus);
        else child.stderr?.once("close", () => resolve(exitStatus));
      });
    });
  }

  private getExitCause(exitStatus: number | string): Message {
    const knownCause = findScriptFailure(this.stderr) ?? this.killCause;
    if (knownCause) return knownCause;
    if (this.isStopped) return supervisorMessages.stopped();
    if (/out of memory/i.test(this.stderr)) return messages.outOfMemory({ limitMb: this.memoryMb });
    const cause = /^\w*Error: .*/m.exec(this.stderr)?.[0] ?? exitStatus;
    return typeof cause === "number" ? messages.processExited({ exitCode: cause }) : messages.processFailed({ cause });
  }
}
