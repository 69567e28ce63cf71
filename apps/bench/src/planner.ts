import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRange } from "@tuplescope/core";
import type { Component, Design, Edge } from "@tuplescope/topology";
import { timeCommand } from "./command-runner";
import { formatGoalStatus, formatMeasurement, measureMedian, printTable } from "./measurement";

const GOALS = [
  { componentCount: 20, maxSecs: 2 },
  { componentCount: 200, maxSecs: 20 },
];
const RATE = 5000;

/** A binary tree of bolts of 0.2 to 2 ms under one spout of skewed keys. Every other edge is grouped by fields. */
function createTreeDesign(componentCount: number, spoutSettings: Partial<Component>): Design {
  const boltIndexes = createRange(componentCount - 1).map((index) => index + 1);
  const getId = (index: number) => (index === 0 ? "in" : `bolt${index}`);
  const config = { streams: [{ name: "default", fields: [{ name: "key" }] }] };
  return {
    components: [
      { id: getId(0), type: "keys", config: { keys: 10_000, skew: 0.8 }, ...spoutSettings },
      ...boltIndexes.map((index) => ({
        id: getId(index),
        type: "standInBolt",
        costMs: (1 + (index % 10)) / 5,
        config,
      })),
    ],
    edges: boltIndexes.map(
      (index): Edge => ({
        from: getId((index - 1) >> 1),
        to: getId(index),
        ...(index % 2 === 0 && { grouping: "fields", fields: ["key"] }),
      }),
    ),
  };
}

const SCENARIOS: Record<string, (componentCount: number) => Design> = {
  "Skewed keys, one worker": (count) => createTreeDesign(count, {}),
  "The same with acking, on workers of 8 cores": (count) => ({
    ...createTreeDesign(count, { messageIds: true }),
    workerCores: 8,
    ackerCostMs: 0.005,
    transferCostMs: 0.005,
  }),
};

export async function benchPlanner(directory: string): Promise<void> {
  const path = join(directory, "plan.json");
  const rows: string[][] = [];
  for (const [name, createDesign] of Object.entries(SCENARIOS)) {
    const cells = [name];
    for (const { componentCount, maxSecs } of GOALS) {
      writeFileSync(path, JSON.stringify(createDesign(componentCount)));
      const durationMs = await measureMedian(3, () => timeCommand("plan", path, "--rate", `in=${RATE}`));
      const secs = durationMs / 1000;
      cells.push(`${formatMeasurement(secs, " s")} (${formatGoalStatus(`under ${maxSecs} s`, secs < maxSecs)})`);
    }
    rows.push(cells);
  }
  const header = GOALS.map(({ componentCount }) => `${componentCount} components`);
  printTable(["`tuplescope plan`, start-up and its runs included", ...header], rows);
}
