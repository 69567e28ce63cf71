import type { Design } from "@tuplescope/topology";
import { createChainsDesign } from "./designs";
import { computeMedian, formatGoalStatus, formatMeasurement, measureDurationMs, printTable } from "./measurement";
import { connectClient, withServer } from "./server";

const MAX_DURATION_RATIO = 12;

function createCountDesign(tupleCount: number, keyCount: number, taskCount: number): Design {
  return {
    components: [
      { id: "keys", type: "keys", config: { count: tupleCount, keys: keyCount, skew: 0 } },
      { id: "count", type: "count", executors: taskCount },
    ],
    edges: [{ from: "keys", to: "count", grouping: "fields", fields: ["key"] }],
  };
}

const CASES: Record<string, (scaleFactor: number) => Design> = {
  "tuples (2M to 20M)": (scaleFactor) => createCountDesign(2e6 * scaleFactor, 1000, 4),
  "keys (100k to 1M, in 3M tuples)": (scaleFactor) => createCountDesign(3e6, 1e5 * scaleFactor, 4),
  "tasks (100 to 1,000, in 3M tuples)": (scaleFactor) => createCountDesign(3e6, 10_000, 100 * scaleFactor),
  "components (20 to 200, 50k tuples through each)": (scaleFactor) =>
    createChainsDesign(20 * scaleFactor, 10, { config: { count: 50_000, keys: 1000 } }),
};

async function measureRun(design: Design) {
  return withServer(async (server) => {
    const client = connectClient(server.url);
    const endedSnapshot = client.waitForSnapshot(({ status }) => status === "ended");
    const durationMs = await measureDurationMs(() =>
      client.sendRequest("start", { design, speed: "max" }).then(() => endedSnapshot),
    );
    client.socket.disconnect();
    return { durationMs, peakMb: server.getRunPeakMemoryMb() };
  });
}

async function measureMedianRun(design: Design) {
  const runs = [await measureRun(design), await measureRun(design), await measureRun(design)];
  return {
    durationMs: computeMedian(runs.map(({ durationMs }) => durationMs)),
    peakMb: computeMedian(runs.map(({ peakMb }) => peakMb)),
  };
}

export async function benchScaling(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, createDesign] of Object.entries(CASES)) {
    const [small, large] = [await measureMedianRun(createDesign(1)), await measureMedianRun(createDesign(10))];
    const durationRatio = large.durationMs / small.durationMs;
    rows.push([
      name,
      `${formatMeasurement(small.durationMs)} to ${formatMeasurement(large.durationMs, " ms")}`,
      `${formatMeasurement(small.peakMb)} to ${formatMeasurement(large.peakMb, " MB")}`,
      formatMeasurement(durationRatio, "×"),
      formatGoalStatus(`${MAX_DURATION_RATIO}×`, durationRatio <= MAX_DURATION_RATIO),
    ]);
  }
  printTable(["Ten times the", "Time", "Peak memory", "Ratio of times", "Goal"], rows);
}
