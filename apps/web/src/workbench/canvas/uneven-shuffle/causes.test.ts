import { sumValues } from "@tuplescope/core";
import { computeAssignment, resolveTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { findUnevenShuffleCauses } from "./causes";

function findCauses(loads, { workers = 1, executors = loads.length, grouping = "shuffle", ...sample } = {}) {
  const design = {
    workers,
    components: [
      { id: "a", type: "numbers" },
      { id: "b", type: "numbers" },
      { id: "sink", type: "collect", executors, tasks: loads.length },
    ],
    edges: [
      { from: "a", to: "sink", grouping, fields: ["num"] },
      { from: "b", to: "sink", grouping: "global" },
    ],
  };
  const { hasEnded = false, globalCount = 0 } = sample;
  return findUnevenShuffleCauses(resolveTopology(design).components.get("sink"), computeAssignment(design), {
    loads,
    edges: [{ transferred: sumValues(loads) - globalCount }, { transferred: globalCount }],
    hasEnded,
  });
}

// The first two rows are counts from Storm 2.8.3.
test.each([
  [[0, 0, 0, 7474], { workers: 4 }, ["locality"]],
  [[6879, 567, 6939, 565], { executors: 2 }, ["firstTask"]],
  [[900, 100, 0, 0], { workers: 2, executors: 2 }, ["locality", "firstTask"]],
  [[900, 100, 0, 0], { workers: 2, executors: 2, grouping: "localOrShuffle" }, ["firstTask"]],
  [[700, 300], {}, ["randomChoice"]],
  [[5, 0, 3, 1], { hasEnded: true }, ["randomChoice"]],
  [[500, 0, 500, 0], { workers: 2, globalCount: 200 }, ["locality"]],
])("the loads %j with %j are caused by %j", (loads, options, expectedCauses) => {
  expect(findCauses(loads, options)).toEqual(expectedCauses);
});

test.each([
  ["within 10% of the mean", [260, 240, 255, 245], { hasEnded: true }],
  ["as even as round-robin", [1, 0, 0, 0], { hasEnded: true }],
  ["not yet significant", [5, 0, 3, 1], {}],
  ["caused by keys", [900, 100], { grouping: "fields" }],
  ["caused by another input", [900, 100], { globalCount: 800 }],
  ["caused by local or shuffle", [500, 0, 500, 0], { workers: 2, grouping: "localOrShuffle" }],
])("loads that are %s have no cause", (_, loads, options) => {
  expect(findCauses(loads, options)).toEqual([]);
});
