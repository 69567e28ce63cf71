import { sumValues } from "@tuplescope/core";
import type { Snapshot } from "@tuplescope/protocol";

const WINDOW_MS = 1000;

interface Sample {
  timeMs: number;
  transferredCounts: number[];
  /** The cumulative number of flights. */
  flightCount: number;
}

/** Measures the traffic of a running run over the last second of wall-clock time, which is what a viewer sees. */
export class TrafficMeter {
  private samples: Sample[] = [];

  addSnapshot({ status, edges }: Snapshot, timeMs: number, newFlightCount: number): void {
    const flightCount = (this.samples.at(-1)?.flightCount ?? 0) + newFlightCount;
    const sample = { timeMs, transferredCounts: edges.map(({ transferred }) => transferred), flightCount };
    const recentSamples = this.samples.filter((previous) => timeMs - previous.timeMs <= WINDOW_MS);
    this.samples = status === "running" ? [...recentSamples, sample] : [];
  }

  /** Tuples per second, indexed by edge. Empty unless the run is running. */
  get rates(): number[] {
    const [first, last] = [this.samples[0], this.samples.at(-1)];
    if (!first || !last || last.timeMs === first.timeMs) return [];
    const seconds = (last.timeMs - first.timeMs) / 1000;
    return last.transferredCounts.map((count, edge) => (count - (first.transferredCounts[edge] ?? 0)) / seconds);
  }

  /** The number of tuples sent for each one that gets a flight, or 1 if there are none. */
  get sampleRatio(): number {
    const [first, last] = [this.samples[0], this.samples.at(-1)];
    if (!first || !last || last.flightCount === first.flightCount) return 1;
    const sentCount = sumValues(last.transferredCounts) - sumValues(first.transferredCounts);
    return sentCount / (last.flightCount - first.flightCount);
  }
}
