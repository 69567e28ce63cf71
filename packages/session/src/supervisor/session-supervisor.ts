import { InputError, type Message } from "@tuplescope/core";
import {
  type Command,
  type Query,
  type QueryResult,
  type Reply,
  type SnapshotPublisher,
  unwrapReply,
} from "@tuplescope/protocol";
import { type BirpcReturn, createBirpc } from "birpc";
import { createNanoEvents } from "nanoevents";
import { type Channel, type HostApi, NO_TIMEOUT, type SupervisorApi } from "../rpc";
import { messages } from "./messages";
import { UNRESPONSIVE_TIMEOUT_MS } from "./timeouts";

const PING_INTERVAL_MS = 1000;

interface SupervisorEvents {
  snapshot: SnapshotPublisher;
  /** Emitted once if the host exits without a call to `stop`. */
  lost(cause: Message): void;
}

/** The handle to a session in another process or thread. A hang or crash of that host does not affect the caller. */
export abstract class SessionSupervisor<Options> {
  protected isStopped = false;
  private readonly emitter = createNanoEvents<SupervisorEvents>();
  private readonly host: BirpcReturn<HostApi<Options>, SupervisorApi>;
  private heartbeatTimer: ReturnType<typeof setInterval> | undefined;
  private unansweredPingCount = 0;
  private exitCause: Message | undefined;

  /** @param eventHandlers Handlers for the events that only this kind of host sends. They do not count as liveness. */
  constructor(channel: Channel, eventHandlers: object = {}) {
    const publishSnapshot: SnapshotPublisher = (snapshot, isPeriodic) => {
      this.unansweredPingCount = 0;
      if (!this.isStopped && this.isAlive) this.emitter.emit("snapshot", snapshot, isPeriodic);
    };
    this.host = createBirpc({ ...eventHandlers, publishSnapshot }, { ...channel, timeout: NO_TIMEOUT });
  }

  get isAlive(): boolean {
    return !this.exitCause;
  }

  /** Adds `listener`, and returns a function that removes it. */
  on<Name extends keyof SupervisorEvents>(name: Name, listener: SupervisorEvents[Name]): () => void {
    return this.emitter.on(name, listener);
  }

  /** Starts a session. It replaces the host's previous one, which must have ended. */
  start(options: Options): Promise<void> {
    return this.sendRequest(() => {
      this.heartbeatTimer ??= setInterval(() => this.sendPing(), PING_INTERVAL_MS);
      return this.host.start(options);
    });
  }

  command(command: Command): Promise<void> {
    return this.sendRequest(() => this.host.command(command));
  }

  query<QueryType extends Query>(query: QueryType): Promise<QueryResult<QueryType>> {
    return this.sendRequest(() => this.host.query(query)) as Promise<QueryResult<QueryType>>;
  }

  /** Resolves when the host has exited. Pending requests are rejected. */
  stop(): Promise<void> {
    this.isStopped = true;
    return this.shutDownHost();
  }

  /** Ends the host after `stop`. The subclass calls `handleExit` once the host has exited. */
  protected abstract shutDownHost(): Promise<void>;

  /** Terminates an unresponsive host. The subclass passes `cause`, or a more specific one, to `handleExit`. */
  protected abstract killHost(cause: Message): void;

  /** Called with each memory measurement that the host reports. */
  protected checkMemoryUsage?(usedBytes: number): void;

  /** Rejects all pending and future requests with `cause`. Only the first call has an effect. */
  protected handleExit(cause: Message): void {
    if (this.exitCause) return;
    this.exitCause = cause;
    clearInterval(this.heartbeatTimer);
    this.host.$close(new InputError(cause));
    if (!this.isStopped) this.emitter.emit("lost", cause);
  }

  private async sendRequest<Value>(callHost: () => Promise<Reply<Value>>): Promise<Value> {
    if (this.exitCause) throw new InputError(this.exitCause);
    const reply = await callHost();
    this.unansweredPingCount = 0;
    return unwrapReply(reply);
  }

  private sendPing(): void {
    if (++this.unansweredPingCount > UNRESPONSIVE_TIMEOUT_MS / PING_INTERVAL_MS) {
      this.killHost(messages.unresponsive({ seconds: UNRESPONSIVE_TIMEOUT_MS / 1000 }));
      return;
    }
    this.host.ping().then(
      (usedBytes) => {
        this.unansweredPingCount = 0;
        if (usedBytes !== undefined) this.checkMemoryUsage?.(usedBytes);
      },
      // A ping is rejected only by `handleExit`, which reports the cause.
      () => {},
    );
  }
}
