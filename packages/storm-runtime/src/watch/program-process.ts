import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bindProcessGroup, killProcessGroup, TempDirectory } from "@tuplescope/cleanup";
import { waitForExit } from "../bridge";
import { createJvmOptions, LAUNCHER_CLASS, type LaunchSettings } from "./jvm-options";
import { type ExitEvent, parseLauncherEvent } from "./launcher-events";
import type { JavaCommand, Program } from "./program";
import { describeProgramFailure, type ProgramFailure } from "./program-failure";
import { ProgramLog } from "./program-log";

const RECORDING_INTERVAL_MS = 400;
/** The time that the workers have to shut down, before SIGKILL. */
const SHUTDOWN_TIMEOUT_MS = 5000;

/** A JVM that runs the user's program under Launcher.java, in the user's working directory. */
export class ProgramProcess {
  readonly log = new ProgramLog();
  /** The names of the topologies that Nimbus has accepted, in order. */
  readonly submittedNames: string[] = [];
  /** Set shortly after the main method has returned. */
  hasEndedSubmissions = false;
  readonly recordingDirectory: string;
  /** Resolves when the JVM has exited: with undefined if the program has finished, or was stopped. */
  readonly exited: Promise<ProgramFailure | undefined>;
  private readonly tempDirectory = new TempDirectory(join(tmpdir(), "tuplescope-watch"));
  private readonly jvm: ChildProcessWithoutNullStreams;
  private exitEvent: ExitEvent | undefined;
  private isStopping = false;

  constructor(program: Program, { java, classpath, mainClass, args }: JavaCommand, settings: LaunchSettings) {
    this.recordingDirectory = join(this.tempDirectory.path, "recordings");
    mkdirSync(this.recordingDirectory);
    const probe = { ...settings.probe, directory: this.recordingDirectory, intervalMs: RECORDING_INTERVAL_MS };
    const options = createJvmOptions(this.tempDirectory.path, program.jar, { ...settings, probe });
    // In its own process group, the JVM survives Ctrl-C to write its final counts. Its standard input stays open, so
    // a main method that waits for a key keeps running.
    this.jvm = spawn(java, [...options, "-cp", classpath, LAUNCHER_CLASS, mainClass, ...args], {
      detached: process.platform !== "win32",
    });
    bindProcessGroup(this.jvm);
    this.exited = waitForExit(this.jvm, (line) => this.consumeLine(line)).then((result) => {
      if (this.isStopping && !this.exitEvent) return undefined;
      const { submitTimeoutSeconds } = settings;
      const hasSubmitted = this.submittedNames.length > 0;
      return describeProgramFailure(this.exitEvent, { program, result, hasSubmitted, submitTimeoutSeconds });
    });
  }

  /** Shuts the workers down, which runs the components' `cleanup` and `close`, and resolves when the JVM has exited. */
  async stop(): Promise<void> {
    this.isStopping = true;
    this.jvm.kill("SIGTERM");
    await this.killAfterTimeout();
  }

  /** Kills the JVM and its descendants, and removes its files, including the recordings. */
  async close(): Promise<void> {
    this.isStopping = true;
    this.kill();
    await this.exited;
    this.tempDirectory.remove();
  }

  /** Once the JVM has exited, its id may be another process's. */
  kill(): void {
    if (this.jvm.exitCode === null && this.jvm.signalCode === null) killProcessGroup(this.jvm);
  }

  private async killAfterTimeout(): Promise<void> {
    const timer = setTimeout(() => this.kill(), SHUTDOWN_TIMEOUT_MS);
    await this.exited;
    clearTimeout(timer);
  }

  /** Returns true for an event. */
  private consumeLine(line: string): boolean {
    const event = parseLauncherEvent(line);
    if (!event) {
      if (line) this.log.addLine({ timeMs: Date.now(), thread: "java", level: "info", message: line });
    } else if (event.type === "submitted") this.submittedNames.push(event.name);
    else if (event.type === "submissionsEnded") this.hasEndedSubmissions = true;
    else if (event.type === "log") {
      for (const logLine of event.lines) this.log.addLine(logLine);
      this.log.lineCount = Math.max(this.log.lineCount, event.totalCount);
    } else if (!this.isStopping && !this.exitEvent) {
      this.exitEvent = event;
      // Storm logs the exception of a task, and nothing logs that of the main method.
      if (event.type === "mainThrew")
        this.log.addLine({ timeMs: Date.now(), thread: "main", level: "error", message: event.error.stackTrace });
      // The program's own shutdown hooks may never return.
      void this.killAfterTimeout();
    }
    return !!event;
  }
}
