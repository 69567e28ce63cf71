import { readFileSync } from "node:fs";

export interface RateSample {
  tuplesPerSecond: number;
  peakMb: number;
}

export function computeQuantile(samples: readonly number[], fraction: number): number {
  return samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * fraction))]!;
}

export const computeMedian = (samples: readonly number[]) => computeQuantile(samples, 0.5);

export async function measureDurationMs(operation: () => unknown): Promise<number> {
  const startMs = performance.now();
  await operation();
  return performance.now() - startMs;
}

export async function measureMedian(sampleCount: number, measure: () => Promise<number>): Promise<number> {
  const samples: number[] = [];
  while (samples.length < sampleCount) samples.push(await measure());
  return computeMedian(samples);
}

/** Returns the peak resident set size of a running process in MB, or NaN on platforms other than Linux. */
export function readPeakMemoryMb(pid: number | string): number {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))![1]) / 1024;
  } catch {
    return Number.NaN;
  }
}

export function listChildPids(pid: number): string[] {
  return process.platform === "linux"
    ? readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean)
    : [];
}

export const formatMeasurement = (value: number, unit = "") =>
  `${Number(value.toPrecision(3)).toLocaleString("en")}${unit}`;

/** Formats the median of `samples`, then their range. */
export function formatSpread(samples: readonly number[]): string {
  const range = `${formatMeasurement(Math.min(...samples))}–${formatMeasurement(Math.max(...samples))}`;
  return `${formatMeasurement(computeMedian(samples))} (${range})`;
}

export const formatGoalStatus = (goal: string, isMet: boolean) => `${goal}: ${isMet ? "met" : "MISSED"}`;

/** Prints a Markdown table, in the format of docs/benchmarks.md. */
export function printTable(header: string[], rows: string[][]): void {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}
