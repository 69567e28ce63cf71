import { createReport } from "@tuplescope/metrics";
import { describe, expect, test } from "vitest";
import { runToCompletion } from "./index";

function getExecutedCounts(grouping, { to = 1000, spout = {}, bolt = {}, ...settings } = {}) {
  const design = {
    ...settings,
    components: [
      { id: "a", type: "numbers", config: { to }, ...spout },
      { id: "b", type: "collect", executors: 4, ...bolt },
    ],
    edges: [{ from: "a", to: "b", grouping }],
  };
  return createReport(runToCompletion(design)).tasks.flatMap((task) => (task.component === "b" ? task.executed : []));
}

test("shuffle grouping's task counts differ by at most 1 per sending executor", () => {
  expect(getExecutedCounts("shuffle", { to: 1002 }).sort()).toEqual([250, 250, 251, 251]);
  // The three tasks share one executor's grouper.
  expect(getExecutedCounts("shuffle", { to: 4, spout: { tasks: 3 } })).toEqual([1, 1, 1, 1]);
});

test("none grouping is statistically uniform and deterministic for a given seed", () => {
  const counts = getExecutedCounts("none", { to: 40_000 });
  for (const count of counts) expect(Math.abs(count - 10_000)).toBeLessThan(4 * Math.sqrt(7500));
  expect(counts).not.toEqual([10_000, 10_000, 10_000, 10_000]);
  expect(getExecutedCounts("none", { to: 40_000 })).toEqual(counts);
  expect(getExecutedCounts("none", { to: 40_000, seed: 2 })).not.toEqual(counts);
});

test("localOrShuffle grouping uses all tasks when no task is local", () => {
  expect(getExecutedCounts("localOrShuffle", { workers: 5, ackers: 0 })).toEqual([250, 250, 250, 250]);
});

describe("load-aware shuffle", () => {
  const overloadedOptions = {
    workers: 2,
    loadAwareShuffle: true,
    queueSize: 100,
    to: 6000,
    spout: { rate: 300 },
    bolt: { costMs: 10 },
  };

  const defaultOptions = { loadAwareShuffle: undefined, to: 9000, spout: { rate: 200 } };

  test("stays in the sender's worker, as on Storm, which gave 0/0/0/7474", () => {
    expect(getExecutedCounts("shuffle", { ...defaultOptions, workers: 4 }).sort()).toEqual([0, 0, 0, 9000]);
  });

  test.each(["shuffle", "localOrShuffle"])("%s starves all but the first task of each executor", (grouping) => {
    // Storm gave 6879/567/6939/565 in 45 s.
    const stormShares = [6879, 567, 6939, 565].map((count) => count / 14_950);
    const counts = getExecutedCounts(grouping, { ...defaultOptions, bolt: { executors: 2, tasks: 4 } });
    for (const [index, count] of counts.entries())
      expect(Math.abs(count / 9000 / stormShares[index] - 1)).toBeLessThan(0.15);
  });

  test("leaves the sender's worker if unreported tasks raise the mean load above 80%", () => {
    const countUsedExecutors = (tasksPerExecutor) => {
      const bolt = { executors: 2, tasks: 2 * tasksPerExecutor };
      const counts = getExecutedCounts("shuffle", { ...defaultOptions, workers: 2, bolt });
      return [counts[0], counts[tasksPerExecutor]].filter(Boolean).length;
    };
    // An idle executor with k tasks has a mean load of (k - 1) / k.
    expect([countUsedExecutors(4), countUsedExecutors(6)]).toEqual([1, 2]);
  });

  test("redraws the ring's remainder at each refresh", () => {
    // 150 tasks get 6 entries each, and the other 100 are random.
    const options = { ...defaultOptions, to: 150_000, spout: { rate: 800 }, bolt: { executors: 150 } };
    for (const count of getExecutedCounts("shuffle", options)) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  test("routes to remote workers when the local queue load exceeds 80%", () => {
    for (const count of getExecutedCounts("shuffle", overloadedOptions)) expect(count).toBeGreaterThan(500);
  });

  test("never routes localOrShuffle tuples to a remote worker", () => {
    expect(getExecutedCounts("localOrShuffle", overloadedOptions).filter(Boolean)).toHaveLength(2);
  });
});
