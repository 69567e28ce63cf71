import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { sumValues } from "@tuplescope/core";
import { listChildPids, measureDurationMs, type RateSample, readPeakMemoryMb } from "./measurement";
import { CLI_PATH } from "./server";

const MEMORY_POLL_INTERVAL_MS = 200;

const runCommand = (args: string[]) =>
  promisify(execFile)(process.execPath, [CLI_PATH, ...args], { maxBuffer: 2 ** 28 });

/** Runs the command-line program with `args`, and returns the elapsed milliseconds. */
export function timeCommand(...args: string[]): Promise<number> {
  return measureDurationMs(() => runCommand(args));
}

/** Measures `tuplescope run` from start to exit. Its memory is the highest sum of the peaks of its live processes. */
export async function measureRunCommand(...args: string[]): Promise<RateSample & { durationMs: number }> {
  const startMs = performance.now();
  const command = runCommand(["run", ...args]);
  const pid = command.child.pid!;
  let peakMb = 0;
  const timer = setInterval(() => {
    peakMb = Math.max(peakMb, sumValues([pid, ...listChildPids(pid)].map(readPeakMemoryMb)) || 0);
  }, MEMORY_POLL_INTERVAL_MS);
  command.child.once("exit", () => clearInterval(timer));
  const { stdout } = await command;
  const durationMs = performance.now() - startMs;
  const executedText = /Ended: complete, with ([\d,]+) tuples executed/.exec(stdout)?.[1];
  if (!executedText) throw new Error(`The run did not complete:\n${stdout}`);
  return { durationMs, peakMb, tuplesPerSecond: (1000 * Number(executedText.replaceAll(",", ""))) / durationMs };
}
