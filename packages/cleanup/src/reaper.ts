import { type ChildProcessByStdio, spawn } from "node:child_process";
import { parse } from "node:path";
import type { Writable } from "node:stream";
import { onExit } from "signal-exit";

/** `pid` is an argument of `process.kill`, so it is negative for a process group. */
type Resource = { pid: number } | { directory: string };

/** Kills the processes first, because they may write to the directories. Must be self-contained: see `REAPER_SOURCE`. */
export function releaseResources(resources: readonly Resource[]): void {
  const { rmSync } = process.getBuiltinModule("node:fs");
  for (const resource of resources.toSorted((a, b) => Number("pid" in b) - Number("pid" in a))) {
    try {
      if ("pid" in resource) process.kill(resource.pid, "SIGKILL");
      else rmSync(resource.directory, { recursive: true, force: true, maxRetries: 5 });
    } catch {
      // The process has exited, or the directory is not removable. The other resources must still be released.
    }
  }
}

/** Each input line lists the owner's current resources. The input ends when the owner exits, even by SIGKILL. */
const REAPER_SOURCE = `
process.title = "tuplescope-reaper";
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
let lastLine = "[]";
require("node:readline").createInterface(process.stdin)
  .on("line", (line) => (lastLine = line))
  .on("close", () => (${releaseResources})(JSON.parse(lastLine)));`;

const resources = new Set<Resource>();
/** Exists only while `resources` is not empty. */
let reaper: ChildProcessByStdio<Writable, null, null> | undefined;
let removeExitHandler = () => {};

function startReaper() {
  // Detached, so that a signal to the owner's process group does not reach it.
  const child = spawn(process.execPath, ["--input-type=commonjs", "--eval", REAPER_SOURCE], {
    cwd: parse(process.execPath).root,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    windowsHide: true,
  });
  // If the reaper fails, the exit handler still applies, and the next update starts another reaper.
  const discardReaper = () => {
    if (reaper === child) reaper = undefined;
  };
  child.on("error", discardReaper).on("exit", discardReaper).unref();
  child.stdin.on("error", discardReaper);
  return child;
}

function stopReaper(): void {
  reaper?.kill("SIGKILL");
  reaper = undefined;
}

function updateReaper(): void {
  removeExitHandler();
  if (resources.size === 0) {
    stopReaper();
    return;
  }
  reaper ??= startReaper();
  reaper.stdin.write(`${JSON.stringify([...resources])}\n`);
  removeExitHandler = onExit(() => {
    releaseResources([...resources]);
    stopReaper();
  });
}

/**
 * Releases `resource` when this process ends: in an exit handler if one runs, and otherwise in a separate process.
 * @returns A function that cancels the registration.
 */
export function releaseOnExit(resource: Resource): () => void {
  resources.add(resource);
  updateReaper();
  return () => {
    if (resources.delete(resource)) updateReaper();
  };
}
