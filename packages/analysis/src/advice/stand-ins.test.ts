import { formatMessage } from "@tuplescope/core";
import { describe, expect, test } from "vitest";
import { getDefaultVariants } from "../compare/variants";
import { compareVariants, createSpoutBoltDesign } from "../testing";
import { findVerifiedAdvice, getAdviceKinds } from "./testing";

/** An int hashes as 31 + n, so 1, 5 and 9 share task 0 of 4. The other 200 keys have 10 tuples each. */
const COLLIDING_ROWS = [
  [1, 1000],
  [5, 1000],
  [9, 1000],
  ...Array.from({ length: 200 }, (_, index) => [100 + index, 10]),
];
const HOT_ROWS = [[1, 3000], ...COLLIDING_ROWS.slice(3)];

function createDesign(rows, config = { stateKey: ["key"] }, edge = { grouping: "fields", fields: ["key"] }) {
  const columns = [
    { name: "key", type: "int" },
    { name: "n", type: "int" },
  ];
  const spout = { id: "source", type: "standInSpout", config: { columns, rows, weight: "n" } };
  return createSpoutBoltDesign(spout, { type: "standInBolt", executors: 4, config }, edge);
}

describe("a stand-in", () => {
  test("with heavy keys on one task is offered a task count that separates them", async () => {
    const design = createDesign(COLLIDING_ROWS);
    const { message, labels, fixes } = await findVerifiedAdvice(design, "colliding-keys");
    expect(formatMessage(message)).toMatch(/^With 4 tasks, “\d”, “\d” and “\d” hash to the same one, task #2\. .* 60%/);
    // 32, 36 and 40 differ modulo 5, which gives 1,000 + 400 tuples over a mean of 1,000.
    expect(labels).toEqual(["Use 5 executors and tasks"]);
    expect([fixes[0].outcomeBefore.skew, fixes[0].outcomeAfter.skew]).toEqual([2.8, 1.4]);
    expect(formatMessage(fixes[0].measurement)).not.toContain("same results");
  });

  test("with a hot key is offered no grouping that splits its state key", async () => {
    expect((await findVerifiedAdvice(createDesign(HOT_ROWS), "hot-key")).labels).toEqual([]);
    expect((await findVerifiedAdvice(createDesign(HOT_ROWS, {}), "hot-key")).labels).toEqual(["Use shuffle"]);
  });

  test.each(["shuffle", "partialKey"])("behind %s is told to group on its state key", async (grouping) => {
    const design = createDesign(HOT_ROWS, undefined, { grouping });
    expect((await findVerifiedAdvice(design, "split-keys")).labels).toEqual(["Use fields on key"]);
  });

  test("on synthetic keys gets no advice", () => {
    const design = createDesign([]);
    design.components[0].config = { streams: [{ name: "default", fields: [{ name: "key" }] }], skew: 2, count: 5000 };
    expect(getAdviceKinds(design)).toEqual([]);
  });

  test.each([
    ["localOrShuffle", "Use shuffle, with load-aware shuffle off"],
    ["shuffle", "Turn load-aware shuffle off"],
  ])("behind %s on 4 workers has 3 idle tasks", async (grouping, label) => {
    const design = { ...createDesign(HOT_ROWS, {}, { grouping }), workers: 4 };
    const { labels, fixes } = await findVerifiedAdvice(design, "local-shuffle");
    expect([labels, fixes[0].outcomeBefore.idleTaskCount, fixes[0].outcomeAfter.idleTaskCount]).toEqual([
      [label],
      3,
      0,
    ]);
  });
});

describe("a comparison of a bolt with a state key", () => {
  test("tries other task counts by default", () => {
    expect(getDefaultVariants(createDesign(HOT_ROWS), 0)).toEqual([
      {},
      { tasks: 5, executors: 5 },
      { tasks: 9, executors: 9 },
    ]);
  });

  test("marks each variant that can split it as disagreeing", () => {
    const variants = [{}, { grouping: "shuffle" }, { grouping: "partialKey" }, { fields: ["n"] }, { tasks: 5 }];
    expect(compareVariants(createDesign(HOT_ROWS), variants).statuses).toEqual([
      "unknown",
      "disagree",
      "disagree",
      "disagree",
      "unknown",
    ]);
  });
});
