import { createReport } from "@tuplescope/metrics";
import { findAssumptions, hasRecordedKeys, resolveTopology, stripRecordedKeys } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { runToCompletion } from "./index";

const createTable = (columns, rows) => ({
  columns: Object.entries(columns).map(([name, type]) => ({ name, type })),
  rows,
});
const createStreams = (...recordedKeys) => [
  { name: "default", fields: [{ name: "color" }, { name: "user" }], recordedKeys },
];

function createDesign(recordedKeys, edge, tasks) {
  return {
    components: [
      {
        id: "source",
        type: "standInSpout",
        tasks: 3,
        config: { count: 9000, streams: createStreams(...recordedKeys) },
      },
      { id: "sink", type: "standInBolt", executors: tasks },
    ],
    edges: [{ from: "source", to: "sink", grouping: "fields", ...edge }],
  };
}

const getPercentages = (design) =>
  createReport(runToCompletion(design))
    .tasks.filter(({ component }) => component === "sink")
    .map(({ executed }) => Math.round(executed / 90));

// As one-element lists, these hash to 31, 32 and 30.
const colors = createTable({ color: "object" }, [
  [5, "RED@00000000"],
  [3, "RED@00000001"],
  [2, "@ffffffff"],
]);

test.each([
  [2, [50, 50]],
  [3, [20, 50, 30]],
  [4, [30, 0, 20, 50]],
])("objects are routed by their recorded hashes to %i tasks, in proportion to their weights", (tasks, expected) => {
  expect(getPercentages(createDesign([colors], { fields: ["color"] }, tasks))).toEqual(expected);
});

test.each(["fields", "partialKey"])("%s routes an object as it does a value with the same hash", (grouping) => {
  const edge = { grouping, fields: ["user", "color"] };
  const createCompoundTable = (type, values) =>
    createTable(
      { color: type, user: "string" },
      values.map((value, index) => [index + 1, value, "ann"]),
    );
  // "a".hashCode() is 0x61, and "Aa".hashCode() is 0x840.
  expect(getPercentages(createDesign([createCompoundTable("object", ["x@00000061", "y@00000840"])], edge, 7))).toEqual(
    getPercentages(createDesign([createCompoundTable("string", ["a", "Aa"])], edge, 7)),
  );
});

test("the tables of one stream are independent", () => {
  const createBits = (name) =>
    createTable({ [name]: "int" }, [
      [1, 0],
      [1, 1],
    ]);
  // The four lists hash to 961, 962, 992 and 993, which are 1, 2, 2 and 3 mod 5.
  const design = createDesign([createBits("color"), createBits("user")], { fields: ["color", "user"] }, 5);
  expect(getPercentages(design)).toEqual([0, 25, 50, 25, 0]);
});

test("a bolt's recorded keys replace the input field of the same name, and its type", () => {
  const design = {
    components: [
      { id: "source", type: "numbers", config: { from: 1, to: 9000 }, outputFields: ["color", "user"] },
      { id: "paint", type: "standInBolt", config: { streams: createStreams(colors) } },
      { id: "sink", type: "standInBolt", executors: 3 },
    ],
    edges: [
      { from: "source", to: "paint" },
      { from: "paint", to: "sink", grouping: "fields", fields: ["color"] },
    ],
  };
  expect(getPercentages(design)).toEqual([20, 50, 30]);
});

test("recorded keys are no assumption, and a design without them has synthetic keys", () => {
  const design = createDesign([colors], { fields: ["color"] }, 3);
  const strippedDesign = stripRecordedKeys(design);
  expect([design, strippedDesign].map(hasRecordedKeys)).toEqual([true, false]);
  expect(JSON.stringify(strippedDesign)).not.toContain("@");
  expect(findAssumptions(resolveTopology(design)).edges).toEqual(new Map());
  expect(findAssumptions(resolveTopology(strippedDesign)).edges).toEqual(new Map([[0, "syntheticKeys"]]));
});
