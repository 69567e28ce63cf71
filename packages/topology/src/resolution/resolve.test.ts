import { GROUPINGS } from "@tuplescope/components";
import { expect, test } from "vitest";
import { getKeySchema, hasCycle, resolveTopology } from "../index";

const createTable = (id, columns) => ({
  id,
  type: "table",
  config: { columns: Object.entries(columns).map(([name, type]) => ({ name, type })) },
});
const visits = createTable("visits", { user: "string", clicks: "int" });
const resolveWithBolt = (type, edgeSettings = {}) =>
  resolveTopology({ components: [visits, { id: "b", type }], edges: [{ from: "visits", to: "b", ...edgeSettings }] });

test.each([
  [{}, "shuffle"],
  [{ grouping: "fields" }, "fields"],
  [{ grouping: "fields", fields: [] }, "global"],
  [{ grouping: "partialKey", fields: [] }, "partialKey"],
  [{ grouping: "custom" }, "shuffle"],
  [{ grouping: "custom", routeAs: "all" }, "all"],
])("an edge with %j routes by the %s grouping", (edgeSettings, expectedGrouping) => {
  const [edge] = resolveWithBolt("collect", edgeSettings).edges;
  expect(edge.grouping).toBe(expectedGrouping);
  expect(edge.groupingDefinition).toBe(GROUPINGS[expectedGrouping]);
});

test.each([
  [["clicks", "user"], { columns: [1, 0], types: ["int", "string"], hasNoNamedFields: false }],
  [undefined, { columns: [0], types: ["string"], hasNoNamedFields: true }],
])("the key schema of an edge with the fields %j", (fields, expectedSchema) => {
  expect(getKeySchema(resolveWithBolt("collect", { grouping: "fields", fields }).edges[0])).toEqual(expectedSchema);
});

test.each([
  ["count", ["user"]],
  ["totals", []],
  ["filter", undefined],
])("the state key of %s is %j", (type, expectedFields) => {
  const { components, edges } = resolveWithBolt(type);
  expect([components.get("b").stateKeyFields, edges[0].stateKeyFields]).toEqual([expectedFields, expectedFields]);
});

test("each input has its own names for the fields that a bolt reads, whose types are widened", () => {
  const { inputs, selectedFields, stateKeyFields } = resolveTopology({
    components: [createTable("a", { id: "int" }), createTable("b", { user: "long" }), { id: "count", type: "count" }],
    edges: [
      { from: "a", to: "count" },
      { from: "b", to: "count" },
    ],
  }).components.get("count");
  expect(selectedFields).toEqual([{ name: "id", type: "long" }]);
  expect(stateKeyFields).toEqual(["id"]);
  expect(inputs).toMatchObject([
    { selectedFieldNames: ["id"], stateKeyFields: ["id"] },
    { selectedFieldNames: ["user"], stateKeyFields: ["user"] },
  ]);
});

test("a bolt that subscribes to itself is a cycle", () => {
  expect(hasCycle(resolveWithBolt("filter"))).toBe(false);
  expect(hasCycle(resolveWithBolt("filter", { from: "b" }))).toBe(true);
});
