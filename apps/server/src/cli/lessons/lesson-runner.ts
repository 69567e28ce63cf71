import { InputError } from "@tuplescope/core";
import type { DesignRunner, Lesson } from "@tuplescope/lessons/lessons";
import type { Report } from "@tuplescope/metrics";
import type { Design } from "@tuplescope/topology";
import { Option } from "commander";
import { RunProcess } from "../../runs/run-process";
import { createIntegerParser } from "../options/integer";
import { lessonCliMessages } from "./messages";

const DEFAULT_TIMEOUT_SECS = 15;
const MAX_TIMEOUT_SECS = 86_400;

export function createTimeoutOption(): Option {
  return new Option("--timeout <SECONDS>", "the time limit for each run of a lesson's or a student's design")
    .argParser(createIntegerParser(1, MAX_TIMEOUT_SECS))
    .default(DEFAULT_TIMEOUT_SECS);
}

/** Runs untrusted designs as the lesson pane does, each in a child process and within a time limit. */
export class LessonRunner implements AsyncDisposable {
  /** Processes are reused, because a fork takes longer than a lesson's run. */
  private readonly idleProcesses: RunProcess[] = [];

  constructor(
    private readonly entry: URL,
    private readonly lesson: Lesson,
    private readonly timeoutSecs: number,
  ) {}

  readonly runDesign: DesignRunner = async (design) => {
    const run = this.idleProcesses.pop() ?? new RunProcess(this.entry);
    try {
      const report = await this.runInProcess(run, design);
      this.idleProcesses.push(run);
      return report;
    } catch (error) {
      await run.stop();
      throw error;
    }
  };

  private runInProcess(run: RunProcess, design: Design): Promise<Report> {
    const { promise, resolve, reject } = Promise.withResolvers<Report>();
    const seconds = this.timeoutSecs;
    const timer = setTimeout(() => reject(new InputError(lessonCliMessages.runTimeout({ seconds }))), seconds * 1000);
    const unsubscribers = [
      run.on("lost", (message) => reject(new InputError(message))),
      run.on("snapshot", ({ status }) => status === "ended" && run.query({ type: "report" }).then(resolve, reject)),
    ];
    const bound = this.lesson.stopAfter;
    run.start({ design, inputs: [], bound, engine: "builtin", speed: "max", paused: false }).catch(reject);
    return promise.finally(() => {
      clearTimeout(timer);
      for (const unsubscribe of unsubscribers) unsubscribe();
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.idleProcesses.map((run) => run.stop()));
  }
}
