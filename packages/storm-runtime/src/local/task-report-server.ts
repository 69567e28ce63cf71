import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import type { State } from "@tuplescope/components";
import { forEachLine } from "../bridge/lines";
import type { Failure, ReportMessage, TaskCommand, TaskMessage } from "../multilang/reports";

const MAX_HELLO_BYTES = 4096;

interface TaskReportServerEvents {
  hello: [task: number, component: string];
  report: [task: number, report: ReportMessage];
  failed: [task: number, failure: Failure];
  disconnected: [task: number];
}

interface TaskConnection {
  socket: Socket;
  /** The resolvers of outstanding state requests. A task responds in request order. */
  pendingStateRequests: ((state: State | null) => void)[];
}

/** Accepts one connection per task. It listens on loopback, and closes a connection that does not send `secret`. */
export class TaskReportServer extends EventEmitter<TaskReportServerEvents> {
  private readonly secret = randomBytes(18).toString("base64url");
  private readonly server = createServer((socket) => this.acceptConnection(socket));
  private readonly sockets = new Set<Socket>();
  private readonly connections = new Map<number, TaskConnection>();

  async listen(): Promise<{ port: number; secret: string }> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return { port: (this.server.address() as AddressInfo).port, secret: this.secret };
  }

  get taskIds(): number[] {
    return [...this.connections.keys()];
  }

  sendCommand(task: number, command: TaskCommand): void {
    this.connections.get(task)?.socket.write(`${JSON.stringify(command)}\n`);
  }

  /** Requests up to `limit` state entries from `task`. Resolves to null if the task is stateless or disconnected. */
  requestState(task: number, limit?: number): Promise<State | null> {
    const connection = this.connections.get(task);
    this.sendCommand(task, { type: "state", limit });
    return new Promise((resolve) => (connection ? connection.pendingStateRequests.push(resolve) : resolve(null)));
  }

  close(): void {
    this.removeAllListeners();
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private acceptConnection(socket: Socket): void {
    let task: number | undefined;
    const connection: TaskConnection = { socket, pendingStateRequests: [] };
    this.sockets.add(socket.setNoDelay());
    forEachLine(socket, (text) => {
      if (task === undefined && !text.includes(`"secret":"${this.secret}"`)) return void socket.destroy();
      const message: TaskMessage = JSON.parse(text);
      if (message.type === "hello") {
        task = message.task;
        this.connections.set(task, connection);
        this.emit("hello", task, message.component);
      } else if (message.type === "report") this.emit("report", task!, message);
      else if (message.type === "failed") this.emit("failed", task!, message.failure);
      else connection.pendingStateRequests.shift()?.(message.state);
    });
    socket.on("data", () => task === undefined && socket.bytesRead > MAX_HELLO_BYTES && socket.destroy());
    socket.on("error", () => {});
    socket.on("close", () => {
      this.sockets.delete(socket);
      if (task === undefined) return;
      this.connections.delete(task);
      for (const resolve of connection.pendingStateRequests) resolve(null);
      this.emit("disconnected", task);
    });
  }
}
