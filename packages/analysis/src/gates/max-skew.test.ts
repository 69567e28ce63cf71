import { findDefinition } from "@tuplescope/components";
import { createRange, formatMessage } from "@tuplescope/core";
import { createReport } from "@tuplescope/metrics";
import { resolveTopology, swapStandIn } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { runTrial } from "../testing";
import { findSkewViolations } from "./max-skew";

const declareStream = (...names) => ({ streams: [{ name: "default", fields: names.map((name) => ({ name })) }] });
const createDesign = (lastEdge, { spoutConfig = {}, storeExecutors = 4 } = {}) => ({
  loadAwareShuffle: false,
  components: [
    { id: "feed", type: "standInSpout", config: { ...declareStream("shop"), ...spoutConfig, count: 2000 } },
    { id: "parse", type: "standInBolt", config: declareStream("shop", "item") },
    { id: "store", type: "collect", executors: storeExecutors },
  ],
  edges: [
    { from: "feed", to: "parse" },
    { from: "parse", to: "store", ...lastEdge },
  ],
});

function checkSkew(design, maxSkew = 3.9) {
  const trial = runTrial(design);
  return findSkewViolations(createReport(trial), trial.topology, () => maxSkew).map(formatMessage);
}

test.each([
  ["shop", "feed"],
  ["item", "parse"],
])("fails on the synthetic key %s, and names the stand-in %s that needs a file", (field, standInId) => {
  expect(checkSkew(createDesign({ grouping: "fields", fields: [field] }))).toEqual([
    `The skew of "store" cannot be checked: its tuples from "parse" are routed on synthetic keys. To give real keys, add --input ${standInId}=FILE, with a CSV or JSON Lines file that has the column ${field}, or take a key from other data with --derive, as in --derive "${standInId}.${field}=host(line)".`,
  ]);
});

test.each([
  ["table", "--input feed=FILE"],
  ["scriptSpout", 'the field shop in the script "feed"'],
])("fails on the keys that a swap of the stand-in for a %s invents", (type, remedy) => {
  const design = swapStandIn(createDesign({ grouping: "fields", fields: ["shop"] }), "feed", findDefinition(type));
  const tasks = createRange(4).map((index) => ({ id: index + 1, component: "store", executed: 1 }));
  expect(findSkewViolations({ tasks }, resolveTopology(design), () => 2).map(formatMessage)).toEqual([
    expect.stringContaining(remedy),
  ]);
});

test("traces a synthetic key through a bolt that derives it from another field", () => {
  const design = createDesign({ grouping: "partialKey", fields: ["word"] });
  design.components[1] = { id: "parse", type: "split" };
  expect(checkSkew(design)).toEqual([expect.stringMatching(/--input feed=FILE.* the column shop, or/)]);
});

test.each([
  ["custom", "custom grouping"],
  ["direct", "picks its tasks at random"],
])("fails on the assumed routes of a %s grouping", (grouping, cause) => {
  expect(checkSkew(createDesign({ grouping }))).toEqual([expect.stringContaining(cause)]);
});

test("passes if synthetic keys cannot affect the loads", () => {
  expect(checkSkew(createDesign({ grouping: "shuffle" }), 1)).toEqual([]);
  expect(checkSkew(createDesign({ grouping: "fields", fields: ["shop"] }, { storeExecutors: 1 }), 1)).toEqual([]);
});

test("measures the skew of real keys", () => {
  // Java's List.of(k).hashCode() is 31 + k for one character, so "a" and "b" reach different tasks: 3 to 1 over 4.
  const spoutConfig = { columns: [{ name: "shop", type: "string" }], rows: [["a"], ["a"], ["a"], ["b"]] };
  const design = createDesign({ grouping: "fields", fields: ["shop"] }, { spoutConfig });
  expect(checkSkew(design, 3)).toEqual([]);
  expect(checkSkew(design, 2.9)).toEqual([expect.stringContaining("3× the mean")]);
});
