import { setTimeout as delay } from "node:timers/promises";
import type { Snapshot } from "@tuplescope/protocol";
import type { Design } from "@tuplescope/topology";
import { computeQuantile, formatGoalStatus, formatMeasurement, printTable } from "./measurement";
import { connectClient, withServer } from "./server";

const PACED_RUN_COUNT = 50;
const WATCHER_COUNT = 300;
const WARM_UP_MS = 5000;
const MEASUREMENT_MS = 15_000;
const TARGET_DELAY_MS = 250;

function createCountDesign(rate: number | undefined): Design {
  return {
    components: [
      { id: "keys", type: "keys", rate, config: { keys: 1000 } },
      { id: "count", type: "count", executors: 2, tasks: 8 },
    ],
    edges: [{ from: "keys", to: "count", grouping: "fields", fields: ["key"] }],
  };
}

/**
 * Converts clock offsets (arrival time minus snapshot time) to delays. At speed 1, a snapshot's `timeMs` differs from
 * the wall clock by a constant per run, so the delay is the offset minus the minimum offset.
 */
function computeDelays(clockOffsets: number[]): number[] {
  const minOffset = clockOffsets.reduce((a, b) => Math.min(a, b));
  return clockOffsets.map((offset) => offset - minOffset);
}

export function benchClassroom(): Promise<void> {
  const roomArgs = ["--room-host", "127.0.0.1", "--room-port", "0"];
  return withServer(
    async ({ url, roomUrl }) => {
      let isMeasuring = false;
      const recordOffset = (clockOffsets: number[], { timeMs }: Snapshot) =>
        isMeasuring && clockOffsets.push(performance.now() - timeMs);
      const design = createCountDesign(200);

      const runners = Array.from({ length: PACED_RUN_COUNT }, () => ({
        client: connectClient(url),
        lags: [] as number[],
      }));
      const runIds: string[] = [];
      for (const { client, lags } of runners) {
        client.socket.on("snapshot", (_, snapshot) => recordOffset(lags, snapshot));
        runIds.push((await client.sendRequest<{ runId: string }>("start", { design })).runId);
        await client.waitForSnapshot(() => true);
      }
      const presenter = runners[0]!.client;
      const view = { components: [], edges: [0], tab: "keys", heat: "total" };
      await presenter.sendRequest("startPresenting", {});
      await presenter.sendRequest("present", { sharedDesign: { design, isNewlyOpened: true }, runId: runIds[0], view });

      const watcherOffsets: number[] = [];
      const watchers = Array.from({ length: WATCHER_COUNT }, () => connectClient(roomUrl!));
      for (const { socket, sendRequest } of watchers) {
        socket.on(
          "latestSnapshot",
          (latestSnapshot) => latestSnapshot && recordOffset(watcherOffsets, latestSnapshot.snapshot),
        );
        await sendRequest("watch", {});
      }
      const unthrottledClient = connectClient(url);
      await unthrottledClient.sendRequest("start", { design: createCountDesign(undefined), speed: "max" });

      await delay(WARM_UP_MS);
      isMeasuring = true;
      await delay(MEASUREMENT_MS);
      for (const { socket } of [unthrottledClient, ...watchers, ...runners.map(({ client }) => client)])
        socket.disconnect();

      const formatRow = (name: string, clientCount: number, delays: number[]) => {
        const [p95, snapshotsPerSecond] = [
          computeQuantile(delays, 0.95),
          (delays.length * 1000) / clientCount / MEASUREMENT_MS,
        ];
        return [
          `${clientCount} ${name}`,
          formatMeasurement(snapshotsPerSecond),
          formatMeasurement(p95, " ms"),
          formatGoalStatus(`${TARGET_DELAY_MS} ms`, p95 < TARGET_DELAY_MS),
        ];
      };
      printTable(
        ["All at once, beside a flat-out run", "Snapshots a second, each", "p95 delay", "Goal"],
        [
          formatRow(
            "paced runs",
            PACED_RUN_COUNT,
            runners.flatMap(({ lags }) => computeDelays(lags)),
          ),
          formatRow("watchers", WATCHER_COUNT, computeDelays(watcherOffsets)),
        ],
      );
    },
    ...roomArgs,
  );
}
