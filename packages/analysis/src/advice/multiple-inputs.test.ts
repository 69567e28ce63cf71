import { openSandbox } from "@tuplescope/components/sandbox";
import { describe, expect, test } from "vitest";
import { computeVariantOutcome } from "../compare/outcome";
import { getTrialAdvice, runTrial } from "../testing";
import { createCounter, findVerifiedAdvice, getAdviceKinds, measureFix } from "./testing";

const ROW_COUNT = 100;

/** Creates a table whose column `keyField` cycles through `keys`. Every other column has a distinct value per row. */
function createTableSpout(id, fieldNames, keyField, keys = ["cat"]) {
  const rows = Array.from({ length: ROW_COUNT }, (_, index) =>
    fieldNames.map((name) => (name === keyField ? keys[index % keys.length] : `${id}${index}`)),
  );
  return { id, type: "table", config: { columns: fieldNames.map((name) => ({ name, type: "string" })), rows } };
}

const getFieldsBySender = ({ edges }) => Object.fromEntries(edges.map(({ from, fields }) => [from, fields]));

describe.each([
  ["a, b", (items) => items],
  ["b, a", (items) => items.toReversed()],
])("a bolt with the inputs %s", (_, orderInputs) => {
  const createDesign = (spouts, bolt, edgeA = {}, edgeB = {}) => ({
    loadAwareShuffle: false,
    components: [...spouts, { id: "bolt", ...bolt }],
    edges: orderInputs([
      { from: "a", to: "bolt", ...edgeA },
      { from: "b", to: "bolt", ...edgeB },
    ]),
  });
  const renamedKeySpouts = [createTableSpout("a", ["word"], "word"), createTableSpout("b", ["term", "word"], "term")];
  const movedKeySpouts = [createTableSpout("a", ["word", "id"], "word"), createTableSpout("b", ["id", "word"], "word")];
  const createRenamedAndMovedKeySpouts = (keys?) => [
    createTableSpout("a", ["word", "id"], "word", keys),
    createTableSpout("b", ["word", "term"], "term", keys),
  ];
  const wordEdge = { grouping: "fields", fields: ["word"] };
  const termEdge = { grouping: "fields", fields: ["term"] };

  test("is regrouped on each input's own name for the state key", async () => {
    const { label, fixedDesign, after } = await measureFix(
      createDesign(renamedKeySpouts, createCounter(2)),
      "split-keys",
    );
    expect(label).toBe(`Use fields on ${orderInputs(["word from a", "term from b"]).join(" and ")}`);
    expect(getFieldsBySender(fixedDesign)).toEqual({ a: ["word"], b: ["term"] });
    expect(after.results[0].items[0].sample).toEqual([["cat", [2 * ROW_COUNT]]]);
  });

  test("is regrouped on a state key whose position differs", async () => {
    const design = createDesign(movedKeySpouts, createCounter(2, { config: { field: "word" } }));
    const { label, after } = await measureFix(design, "split-keys");
    expect([label, after.results[0].items[0].sample]).toEqual(["Use fields on word", [["cat", [2 * ROW_COUNT]]]]);
  });

  test("has split keys if one input is grouped on a field that is the key only of the other input", () => {
    expect(getAdviceKinds(createDesign(renamedKeySpouts, createCounter(2), wordEdge, wordEdge))).toContain(
      "split-keys",
    );
    expect(getAdviceKinds(createDesign(renamedKeySpouts, createCounter(2), wordEdge, termEdge))).not.toContain(
      "split-keys",
    );
  });

  test("has few keys over both inputs, whose key fields differ in name and position", () => {
    const spouts = createRenamedAndMovedKeySpouts(["cat", "dog"]);
    const [{ message }] = getTrialAdvice(createDesign(spouts, { type: "collect", executors: 3 }, wordEdge, termEdge));
    const keyNames = orderInputs(["word from a", "term from b"]).join(" and ");
    expect(message.defaultText).toContain(`In 200 tuples, ${keyNames} have had only 2 values`);
  });

  test("has a hot key over both inputs, and its fix retains each input's key fields", async () => {
    const spouts = createRenamedAndMovedKeySpouts(["cat", "cat", "cat", "dog", "ant"]);
    const design = createDesign(spouts, { type: "collect", executors: 3 }, wordEdge, termEdge);
    const { message, fixes } = await findVerifiedAdvice(design, "hot-key");
    expect(message.params).toMatchObject({ key: "cat", share: "60%" });
    expect(fixes[0].apply(design).edges).toEqual(design.edges.map((edge) => ({ ...edge, grouping: "partialKey" })));
  });

  test.each([
    ["differ in name and position", createRenamedAndMovedKeySpouts(), { fields: ["term"] }, "term"],
    ["differ in position, and are not named on the edges", movedKeySpouts, {}, "word"],
  ])("that is a script is regrouped on key fields that %s", async (_, spouts, edgeB, expectedField) => {
    const host = { sandbox: await openSandbox() };
    const code = `const counts = {};
      function execute({ word, term = word }) { counts[term] = (counts[term] ?? 0) + 1; }`;
    const design = createDesign(spouts, { type: "script", executors: 3, config: { code, streams: {} } }, {}, edgeB);
    const fixedDesign = (await findVerifiedAdvice(design, "split-keys", host)).fixes[0].apply(design);
    expect(getFieldsBySender(fixedDesign)).toEqual({ a: ["word"], b: [expectedField] });
    expect(computeVariantOutcome(runTrial(fixedDesign, {}, host), "bolt").results[0].items[0].sample).toEqual([
      ["counts[cat]", [2 * ROW_COUNT]],
    ]);
  });
});
