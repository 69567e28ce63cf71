import { findProblems, resolveTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { parseFields } from "../testing";
import { attachDataFile } from "./data-files";
import { findMissingFieldNames, redirectReferences, respellFields } from "./field-references";

const file = { name: "sales.csv" };

function createDesign(config, edge = { grouping: "fields", fields: ["city"] }) {
  return {
    components: [
      { id: "in", type: "table", config },
      { id: "count", type: "count" },
      { id: "sum", type: "sum" },
    ],
    edges: [
      { from: "in", to: "count", ...edge },
      { from: "in", to: "sum" },
    ],
  };
}

const attachColumns = (design, columns) => attachDataFile(design, design.components[0], file, parseFields(columns));
const getReadNames = (design) =>
  resolveTopology(design).edges.map(({ selectedFieldNames }) => selectedFieldNames.join());
const recordedConfig = { file, columns: parseFields("city:string,qty:int") };

test.each([undefined, {}])("bolts keep their fields when a file reorders its columns, with the edge %j", (edge) => {
  const design = attachColumns(createDesign(recordedConfig, edge), "qty:double,city:string,day:int");
  expect(getReadNames(design)).toEqual(["city", "qty"]);
});

test("a file with the same columns changes no bolt", () => {
  const design = createDesign(recordedConfig);
  expect(attachColumns(design, "city:string,qty:int").components.slice(1)).toEqual(design.components.slice(1));
});

test("a first file gives a keyed bolt the field that its edge is grouped on", () => {
  expect(getReadNames(attachColumns(createDesign({}), "id:int,city:string,qty:int"))[0]).toBe("city");
});

test.each([undefined, {}])("a missing key is an error until it is redirected, with the edge %j", (edge) => {
  const design = attachColumns(createDesign(recordedConfig, edge), "shop:string,town:string,qty:int");
  expect(findMissingFieldNames(design, "in")).toEqual(["city"]);
  expect(findProblems(resolveTopology(design))[0]).toMatchObject({ severity: "error" });

  const redirectedDesign = redirectReferences(design, "in", "city", "town");
  expect(getReadNames(redirectedDesign)).toEqual(["town", "qty"]);
  expect(findMissingFieldNames(redirectedDesign, "in")).toEqual([]);
});

test("a column takes the spelling by which the design refers to it", () => {
  const design = createDesign({});
  const applyFields = (fields) => attachDataFile(design, design.components[0], file, fields);
  expect(respellFields(parseFields("CITY:string,QTY:int"), "in", applyFields)).toEqual(
    parseFields("city:string,QTY:int"),
  );
});

test("output field names stay with their columns", () => {
  const design = createDesign(recordedConfig);
  design.components[0].outputFields = ["place", "n"];
  expect(attachColumns(design, "qty:int,day:int,city:string").components[0].outputFields).toEqual([
    "n",
    "day",
    "place",
  ]);
});
