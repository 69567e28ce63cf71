import { connect, type Socket } from "node:net";
import { forEachLine } from "../bridge/lines";
import type { Manifest } from "./manifest";
import type { Failure, TaskCommand, TaskMessage } from "./reports";
import type { StormTask } from "./task";

const REPORT_INTERVAL_MS = 100;

/** A task's connection to the `TaskReportServer` of a local run. */
export class ObserverClient {
  /** Once set, the task's counts and state are final. */
  finished = false;
  private readonly socket: Socket;
  private lastCountersJson = "";

  constructor(
    private readonly task: StormTask,
    { port, secret }: NonNullable<Manifest["observer"]>,
    identity: { task: number; component: string },
  ) {
    task.reportBuffer = { received: [], emitted: [], log: [] };
    task.flowControl = { paused: true, rateLimited: false };
    this.socket = connect(port, "127.0.0.1").setNoDelay();
    this.socket.on("error", () => {}).on("close", () => (this.finished = true));
    this.sendMessage({ type: "hello", secret, ...identity });
    forEachLine(this.socket, (line) => this.handleCommand(JSON.parse(line)));
    setInterval(() => this.sendReport(), REPORT_INTERVAL_MS);
  }

  reportFailure(failure: Failure): void {
    this.sendReport();
    this.finished = true;
    this.sendMessage({ type: "failed", failure });
  }

  private handleCommand(command: TaskCommand): void {
    if (command.type === "flowControl") this.task.flowControl = command;
    else if (command.type === "inputEnded") this.task.hasInputEnded = true;
    else if (command.type === "ignoreTicks") this.task.counters.ignoresTicks = true;
    else if (command.type === "state")
      this.sendMessage({ type: "state", state: this.task.instance?.getState?.(command.limit) ?? null });
    else {
      this.sendReport();
      this.finished = true;
    }
  }

  private sendReport(): void {
    if (this.finished) return;
    const { counters, reportBuffer, outputDigester } = this.task;
    this.task.refreshCounters();
    counters.awaitsTick = this.task.isAwaitingTick();
    const countersJson = JSON.stringify(counters);
    if (countersJson === this.lastCountersJson && reportBuffer!.log.length === 0) return;
    this.lastCountersJson = countersJson;
    const outputDigest = outputDigester && {
      streams: outputDigester.streams,
      log: outputDigester.log,
      doubleMagnitude: outputDigester.doubleMagnitude,
    };
    this.sendMessage({ type: "report", counters, outputDigest, ...reportBuffer! });
    this.task.reportBuffer = { received: [], emitted: [], log: [] };
  }

  private sendMessage(message: TaskMessage): void {
    this.socket.write(`${JSON.stringify(message)}\n`);
  }
}
