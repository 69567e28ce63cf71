import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bindProcessGroup, killProcessGroup, TempDirectory } from "@tuplescope/cleanup";
import type { Message } from "@tuplescope/core";
import { describeProcessFailure, JVM_OPTIONS, type ProcessResult, type Toolchain, waitForExit } from "../bridge";
import type { AssignedExecutor, TaskSendCounts } from "../metrics";
import { messages } from "./messages";

const HEAP_MB = 1024;

type RunnerEvent =
  | { type: "assigned"; executors: AssignedExecutor[] }
  | { type: "sent"; tasks: TaskSendCounts[] }
  | { type: "error"; message: string }
  | { type: "killed" };

interface ClusterEvents {
  assigned: [executors: AssignedExecutor[]];
  sent: [tasks: TaskSendCounts[]];
  killed: [];
  failed: [cause: Message, task?: number];
}

function describeJvmExit(result: ProcessResult): Message {
  return result.lines.some((line) => line.includes("OutOfMemoryError: Java heap space"))
    ? messages.jvmOutOfMemory({ heapMb: HEAP_MB })
    : messages.jvmExited({ cause: describeProcessFailure(result) });
}

/** Controls a LocalRunner.java process, whose Storm LocalCluster runs one topology at a time. */
export class LocalCluster extends EventEmitter<ClusterEvents> {
  /** The temporary directory for all files that the cluster and its runs write. */
  readonly tempDirectory = new TempDirectory(join(tmpdir(), "tuplescope-storm"));
  private readonly jvm: ChildProcessWithoutNullStreams;
  private readonly exited: Promise<unknown>;
  private closed: Promise<void> | undefined;

  constructor({ java, classpath }: Toolchain, slotCount: number) {
    super();
    const properties = {
      "java.io.tmpdir": this.tempDirectory.path,
      "storm.log.dir": join(this.tempDirectory.path, "logs"),
      "storm.options": "storm.local.hostname=localhost",
      "tuplescope.node": process.execPath,
    };
    const options = Object.entries(properties).map(([name, value]) => `-D${name}=${value}`);
    const memoryOptions = [`-Xmx${HEAP_MB}m`, "-XX:+ExitOnOutOfMemoryError"];
    // In its own process group, the JVM survives Ctrl-C to report final counts, and one signal kills it and its tasks.
    this.jvm = spawn(
      java,
      [...JVM_OPTIONS, ...memoryOptions, ...options, "-cp", classpath, "dev.tuplescope.LocalRunner", String(slotCount)],
      { cwd: this.tempDirectory.path, detached: process.platform !== "win32" },
    );
    bindProcessGroup(this.jvm);
    this.jvm.stdin.on("error", () => {});
    this.exited = waitForExit(this.jvm, (line) => this.consumeLine(line)).then((result) => {
      if (!this.closed) this.emit("failed", describeJvmExit(result));
    });
  }

  /** Submits a topology. `resourcesDirectory` contains the source of `className`, the bundle and the manifest. */
  submitTopology(resourcesDirectory: string, className: string): void {
    this.jvm.stdin.write(`${JSON.stringify({ type: "submit", resources: resourcesDirectory, className })}\n`);
  }

  /** Kills the running topology, and resolves when the cluster can accept another or the JVM has exited. */
  async killTopology(): Promise<void> {
    this.jvm.stdin.write(`${JSON.stringify({ type: "kill" })}\n`);
    await Promise.race([once(this, "killed"), this.exited]);
  }

  close(): Promise<void> {
    this.closed ??= this.killAndCleanUp();
    return this.closed;
  }

  private async killAndCleanUp(): Promise<void> {
    killProcessGroup(this.jvm);
    await this.exited;
    this.tempDirectory.remove();
  }

  private handleRunnerEvent(event: RunnerEvent): void {
    if (event.type === "assigned") this.emit("assigned", event.executors);
    else if (event.type === "sent") this.emit("sent", event.tasks);
    else if (event.type === "killed") this.emit("killed");
    else this.emit("failed", messages.topologyRejected({ cause: event.message.split("\n")[0]! }));
  }

  /** Returns true for a `RunnerEvent`. Other lines are the JVM's log, where NodeComponent.java reports failed tasks. */
  private consumeLine(line: string): boolean {
    const isEvent = line.startsWith("{");
    if (isEvent) this.handleRunnerEvent(JSON.parse(line));
    else {
      const [, task, cause] = /Task (\d+) failed: (.*)/.exec(line) ?? [];
      if (task) this.emit("failed", messages.workerDied({ task, cause: cause!.trim() }), Number(task));
    }
    return isEvent;
  }
}
