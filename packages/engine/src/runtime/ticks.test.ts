import { describe, expect, test } from "vitest";
import { createTupleLimit } from "../index";
import { createLinearDesign, createNumbersSpout, getTaskReports, runForSeconds } from "./testing";

const createTickedCount = (id, overrides, field) => ({
  id,
  type: "count",
  tickSecs: 1,
  config: { onTick: true, ...(field && { field }) },
  ...overrides,
});
const totals = { id: "totals", type: "totals" };
const getTotals = (report) => getTaskReports(report, "totals")[0].state;

describe("a tick waits for room in a full queue", () => {
  const saturatedBolt = { id: "b", type: "collect", costMs: 2, tickSecs: 1 };

  test("a saturated bolt with a queue of 256 gets 44 ticks in 45 s, as on Storm", () => {
    const design = { ...createLinearDesign({ id: "a", type: "keys" }, saturatedBolt), queueSize: 256 };
    expect(getTaskReports(runForSeconds(design, 45), "b")[0].ticks).toBe(44);
  });

  test("it does not wait for all the emits that a blocked sender holds", () => {
    const spout = { id: "a", type: "lines", config: { text: `${"word ".repeat(500)}\n`.repeat(60) } };
    const design = { ...createLinearDesign(spout, { id: "split", type: "split" }, saturatedBolt), queueSize: 2 };
    // A tick is behind at most 502 tuples, which take about 1 s.
    expect(getTaskReports(runForSeconds(design, 45), "b")[0].ticks).toBeGreaterThanOrEqual(43);
  });

  test("the wait delays the ticks of its own worker only", () => {
    const design = createLinearDesign({ id: "a", type: "keys" }, { ...saturatedBolt, costMs: 100_000 });
    design.components.push({ id: "idle", type: "collect", tickSecs: 1 });
    const countTicks = (workers) =>
      getTaskReports(runForSeconds({ ...design, queueSize: 2, workers }, 45.5), "idle")[0].ticks ?? 0;
    expect([countTicks(1), countTicks(3)]).toEqual([0, 45]);
  });

  test("one slot serves every task of an executor", () => {
    const design = createLinearDesign(
      { id: "a", type: "numbers", config: { to: 100, modulo: 4 } },
      createTickedCount("b", { tasks: 4 }),
      totals,
    );
    design.edges[0] = { ...design.edges[0], grouping: "fields", fields: ["flag"] };
    expect(getTotals(runForSeconds({ ...design, queueSize: 2 }))).toEqual({ total: 100, distinct: 4 });
  });
});

describe("a finite run", () => {
  test("waits for the ticks of every stage", () => {
    const stages = [5, 5, 3, 7].map((tickSecs, index) =>
      createTickedCount(`c${index}`, { tickSecs, costMs: 10 }, "num"),
    );
    const report = runForSeconds(createLinearDesign(createNumbersSpout(10), ...stages, totals));
    // The stages release at 5, 10, 12 and 14 s.
    expect([report.ended, getTotals(report), Math.floor(report.timeMs / 1000)]).toEqual([
      "complete",
      { total: 10, distinct: 10 },
      14,
    ]);
  });

  test("completes although a bolt is slower than its ticks", () => {
    const report = runForSeconds(
      createLinearDesign(createNumbersSpout(10), createTickedCount("b", { costMs: 1500 }), totals),
    );
    // Ten tuples and one tick take 16.5 s, and the next timer is due within 1 s.
    expect(report.timeMs).toBeLessThanOrEqual(17_500);
    expect([report.ended, getTotals(report).total, getTaskReports(report, "b")[0].queued]).toEqual(["complete", 10, 0]);
  });

  test.each([
    ["ticks", { tickSecs: 5 }, {}],
    ["replays", { faults: { fail: 0.00001 } }, { messageIds: true, replay: true }],
    ["a cycle", {}, {}],
  ])("with %s drains its queues, however many steps that takes", (feature, boltOverrides, spoutOverrides) => {
    const design = createLinearDesign(
      { id: "a", type: "lines", config: { text: `${"w ".repeat(1000)}\n`.repeat(400) }, ...spoutOverrides },
      { id: "split", type: "split" },
      { id: "b", type: "filter", ...boltOverrides },
    );
    if (feature === "a cycle") {
      design.components.push({ id: "loop", type: "count", config: { onTick: true } });
      design.edges.push({ from: "a", to: "loop" }, { from: "loop", to: "loop" });
    }
    const tupleLimit = { ...createTupleLimit(), maxStepsWithoutInput: 100_000 };
    const report = runForSeconds(design, undefined, { tupleLimit });
    expect(report.ended).toBe("complete");
    expect(getTaskReports(report, "b")[0].executed).toBeGreaterThanOrEqual(400_000);
  });
});
