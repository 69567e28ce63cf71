import { type ChildProcess, spawn } from "node:child_process";
import { basename } from "node:path";
import type { Readable } from "node:stream";
import { bindProcessGroup } from "@tuplescope/cleanup";
import { forEachLine } from "./lines";

const MAX_OUTPUT_LINES = 2000;

export interface ProcessResult {
  /** The executable's file name. */
  command: string;
  /** Null if the process was killed by `signal`, and negative if it could not be spawned. */
  code: number | null;
  signal: NodeJS.Signals | null;
  /** Set if the process could not be spawned. */
  spawnError: Error | undefined;
  /** The last `MAX_OUTPUT_LINES` lines of stdout and stderr. */
  lines: string[];
}

/**
 * Resolves when `child` has exited and its output is closed.
 * @param consumeLine Called for each output line. If it returns true, the line is omitted from the result.
 */
export function waitForExit(
  child: ChildProcess & { stdout: Readable; stderr: Readable },
  consumeLine?: (line: string) => unknown,
): Promise<ProcessResult> {
  const lines: string[] = [];
  for (const stream of [child.stdout, child.stderr]) {
    forEachLine(stream, (line) => {
      if (consumeLine?.(line) !== true && lines.push(line) > MAX_OUTPUT_LINES) lines.shift();
    });
  }
  let spawnError: Error | undefined;
  child.on("error", (error) => {
    if (child.pid === undefined) spawnError = error;
  });
  return new Promise((resolve) =>
    child.on("close", (code, signal) =>
      resolve({ command: basename(child.spawnfile), code, signal, spawnError, lines }),
    ),
  );
}

export interface ToolOptions {
  cwd?: string;
  signal?: AbortSignal | undefined;
  onLine?(line: string): void;
}

/** Runs `command` until it exits. Rejects only if `signal` is aborted, which kills the process. */
export async function runTool(
  command: string,
  args: string[],
  { cwd, signal, onLine }: ToolOptions = {},
): Promise<ProcessResult> {
  const isWindows = process.platform === "win32";
  // A separate process group makes Ctrl-C arrive only through `signal`, so it is not reported as a tool failure.
  const child = spawn(command, args, {
    cwd,
    detached: !isWindows,
    shell: isWindows && command === "mvn",
    stdio: ["ignore", "pipe", "pipe"],
    killSignal: "SIGKILL",
    ...(signal && { signal }),
  });
  bindProcessGroup(child);
  const result = await waitForExit(child, onLine);
  signal?.throwIfAborted();
  return result;
}
