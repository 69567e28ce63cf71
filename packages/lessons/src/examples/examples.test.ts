import { sumValues } from "@tuplescope/core";
import { DETAIL_QUERIES } from "@tuplescope/metrics";
import { findProblems, readDesign, resolveTopology, setGrouping, updateComponent } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { DEFAULT_EXAMPLE } from "../index";
import { ALL_EXAMPLES, getExampleDesign, runDesign } from "./testing";

test.each(ALL_EXAMPLES)("$title is a valid design that runs, or reports exactly one error", ({ design, tab }) => {
  const errors = findProblems(resolveTopology(readDesign(design))).filter(({ severity }) => severity === "error");
  expect(errors).toHaveLength(tab === "problems" ? 1 : 0);
  if (errors.length === 0) expect(runDesign(design, 2).engine.handledCount).toBeGreaterThan(0);
});

describe("the default example", () => {
  test('routes "the" only to task 2', () => {
    const { getTaskValues } = runDesign(DEFAULT_EXAMPLE.design, 10);
    expect(getTaskValues("count", "id").filter((_, index) => getTaskValues("count", "state")[index].the)).toEqual([2]);
  });

  /** Returns the 8 most frequent words after 15 s of shuffle, each with the number of tasks that received it. */
  function countTasksByWord(baseDesign, taskCount) {
    const design = updateComponent(setGrouping(baseDesign, 1, "shuffle"), "count", { tasks: taskCount });
    const { rows } = DETAIL_QUERIES.keys(runDesign(design, 15).engine, { edge: 1, limit: 8 });
    return new Map(rows.map(({ key, counts }) => [key[0], counts.filter(Boolean).length]));
  }

  test.each([2, 3, 4, 5, 6, 7, 8])('with shuffle, distributes "the" over all %i tasks', (taskCount) => {
    expect(countTasksByWord(DEFAULT_EXAMPLE.design, taskCount).get("the")).toBe(taskCount);
  });

  // Load-aware shuffle soon stops using some tasks, so the rarer words reach them all only at a higher rate.
  test.each([2, 3, 4, 5, 6, 7, 8])(
    "at 20 lines a second, distributes every frequent word over all %i tasks",
    (taskCount) => {
      const design = updateComponent(DEFAULT_EXAMPLE.design, "reader", { rate: 20 });
      expect([...countTasksByWord(design, taskCount).values()]).toEqual(Array(8).fill(taskCount));
    },
  );
});

describe("the classic topologies", () => {
  const EXPECTED_WORD_COUNTS = [{ the: 3, storm: 2 }, { is: 1 }, { see: 1, ant: 1, watch: 1 }, {}];

  test("word count counts each word in one task", () => {
    expect(runDesign(getExampleDesign("Word count")).getTaskValues("counter", "state")).toEqual(EXPECTED_WORD_COUNTS);
  });

  test("a stream's tuples match its declared fields", () => {
    const { engine } = runDesign(getExampleDesign("Fields are a table's header"));
    const { rows } = DETAIL_QUERIES.stream(engine, { component: "counter", stream: "default" });
    expect(engine.topology.edges[2].stream.fields.map(({ name }) => name)).toEqual(["word", "count"]);
    expect(rows.map(({ values }) => values.join(" ")).filter((row) => row.startsWith("the"))).toEqual([
      "the 1",
      "the 2",
      "the 3",
    ]);
  });

  test("a fields grouping on the user field routes each user to one task", () => {
    const histories = runDesign(getExampleDesign("Group on one field of several")).getTaskValues("history", "state");
    expect(histories.map(({ tuples }) => [...new Set(tuples.map(([user]) => user))].sort())).toEqual([
      ["chen", "dana", "eli"],
      ["fay"],
      [],
      ["ann", "bob"],
      [],
    ]);
    expect(histories[1].tuples.sort()).toEqual([
      ["fay", "novel", "books"],
      ["fay", "tent", "outdoors"],
    ]);
  });

  test("fan-out to two subscribers doubles every count", () => {
    expect(runDesign(getExampleDesign("Fan out and merge")).getTaskValues("counter", "state")).toEqual([
      { the: 6, storm: 4, see: 2, ant: 2, watch: 2 },
      { is: 2 },
    ]);
  });

  test("named streams deliver each line to one subscriber", () => {
    const { getTaskValues } = runDesign(getExampleDesign("Named streams"));
    expect([
      getTaskValues("normalizer-1", "executed"),
      getTaskValues("normalizer-2", "executed"),
      getTaskValues("reader", "acked"),
    ]).toEqual([[1], [1], [2]]);
    expect(getTaskValues("counter", "state")).toEqual([{ the: 3, storm: 2, see: 1, ant: 1, watch: 1 }, { is: 1 }]);
  });

  test("shuffle distributes tuples evenly", () => {
    const { getTaskValues } = runDesign(getExampleDesign("Shuffle shares evenly"));
    expect([
      getTaskValues("sum", "executed"),
      sumValues(getTaskValues("sum", "state").map((state) => state.sum)),
    ]).toEqual([[50, 50], 5050]);
  });

  test("fewer keys than tasks leave a task idle", () => {
    expect(runDesign(getExampleDesign("Fewer keys than tasks")).getTaskValues("sum", "state")).toEqual([
      { sum: 0 },
      { sum: 2550 },
      { sum: 2500 },
    ]);
  });

  test("keys share tasks if there are more keys than tasks", () => {
    expect(runDesign(getExampleDesign("More keys than tasks")).getTaskValues("count", "state")).toEqual([
      { to: 2, visit: 2, TouTiao: 2, Number: 2 },
      { welcome: 2, our: 2, 極客慧: 2 },
    ]);
  });

  test("global routes all tuples to the first task", () => {
    expect(runDesign(getExampleDesign("Global picks one task")).getTaskValues("counter", "executed")).toEqual([
      9, 0, 0,
    ]);
  });

  describe("totals under parallelism", () => {
    const design = getExampleDesign("Totals under parallelism");

    test("are correct", () => {
      expect(runDesign(design).getTaskValues("totals", "state")).toEqual([{ total: 9, distinct: 6 }]);
    });

    test.each([4, 8])(
      "a rebalance to %i executors between the lines starts four, with the same task ids and routing, and empty state",
      (executorCount) => {
        const { getTaskValues } = runDesign({
          ...design,
          events: [{ atSecs: 0.25, rebalance: { executors: { counter: executorCount }, waitSecs: 1 } }],
        });
        expect(getTaskValues("counter", "executor")).toEqual([2, 3, 4, 5].map((id) => [id, id]));
        expect(getTaskValues("counter", "executed")).toEqual([5, 1, 3, 0]);
        expect(getTaskValues("counter", "state")).toEqual([{ the: 1 }, {}, EXPECTED_WORD_COUNTS[2], {}]);
      },
    );

    test("a bolt that throws FailedException fails that tuple and continues", () => {
      const code =
        'function execute(t) { for (const w of t.line.toLowerCase().split(" ")) { if (w === "is") throw new FailedException(); emit([w]); } }';
      const failingDesign = updateComponent(design, "normalizer", {
        type: "script",
        config: { code, streams: { default: [{ name: "word" }] } },
      });
      const { getTaskValues, ended } = runDesign(updateComponent(failingDesign, "reader", { messageIds: true }));
      expect([ended, getTaskValues("reader", "failed"), getTaskValues("reader", "acked")]).toEqual([
        "complete",
        [1],
        [1],
      ]);
    });
  });
});
