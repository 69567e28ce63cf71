import type { RoomState } from "@tuplescope/protocol";
import type { Server, Socket } from "socket.io";

type StateKey = keyof RoomState;

/** In send order: "latestSnapshot" refers to the run in "presenterState", which refers to the design in "sharedDesign". */
const STATE_KEYS: StateKey[] = ["sharedDesign", "presenterState", "latestSnapshot"];
const RETRY_MS = 25;

/**
 * Broadcasts the latest `RoomState` to all watchers. Each changed key is encoded once for all of its recipients.
 * Updates are not queued: a socket that is not writable is skipped, and receives the latest values once it is writable.
 */
export class WatcherBroadcaster {
  readonly state: RoomState = { sharedDesign: null, presenterState: { practice: false }, latestSnapshot: null };
  private readonly subscriptions = new Map<Socket, { keys: StateKey[]; dirtyKeys: Set<StateKey> }>();
  private isFlushScheduled = false;

  constructor(private readonly io: Server) {}

  /** Sends the current values of `keys` to `socket`, and then every change to them. */
  addSubscriber(socket: Socket, keys = STATE_KEYS): void {
    if (this.subscriptions.has(socket)) return;
    this.subscriptions.set(socket, { keys, dirtyKeys: new Set(keys) });
    socket.once("disconnect", () => this.subscriptions.delete(socket));
    this.scheduleFlush(setImmediate);
  }

  publishState<Key extends StateKey>(key: Key, value: RoomState[Key]): void {
    this.state[key] = value;
    for (const { keys, dirtyKeys } of this.subscriptions.values()) if (keys.includes(key)) dirtyKeys.add(key);
    this.scheduleFlush(setImmediate);
  }

  private scheduleFlush(schedule: (flush: () => void) => unknown): void {
    if (this.isFlushScheduled) return;
    this.isFlushScheduled = true;
    schedule(() => this.flush());
  }

  private flush(): void {
    this.isFlushScheduled = false;
    const dirtySockets = [...this.subscriptions].filter(([, { dirtyKeys }]) => dirtyKeys.size > 0);
    const writableSockets = dirtySockets.filter(([socket]) => socket.conn.transport.writable);
    for (const key of STATE_KEYS) {
      const socketIds = writableSockets.flatMap(([{ id }, { dirtyKeys }]) => (dirtyKeys.delete(key) ? id : []));
      if (socketIds.length > 0) this.io.to(socketIds).emit(key, this.state[key]);
    }
    if (writableSockets.length < dirtySockets.length) this.scheduleFlush((flush) => setTimeout(flush, RETRY_MS));
  }
}
