import { CodedError, coreMessages } from "@tuplescope/core";
import type { Reply } from "@tuplescope/protocol";
import { SILENCE_TIMEOUT_MS, unwrapReply } from "@tuplescope/protocol";
import { createNanoEvents } from "nanoevents";
import type { Socket } from "socket.io-client";
import { serverMessages } from "./messages";

const CONNECT_TIMEOUT_MS = 5000;

/**
 * The WebSocket to the Tuplescope server. It is untyped: each typed client wraps the same instance. It opens on
 * `connect` or the first request, which keeps Socket.IO out of the first page load.
 */
export class ServerConnection {
  private readonly emitter = createNanoEvents();
  private socketPromise: Promise<Socket> | undefined;
  private silenceTimer: ReturnType<typeof setTimeout> | undefined;
  private isResponsive = false;

  /** False if the socket is not open, or if the server has sent no ping for `SILENCE_TIMEOUT_MS`. */
  get isConnected(): boolean {
    return this.isResponsive;
  }

  /** Starts to connect, unless that has been done. A failure is reported by the next request. */
  connect(): void {
    this.getSocket().catch(() => {});
  }

  /**
   * Sends the request `name` and returns the reply's value.
   *
   * @throws If the server replies with an error, disconnects, or is unreachable for `CONNECT_TIMEOUT_MS`.
   */
  async request<Value>(name: string, body: object): Promise<Value> {
    const socket = await this.getSocket();
    if (!socket.connected) await waitForConnection(socket);
    const reply: Reply<Value> = await socket.emitWithAck(name, body).catch((cause) => {
      throw new CodedError(serverMessages.connectionLost(), { cause });
    });
    return unwrapReply(reply);
  }

  /**
   * Adds a listener for the server's event `name`, and returns a function that removes it. The event "connection" is
   * local, and passes the new value of `isConnected`.
   */
  on(name: string, listener: (...args: never[]) => void): () => void {
    return this.emitter.on(name, listener as (...args: unknown[]) => void);
  }

  private getSocket(): Promise<Socket> {
    this.socketPromise ??= import("socket.io-client").then(
      ({ io }) => this.subscribeToSocket(io({ transports: ["websocket"], reconnectionDelayMax: 2000 })),
      (cause) => {
        this.socketPromise = undefined;
        throw new CodedError(coreMessages.moduleLoadFailed(), { cause });
      },
    );
    return this.socketPromise;
  }

  private subscribeToSocket(socket: Socket): Socket {
    socket.onAny((name, ...args) => this.emitter.emit(name, ...args));
    socket.on("connect", () => this.setResponsive(true));
    socket.on("disconnect", () => this.setResponsive(false));
    socket.io.on("ping", () => this.setResponsive(socket.connected));
    return socket;
  }

  private setResponsive(isResponsive: boolean): void {
    clearTimeout(this.silenceTimer);
    if (isResponsive) this.silenceTimer = setTimeout(() => this.setResponsive(false), SILENCE_TIMEOUT_MS);
    if (isResponsive === this.isResponsive) return;
    this.isResponsive = isResponsive;
    this.emitter.emit("connection", isResponsive);
  }
}

function waitForConnection(socket: Socket): Promise<void> {
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  const timer = setTimeout(() => reject(new CodedError(serverMessages.unreachable())), CONNECT_TIMEOUT_MS);
  socket.once("connect", resolve);
  return promise.finally(() => {
    clearTimeout(timer);
    socket.off("connect", resolve);
  });
}
