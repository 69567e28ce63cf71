import { expect, test } from "vitest";
import { createTempFile, runCli } from "../testing";

// 10 tuples, 1 s apart. Each computes for 2 × 50 ms, and causes two acker messages of 10 ms.
const design = {
  workerCores: 2,
  ackerCostMs: 10,
  slowdowns: [{ component: "fetch", taskIndex: 0, factor: 2 }],
  components: [
    { id: "urls", type: "numbers", rate: 1, cpuMs: 0, messageIds: true, config: { from: 1, to: 10 } },
    { id: "fetch", type: "filter", costMs: 200, cpuMs: 50, concurrency: 4 },
  ],
  edges: [{ from: "urls", to: "fetch" }],
};

test("run reports cores, ackers, latencies, slowdowns and tuples in progress", async () => {
  const path = createTempFile("design.tuplescope.json", design);
  const [{ stdout: table }, { stdout: json }] = await Promise.all([runCli("run", path), runCli("run", path, "--json")]);
  expect(table).toContain(
    [
      'Task #2 of "fetch" is 2× slower.',
      "Worker 0 used 0.12 of 2 cores.",
      "The acker was 2% busy.",
      'Latency from "urls": median 410 ms, 99th percentile 410 ms.',
    ].join("\n"),
  );
  expect(JSON.parse(json)).toMatchObject({
    workers: [{ worker: 0, cores: 2, coresInUse: expect.closeTo(0.12, 3) }],
    ackers: [{ worker: 0, executed: 20, queued: 0, capacity: expect.closeTo(0.02, 3) }],
    latencies: [{ component: "urls", medianMs: 410, p99Ms: 410 }],
    slowdowns: design.slowdowns,
    tasks: [{ inProgress: 0 }, { component: "urls" }],
  });
});
