import { setFlagsFromString } from "node:v8";
import type { RunOptions, Session, SnapshotPublisher } from "@tuplescope/protocol";
import { EngineSession, serveSession } from "@tuplescope/session";
import { getTaskBundleUrl } from "@tuplescope/storm-runtime/bundle";
import { monitorParent, nodePlatform } from "../node-platform";

// Limits heap growth, or garbage could double a run's memory. Set at runtime, an unknown flag cannot prevent startup.
setFlagsFromString("--heap-growing-percent=30");

/** Raises V8's inlining limits to cover the many small methods on the per-tuple path. It increases compile time. */
function raiseInliningLimits(): void {
  setFlagsFromString("--max-inlined-bytecode-size=1000");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=3000");
}

let session: Session | undefined;

async function startSession(options: RunOptions, publishSnapshot: SnapshotPublisher): Promise<Session> {
  // Trials are short and run concurrently, which leaves no core for the optimizing compiler.
  if (!options.trial) raiseInliningLimits();
  if (options.engine === "builtin") return EngineSession.start(options, publishSnapshot, nodePlatform);
  const { StormSession } = await import("@tuplescope/storm-runtime/session");
  return StormSession.start(options, publishSnapshot, getTaskBundleUrl(import.meta.url));
}

serveSession<RunOptions>(
  {
    // The callback ignores the error if the parent has just exited. The "disconnect" handler then ends this process.
    post: (message) => void process.send?.(message, () => {}),
    on: (listener) => void process.on("message", listener),
  },
  {
    async startSession(options, publishSnapshot) {
      session = await startSession(options, publishSnapshot);
      return session;
    },
    getMemoryBytes: process.memoryUsage.rss,
  },
);

// Ctrl-C, `timeout` and a closed terminal signal the whole process group, and the parent still needs the counts.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});

// A Storm session answers asynchronously, but runs no script in this process, so its reports are always current.
monitorParent(() => (session instanceof EngineSession ? session.query({ type: "report", stateLimit: 0 }) : undefined));

process.on("disconnect", async () => {
  await session?.close?.();
  process.exit();
});
