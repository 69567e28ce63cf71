import { createReport } from "@tuplescope/metrics";
import { describe, expect, test } from "vitest";
import { runToCompletion } from "../index";

/** Spout `a` has tasks 2 and up, because the acker is task 1. */
const createDesign = (spout, bolt = {}, edge = {}) => ({
  components: [
    { id: "a", ...spout },
    { id: "b", type: "collect", ...bolt },
  ],
  edges: [{ from: "a", to: "b", ...edge }],
});
const getEmittedCounts = (engine) => engine.components.get("a").tasks.map(({ emitted }) => emitted);

describe("tupleQuotas", () => {
  test("stops each listed task at its own quota, and leaves other tasks unlimited", () => {
    const design = createDesign({ type: "numbers", tasks: 3, config: { to: 30 } });
    const tupleQuotas = new Map([
      [2, 0],
      [3, 4],
    ]);
    const engine = runToCompletion(design, { tupleQuotas });
    expect(getEmittedCounts(engine)).toEqual([0, 4, 10]);
    expect([engine.termination, engine.isInputTruncated]).toEqual([{ reason: "complete" }, true]);
  });

  test("does not truncate an input that is shorter than the quota", () => {
    const design = createDesign({ type: "numbers", config: { to: 5 } });
    const engine = runToCompletion(design, { tupleQuotas: new Map([[2, 6]]) });
    expect([getEmittedCounts(engine), engine.isInputTruncated]).toEqual([[5], false]);
  });

  test("does not count replays", () => {
    const design = {
      ...createDesign({ type: "keys", messageIds: true, replay: true }, { faults: { fail: 0.5 } }),
      maxSpoutPending: 1,
    };
    const [{ emitted, replayed }] = createReport(runToCompletion(design, { tupleQuotas: new Map([[2, 50]]) })).tasks;
    expect(replayed).toBeGreaterThan(0);
    expect(emitted - replayed).toBe(50);
  });
});

describe("recording", () => {
  const linesSpout = { type: "lines", config: { text: "x\ny\nx\nz" } };
  const recordEdge = (design, maxTuples) => runToCompletion(design, { recording: { edgeIndex: 0, maxTuples } });
  const listKeys = ({ inputs: [{ keys, keySlots, tupleCount }] }) =>
    [...keySlots.subarray(0, tupleCount)].map((slot) => keys.getKey(slot).join());

  test("holds each emit's key once, in emit order, even if every task receives a copy", () => {
    const { recording, isInputTruncated } = recordEdge(createDesign(linesSpout, { tasks: 3 }, { grouping: "all" }), 10);
    expect([listKeys(recording), recording.inputs[0].keyCounts]).toEqual([
      ["x", "y", "x", "z"],
      [2, 1, 1],
    ]);
    // Java's List.of("x").hashCode() is 31 + 'x'.
    expect(recording.inputs[0].keys.getHash(0)).toBe(31 + 120);
    expect([recording.isTruncated, isInputTruncated]).toEqual([false, false]);
  });

  test("identifies a sender by the first task of its executor", () => {
    const { recording } = recordEdge(createDesign({ ...linesSpout, executors: 2, tasks: 4 }), 10);
    expect([...recording.inputs[0].senderIndexes.subarray(0, 4)].sort()).toEqual([0, 0, 2, 2]);
  });

  test("stops the spouts once it is full", () => {
    const engine = recordEdge(createDesign({ type: "keys" }), 7);
    expect([getEmittedCounts(engine), engine.recording.tupleCount]).toEqual([[7], 7]);
    expect([engine.recording.isTruncated, engine.isInputTruncated]).toEqual([true, true]);
  });

  test("omits the tuples that were in flight when it became full", () => {
    const design = createDesign({ type: "lines", config: { text: "v w x y z" } }, { type: "split" });
    design.components.push({ id: "c", type: "collect" });
    design.edges.unshift({ from: "b", to: "c" });
    const engine = recordEdge(design, 3);
    expect([listKeys(engine.recording), engine.edges.get(0).transferred]).toEqual([["v", "w", "x"], 5]);
  });
});
