import { createReport } from "@tuplescope/metrics";
import { findAssumptions, resolveTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { runToCompletion } from "./index";

const createStandIn = (id, streams, overrides = {}) => ({ id, type: "standInBolt", config: { streams }, ...overrides });
const runAndGetTasks = (design, id) =>
  createReport(runToCompletion(design)).tasks.filter(({ component }) => component === id);

const numbersSpout = { id: "numbers", type: "numbers", config: { from: 1, to: 100 } };
const createTwoStandInDesign = (groupingField) => ({
  components: [
    numbersSpout,
    createStandIn("a", [{ name: "default", open: true }]),
    createStandIn("b", [{ name: "default", fields: [{ name: "flag" }, { name: "user" }, { name: "num" }] }]),
    { id: "sum", type: "sum", executors: 3, config: { field: "num" } },
  ],
  edges: [
    { from: "numbers", to: "a" },
    { from: "a", to: "b" },
    { from: "b", to: "sum", grouping: "fields", fields: [groupingField] },
  ],
});

test("stand-ins forward same-named fields with their types, which preserves the hashes", () => {
  // The Integers 0 and 1 hash to 31 and 32 as keys: tasks 1 and 2 of 3.
  expect(runAndGetTasks(createTwoStandInDesign("flag"), "sum").map(({ state }) => state.sum)).toEqual([0, 2550, 2500]);
});

test("only a synthetic key marks its edge and its bolt", () => {
  expect(findAssumptions(resolveTopology(createTwoStandInDesign("flag")))).toMatchObject({
    edges: new Map(),
    components: new Map(),
  });
  expect(findAssumptions(resolveTopology(createTwoStandInDesign("user")))).toMatchObject({
    edges: new Map([[2, "syntheticKeys"]]),
    components: new Map([["sum", "syntheticKeys"]]),
  });
});

test("synthetic keys propagate through built-ins, and a custom grouping is marked for any key", () => {
  const { edges, components } = findAssumptions(
    resolveTopology({
      components: [
        { id: "s", type: "standInSpout" },
        { id: "split", type: "split" },
        createStandIn("x", []),
        numbersSpout,
        createStandIn("y", []),
      ],
      edges: [
        { from: "s", to: "split" },
        { from: "split", to: "x", grouping: "fields", fields: ["word"] },
        { from: "numbers", to: "y", grouping: "custom" },
      ],
    }),
  );
  expect([edges.get(1), components.get("x")]).toEqual(["syntheticKeys", "syntheticKeys"]);
  expect([edges.get(2), components.get("y")]).toEqual(["customGrouping", "customGrouping"]);
});

test.each([
  [0, 0],
  [0.29, 29],
  [2.5, 250],
])("with a ratio of %d, 100 input tuples produce %d output tuples", (ratio, expectedCount) => {
  const design = {
    components: [
      { id: "s", type: "standInSpout", config: { count: 100 } },
      createStandIn("a", [{ name: "out", ratio }]),
      createStandIn("b", []),
    ],
    edges: [
      { from: "s", to: "a" },
      { from: "a", to: "b", stream: "out", grouping: "direct" },
    ],
  };
  expect(runAndGetTasks(design, "b")[0].executed).toBe(expectedCount);
});

test("a field that a stand-in bolt maps from its data rows is not synthetic", () => {
  const design = createTwoStandInDesign("user");
  const data = {
    columns: [{ name: "id", type: "int" }],
    rows: [[0], [0], [0], [1]],
    mapping: [{ field: "user", column: "id" }],
  };
  Object.assign(design.components[2].config, data);
  const [idleTaskCount, zeroKeyCount, oneKeyCount] = runAndGetTasks(design, "sum").map(({ executed }) => executed);
  expect([idleTaskCount, zeroKeyCount + oneKeyCount, zeroKeyCount > oneKeyCount]).toEqual([0, 100, true]);
  expect(findAssumptions(resolveTopology(design)).edges.size).toBe(0);
});
