import { expect, test } from "vitest";
import { findProblems, resolveTopology } from "../index";

const groupOn = (...fields) => ({ grouping: "fields", fields });
const createCounter = (...field) => ({ type: "count", config: { field } });

/** Creates a design in which one spout of (flag, num) for each of `inputs` feeds the 4 tasks of `bolt`. */
function createDesign(bolt, ...inputs) {
  return {
    components: [
      ...inputs.map((_, index) => ({ id: `in${index}`, type: "numbers" })),
      { id: "bolt", executors: 4, ...bolt },
    ],
    edges: inputs.map((input, index) => ({ from: `in${index}`, to: "bolt", ...input })),
  };
}

const findDesignProblems = (design) => findProblems(resolveTopology(design));
const otherFieldDesign = createDesign(createCounter("flag"), groupOn("num"));
const compositeCounter = createCounter("flag", "num");

test.each([
  ["another field", otherFieldDesign, 0],
  ["another field than the default key", createDesign({ type: "count" }, groupOn("num")), 0],
  ["the key and another field", createDesign(createCounter("flag"), groupOn("flag", "num")), 0],
  ["another field by partial key", createDesign(createCounter("flag"), { grouping: "partialKey", fields: ["num"] }), 0],
  ["a merge bolt's count", createDesign({ type: "merge" }, groupOn("num")), 0],
  ["a field into totals", createDesign({ type: "totals" }, groupOn("flag")), 0],
  ["the key in two orders", createDesign(compositeCounter, groupOn("flag", "num"), groupOn("num", "flag")), 1],
  ["two parts of the key", createDesign(compositeCounter, groupOn("flag"), groupOn("num")), 1],
  ["the key beside a global input", createDesign(createCounter("flag"), { grouping: "global" }, groupOn("flag")), 1],
  ["another field beside a correct input", createDesign(createCounter("flag"), groupOn("num"), groupOn("flag")), 0],
])("grouping on %s splits the key, until its fix is applied", (_, design, edge) => {
  const problems = findDesignProblems(design);
  expect(problems).toMatchObject([{ severity: "warning", code: "split-key", edge }]);
  expect(findDesignProblems(problems[0].fixes[0].apply(design))).toEqual([]);
});

test("the message names the edge's fields and the bolt's key", () => {
  expect(findDesignProblems(otherFieldDesign)[0].message.params).toEqual({
    id: "bolt",
    fields: ['"num"'],
    keyFields: ['"flag"'],
  });
});

test.each([
  ["the key in another order", createDesign(compositeCounter, groupOn("num", "flag"))],
  ["the same part of the key on each input", createDesign(compositeCounter, groupOn("num"), groupOn("num"))],
  ["any field into a stateless bolt", createDesign({ type: "filter" }, groupOn("num"))],
  ["any field into one task", createDesign({ ...createCounter("flag"), executors: 1 }, groupOn("num"))],
  ["any field with a maxTaskParallelism of 1", { ...otherFieldDesign, maxTaskParallelism: 1 }],
  [
    "any field into a counter whose counts are merged",
    {
      components: [...otherFieldDesign.components, { id: "merge", type: "merge" }],
      edges: [...otherFieldDesign.edges, { from: "bolt", to: "merge" }],
    },
  ],
])("grouping on %s is no problem", (_, design) => {
  expect(findDesignProblems(design)).toEqual([]);
});
