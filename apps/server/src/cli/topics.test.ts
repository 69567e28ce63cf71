import { expect, test } from "vitest";
import { createTempFile, runCli } from "../testing";

const createDesignFile = () =>
  createTempFile("design.tuplescope.json", {
    components: [
      { id: "in", type: "numbers", executors: 2, costMs: 10, rate: 300, topic: { partitions: 3 }, config: { to: 300 } },
      { id: "sum", type: "sum" },
    ],
    edges: [{ from: "in", to: "sum" }],
  });

test("run reports each task's partitions and their lag", async () => {
  const path = createDesignFile();
  const [table, json] = await Promise.all([runCli("run", path), runCli("run", path, "--json")]);
  // The first task gets 200 records in a second and emits 100 of them.
  expect(table.stdout).toMatch(/lag 0, peak 5[01] {2}p0 p2/);
  expect(table.stdout).toContain("Use 4 partitions");
  const { tasks } = JSON.parse(json.stdout);
  expect(tasks[1].partitions).toEqual([
    { partition: 1, records: 100, lag: 0, maxLag: expect.any(Number), committed: 0 },
  ]);
});

test("compare sweeps a topic's partitions", async () => {
  const path = createDesignFile();
  const [table, json, noTopic] = await Promise.all([
    runCli("compare", path, "--sweep-partitions", "in"),
    runCli("compare", path, "--sweep-partitions", "in", "--json"),
    runCli("compare", path, "--sweep-partitions", "sum"),
  ]);
  expect(table.stdout).toMatch(/3 +1\.33 +1\.33 +0 .*as designed/);
  expect(JSON.parse(json.stdout).points.slice(0, 2)).toEqual([
    { partitions: 1, skew: 2, equalPartitionsSkew: 2, idle: 1 },
    { partitions: 2, skew: 1, equalPartitionsSkew: 1, idle: 0 },
  ]);
  expect(noTopic.stderr).toContain('"sum", which is not a spout with a topic');
});
