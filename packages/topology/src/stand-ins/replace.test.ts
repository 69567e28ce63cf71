import { findDefinition } from "@tuplescope/components";
import { expect, test } from "vitest";
import { updateComponent } from "../edits/graph";
import { resolveTopology } from "../resolution/resolve";
import { findAssumptions } from "./assumptions";
import { canSwap, swapStandIn } from "./replace";

const columns = [
  { name: "n", type: "int" },
  { name: "town", type: "string" },
];
const streams = [{ name: "default", fields: [{ name: "city" }] }];
const mapping = [{ field: "city", column: "town" }];

const createDesign = (config) => ({
  components: [
    { id: "in", type: "standInSpout", config: { streams, ...config } },
    { id: "count", type: "count" },
  ],
  edges: [{ from: "in", to: "count", grouping: "fields", fields: ["city"] }],
});
const getAssumption = (design) => findAssumptions(resolveTopology(design)).components.get("count");

test.each([
  [{ file: { name: "towns.csv", headerLine: 2 } }, { file: { name: "towns.csv", headerLine: 2 } }],
  [
    { rows: [[1, "Ulm"]], repeat: true },
    { rows: [["Ulm"]], repeat: true },
  ],
])("a table takes over the data of a stand-in: %j", (data, expectedData) => {
  const design = swapStandIn(createDesign({ columns, mapping, ...data }), "in", findDefinition("table"));
  expect(design.components[0]).toEqual({
    id: "in",
    type: "table",
    config: { columns: [{ name: "town", type: "string" }], ...expectedData },
    outputFields: ["city"],
  });
  expect(getAssumption(design)).toBeUndefined();
});

test("a stand-in with a data file is offered only types that read it", () => {
  const design = createDesign({ columns, mapping, file: { name: "towns.csv" } });
  const types = ["table", "scriptSpout", "keys", "lines"];
  expect(types.filter((type) => canSwap(design, "in", findDefinition(type)))).toEqual(["table"]);
});

test.each([
  ["table", { rows: [["Ulm"]] }],
  ["scriptSpout", { code: 'let turn = 0; function nextTuple() { emit(["Ulm"]); }' }],
])("the keys that a swap for %s invents are marked until the user replaces them", (type, edit) => {
  const design = swapStandIn(createDesign({}), "in", findDefinition(type));
  expect(getAssumption(design)).toBe("syntheticKeys");
  const config = { ...design.components[0].config, ...edit };
  expect(getAssumption(updateComponent(design, "in", { config }))).toBeUndefined();
});
