import { EventEmitter } from "node:events";
import { coreMessages, InputError } from "@tuplescope/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { serveSession } from "../serve-session";
import { SessionSupervisor } from "./session-supervisor";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Supervises `session` in this thread. While `isHostBlocked` is true, the host receives no messages. */
class InMemorySupervisor extends SessionSupervisor<object> {
  isHostBlocked = false;
  readonly lossCauses = [];

  constructor(session) {
    const bus = new EventEmitter();
    super({
      post: (message) => this.isHostBlocked || bus.emit("host", message),
      on: (listener) => void bus.on("supervisor", listener),
    });
    serveSession(
      { post: (message) => bus.emit("supervisor", message), on: (listener) => void bus.on("host", listener) },
      { startSession: async () => session },
    );
    this.on("lost", (cause) => this.lossCauses.push(cause));
  }

  protected async shutDownHost() {
    this.handleExit(coreMessages.externalText({ text: "stopped" }));
  }

  protected killHost(cause) {
    this.handleExit(cause);
  }
}

async function startSupervisor(session) {
  const supervisor = new InMemorySupervisor(session);
  await supervisor.start({});
  return supervisor;
}

test("requests are handled in order, and a slow one does not block the heartbeat", async () => {
  const slowCommand = Promise.withResolvers<void>();
  const session = { command: () => slowCommand.promise, query: vi.fn(() => "result") };
  const supervisor = await startSupervisor(session);
  const replies = Promise.all([supervisor.command({ type: "step" }), supervisor.query({ type: "log" })]);
  await vi.advanceTimersByTimeAsync(120_000);
  expect(session.query).not.toHaveBeenCalled();
  slowCommand.resolve();
  expect([await replies, supervisor.lossCauses]).toEqual([[undefined, "result"], []]);
});

test("a rejected request has its message, and the next request is handled", async () => {
  const detail = coreMessages.externalText({ text: "rejected" });
  const supervisor = await startSupervisor({ command: () => Promise.reject(new InputError(detail)), query: () => 1 });
  await expect(supervisor.command({ type: "step" })).rejects.toMatchObject({ detail });
  expect(await supervisor.query({ type: "log" })).toBe(1);
});

test("a host that does not respond for 30 seconds is lost, and its requests are rejected", async () => {
  const supervisor = await startSupervisor({});
  supervisor.isHostBlocked = true;
  const pendingError = supervisor.query({ type: "log" }).catch((error) => error);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(supervisor.isAlive).toBe(true);
  await vi.advanceTimersByTimeAsync(1000);
  const detail = { code: "supervisor.unresponsive", params: { seconds: 30 } };
  expect([supervisor.lossCauses, await pendingError]).toMatchObject([[detail], { detail }]);
  await expect(supervisor.command({ type: "step" })).rejects.toMatchObject({ detail });
});

test("a stopped run is not reported as lost, and leaves no timer", async () => {
  const supervisor = await startSupervisor({});
  await supervisor.stop();
  expect([supervisor.isAlive, supervisor.lossCauses, vi.getTimerCount()]).toEqual([false, [], 0]);
});
