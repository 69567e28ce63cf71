import { expect, test } from "vitest";
import {
  connectComponents,
  extractSelection,
  findProblems,
  insertFragment,
  propagateRenames,
  removeSelectedElements,
  renameComponent,
  resolveTopology,
  setGrouping,
  updateComponent,
} from "../index";

const wordCountDesign = {
  components: [
    { id: "reader", type: "lines", config: { text: "a", streams: [{ name: "odd" }] } },
    { id: "split", type: "split", position: { x: 1, y: 2 } },
    { id: "count", type: "count", config: { field: "word" } },
    { id: "merge", type: "merge", config: { field: ["word"] } },
  ],
  edges: [
    { from: "reader", to: "split", stream: "odd" },
    { from: "split", to: "count", grouping: "partialKey", fields: ["word"] },
    { from: "count", to: "merge", grouping: "fields", fields: ["word"] },
  ],
  events: [{ atSecs: 1, rebalance: { executors: { count: 2 } } }],
};

const updateAndPropagate = (id, patch) =>
  propagateRenames(resolveTopology(wordCountDesign), updateComponent(wordCountDesign, id, patch));

test("a field rename propagates to all downstream edges and settings", () => {
  const design = updateAndPropagate("split", { outputFields: ["token"] });
  expect(design.edges.map(({ fields }) => fields)).toEqual([undefined, ["token"], ["token"]]);
  expect(design.components.slice(2).map(({ config }) => config.field)).toEqual(["token", ["token"]]);
  expect(findProblems(resolveTopology(design))).toEqual([]);
});

test("a stream rename propagates to its subscribers", () => {
  expect(updateAndPropagate("reader", { config: { streams: [{ name: "uneven" }] } }).edges[0].stream).toBe("uneven");
});

test("renaming or removing a component updates its edges and events", () => {
  const renamedDesign = renameComponent(wordCountDesign, "count", "tally");
  expect(renamedDesign.edges.slice(1)).toMatchObject([{ to: "tally" }, { from: "tally" }]);
  expect(renamedDesign.events[0].rebalance.executors).toEqual({ tally: 2 });
  const reducedDesign = removeSelectedElements(wordCountDesign, { components: ["count"], edges: [], notes: [] });
  expect([reducedDesign.edges.length, reducedDesign.events[0].rebalance.executors]).toEqual([1, {}]);
});

test("a new edge defaults to the grouping that its bolt's state requires", () => {
  const unconnectedDesign = {
    components: [...wordCountDesign.components, { id: "totals", type: "totals" }],
    edges: [],
  };
  const ids = unconnectedDesign.components.map(({ id }) => id);
  const { edges } = ids
    .slice(1)
    .reduce((design, to, index) => connectComponents(design, ids[index], to), unconnectedDesign);
  expect(edges.map(({ stream, grouping, fields }) => [stream, grouping, fields])).toEqual([
    ["odd", "shuffle", undefined],
    [undefined, "fields", ["word"]],
    [undefined, "fields", ["word"]],
    [undefined, "global", undefined],
  ]);
});

test("setGrouping preserves an edge's fields and defaults to the stream's first field", () => {
  expect(setGrouping(wordCountDesign, 1, "shuffle").edges[1].fields).toEqual(["word"]);
  expect(setGrouping(wordCountDesign, 0, "fields").edges[0].fields).toEqual(["line"]);
});

test("inserted components get unique ids and retain their internal edges", () => {
  const fragment = extractSelection(wordCountDesign, { components: ["split", "count"], edges: [], notes: [] });
  const { design, selection } = insertFragment(wordCountDesign, fragment, { x: 10, y: 10 });
  expect(selection.components).toEqual(["split-2", "count-2"]);
  expect(design.components[4].position).toEqual({ x: 11, y: 12 });
  expect(design.edges.slice(3)).toEqual([{ from: "split-2", to: "count-2", grouping: "partialKey", fields: ["word"] }]);
});

const createColumns = (...names) => names.map((name) => ({ name, type: "string" }));

function createClickDesign({ rows = [], outputFields = undefined } = {}) {
  return {
    components: [
      { id: "clicks", type: "table", config: { columns: createColumns("user", "page"), rows } },
      { id: "count", type: "count", config: { field: "user" }, outputFields },
      { id: "sink", type: "collect" },
    ],
    edges: [
      { from: "clicks", to: "count", grouping: "fields", fields: ["user"] },
      { from: "count", to: "sink", grouping: "fields", fields: [outputFields?.[0] ?? "user"] },
    ],
  };
}

function changeConfig(design, id, patch) {
  const config = { ...design.components.find((component) => component.id === id).config, ...patch };
  return propagateRenames(resolveTopology(design), updateComponent(design, id, { config }));
}

test("a rename propagates while its component has an error", () => {
  const design = createClickDesign({ rows: [[3, "a"]] });
  const { edges, components } = changeConfig(design, "clicks", { columns: createColumns("person", "page") });
  expect(edges.map(({ fields }) => fields)).toEqual([["person"], ["person"]]);
  expect(components[1].config.field).toBe("person");
});

test.each([
  [["user", "n"], "count", { field: "page" }, ["page", "n"]],
  [["user", "n"], "count", { field: ["user", "page"] }, ["user", "page", "n"]],
  [["who", "n"], "count", { field: "page" }, ["page", "n"]],
  [["who", "count"], "count", { field: "page" }, undefined],
  [["user", "n"], "clicks", { columns: createColumns("person", "page") }, ["person", "n"]],
  [["who", "n"], "clicks", { columns: createColumns("person", "page") }, ["who", "n"]],
])("output fields %j follow a change of %s to %j", (outputFields, id, patch, expectedNames) => {
  const { components, edges } = changeConfig(createClickDesign({ outputFields }), id, patch);
  expect(components[1].outputFields).toEqual(expectedNames);
  expect(edges[1].fields).toEqual([expectedNames?.[0] ?? "page"]);
});
