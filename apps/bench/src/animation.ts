import type { Page } from "@playwright/test";
import type { Design } from "@tuplescope/topology";
import { computeMedian, computeQuantile, formatGoalStatus, formatMeasurement } from "./measurement";

const FRAME_COUNT = 300;
const MIN_TUPLES_IN_FLIGHT = 200;
/** One frame at 60 Hz, with a margin for the rounding of timestamps. */
const FRAME_BUDGET_MS = 17.5;

/** Sends more tuples than the canvas animates, along an edge that is long enough to show most of them. */
export const ANIMATED_DESIGN: Design = {
  name: "animated",
  components: [
    { id: "keys", type: "keys", executors: 3, rate: 400, config: { keys: 40 }, position: { x: 0, y: 0 } },
    { id: "count", type: "count", executors: 3, position: { x: 780, y: 0 } },
  ],
  edges: [{ from: "keys", to: "count", grouping: "fields", fields: ["key"] }],
};

/** Runs in the page. Returns each frame's timestamp, and the number of tuples drawn: a dot is an arc, a label a text. */
function recordFrames(frameCount: number) {
  const context = document.querySelector<HTMLCanvasElement>(".travel-overlay")!.getContext("2d")!;
  const frames: { timeMs: number; tupleCount: number }[] = [];
  let tupleCount = 0;
  for (const method of ["arc", "fillText"] as const) {
    context[method] = (...args: unknown[]) => {
      tupleCount++;
      Reflect.apply(CanvasRenderingContext2D.prototype[method], context, args);
    };
  }
  return new Promise<typeof frames>((resolve) => {
    requestAnimationFrame(function recordFrame(timeMs) {
      frames.push({ timeMs, tupleCount });
      tupleCount = 0;
      if (frames.length > frameCount) resolve(frames);
      else requestAnimationFrame(recordFrame);
    });
  });
}

/** Measures the frames of `ANIMATED_DESIGN`, which must have run for two seconds. CPU times exclude other processes. */
export async function benchAnimation(page: Page): Promise<string[][]> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const frames = await page.evaluate(recordFrames, FRAME_COUNT);
  const { metrics } = await session.send("Performance.getMetrics");
  await session.detach();
  const formatMsPerFrame = (metricName: string) =>
    formatMeasurement((1000 * metrics.find(({ name }) => name === metricName)!.value) / FRAME_COUNT, " ms");
  const tupleCount = computeMedian(frames.map((frame) => frame.tupleCount));
  const intervalsMs = frames.slice(1).map(({ timeMs }, previousIndex) => timeMs - frames[previousIndex]!.timeMs);
  const frameMs = computeQuantile(intervalsMs, 0.95);
  return [
    [
      `${tupleCount} tuples in flight: median and p95 frame`,
      `${formatMeasurement(computeMedian(intervalsMs))} and ${formatMeasurement(frameMs, " ms")}`,
      formatGoalStatus("60 a second with 200", tupleCount >= MIN_TUPLES_IN_FLIGHT && frameMs <= FRAME_BUDGET_MS),
    ],
    [
      "CPU time for each frame: script, and the whole main thread",
      `${formatMsPerFrame("ScriptDuration")} and ${formatMsPerFrame("TaskDuration")}`,
      "",
    ],
  ];
}
