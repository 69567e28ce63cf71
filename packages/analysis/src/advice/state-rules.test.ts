import { openSandbox } from "@tuplescope/components/sandbox";
import { describe, expect, test } from "vitest";
import { computeVariantOutcome } from "../compare/outcome";
import { createSpoutBoltDesign, createWordsSpout, getTrialAdvice, runTrial } from "../testing";
import {
  createCounter,
  createNumbersSpout,
  fieldsEdge,
  findVerifiedAdvice,
  getAdviceKinds,
  measureFix,
} from "./testing";

describe("split-keys advice", () => {
  const singleKeyDesign = {
    ...createSpoutBoltDesign(createWordsSpout("cat", 100), createCounter(2)),
    loadAwareShuffle: false,
  };

  test("reports the partial counts of a key", () => {
    expect(getTrialAdvice(singleKeyDesign)).toMatchObject([
      { kind: "split-keys", message: { params: { key: "cat", values: ["50", "50"] } } },
    ]);
  });

  test("applies to a fields grouping on another field, unless it colocates equal keys", () => {
    const createGroupedDesign = (groupingField, countedField) =>
      createSpoutBoltDesign(createNumbersSpout({}), createCounter(2, { config: { field: countedField } }), {
        ...fieldsEdge,
        fields: [groupingField],
      });
    expect(
      getAdviceKinds(
        createSpoutBoltDesign(createNumbersSpout({ modulo: 3 }), createCounter(2), { ...fieldsEdge, fields: ["num"] }),
      ),
    ).toEqual(["split-keys"]);
    expect(getAdviceKinds(createGroupedDesign("flag", "num"))).toEqual([]);
  });

  test("is absent for a single task and for a sum bolt", () => {
    expect(getAdviceKinds(createSpoutBoltDesign(createWordsSpout("cat", 100), createCounter(1)))).toEqual([]);
    expect(getAdviceKinds(createSpoutBoltDesign(createNumbersSpout({}), { type: "sum", executors: 2 }))).toEqual([]);
  });

  test.each([0, 1])("is resolved by fix %i", async (fixIndex) => {
    const { after, fixedDesign } = await measureFix(singleKeyDesign, "split-keys", fixIndex);
    expect(after.results[0].items[0].sample).toEqual([["cat", [100]]]);
    expect(getAdviceKinds(fixedDesign)).not.toContain("split-keys");
  });

  test("applies to a script that counts, but not to one that caches", async () => {
    const host = { sandbox: await openSandbox() };
    const createScriptDesign = (value) => {
      const code = `const kept = new Map(); function execute({ word }) { kept.set(word, ${value}); }`;
      return createSpoutBoltDesign(createWordsSpout("cat", 100), {
        type: "script",
        executors: 2,
        config: { code, streams: {} },
      });
    };
    const countingDesign = { ...createScriptDesign("(kept.get(word) ?? 0) + 1"), loadAwareShuffle: false };
    const advice = getTrialAdvice(countingDesign, host);
    expect(advice).toMatchObject([{ kind: "split-keys", message: { params: { key: "cat", values: ["50", "50"] } } }]);
    expect(getTrialAdvice(createScriptDesign("word.length"), host)).toEqual([]);
    const { fixes } = await findVerifiedAdvice(countingDesign, "split-keys", host);
    const fixedTrial = runTrial(fixes[0].apply(countingDesign), {}, host);
    expect(computeVariantOutcome(fixedTrial, "bolt").results[0].items[0].sample).toEqual([["kept[cat]", [100]]]);
  });

  test("applies to a totals bolt, which needs all tuples in one task", async () => {
    const design = createSpoutBoltDesign(
      createNumbersSpout({ modulo: 10 }),
      { type: "totals", executors: 2 },
      fieldsEdge,
    );
    const { after, fixedDesign } = await measureFix(design, "split-keys");
    // The latest values for the ten keys are 91 to 100.
    expect(Object.fromEntries(after.results[0].items[0].sample)).toEqual({ total: [955], distinct: [10] });
    expect(getAdviceKinds(fixedDesign)).toEqual([]);
  });
});

describe("no-merge advice", () => {
  const design = createSpoutBoltDesign(createWordsSpout("a b c d e f g h", 50), createCounter(3), {
    grouping: "partialKey",
  });

  test("applies to a counter, but not to a bolt without keyed state", () => {
    expect(getAdviceKinds(design)).toEqual(["no-merge"]);
    expect(
      getAdviceKinds(
        createSpoutBoltDesign(
          createWordsSpout("a b c d e f g h", 50),
          { type: "split", executors: 3 },
          design.edges[0],
        ),
      ),
    ).toEqual([]);
  });

  test("is fixed by adding a merge", async () => {
    const { label, after, fixedDesign } = await measureFix(design, "no-merge");
    expect([label, getAdviceKinds(fixedDesign)]).toEqual(["Add a merge", []]);
    expect(after.results[0].items[0].sample.map(([, values]) => values)).toEqual(Array(8).fill([50]));
  });
});
