import { expect, test } from "vitest";
import { computeAssignment, findRestartedWorkers } from "../index";

const createBolt = (id, executors, tasks) => ({ id, type: "collect", executors, tasks });
const formatTaskRanges = (executors) => executors.map(({ firstTask, lastTask }) => `${firstTask}-${lastTask}`);
const getFirstTaskIds = (design) =>
  [...computeAssignment(design).components.values()].map(({ id, firstTask }) => [id, firstTask]);

const design = {
  workers: 2,
  components: [createBolt("words", 2), createBolt("count", 3, 8), createBolt("Split", 2)],
  edges: [],
};

test("assigns task ids in component id order, partitions tasks into executors and assigns workers round-robin", () => {
  const { components, executors } = computeAssignment(design);
  expect([...components.keys()]).toEqual(["Split", "__acker", "count", "words"]);
  expect(formatTaskRanges(components.get("count").executors)).toEqual(["5-7", "8-10", "11-12"]);
  expect(formatTaskRanges(executors.filter(({ worker }) => worker === 0))).toEqual([
    "1-1",
    "3-3",
    "5-7",
    "11-12",
    "14-14",
  ]);
});

test("system components are assigned task ids and are exempt from maxTaskParallelism", () => {
  const metricsConsumers = [{ className: "M", tasks: 3 }, { className: "M" }];
  const systemSettings = { ackers: 3, eventLoggers: 1, metricsConsumers, maxTaskParallelism: 2 };
  expect(getFirstTaskIds({ ...systemSettings, components: [createBolt("a", 5), createBolt("b")], edges: [] })).toEqual([
    ["__acker", 1],
    ["__eventlogger", 4],
    ["__metrics_M", 5],
    ["__metrics_M#2", 8],
    ["a", 9],
    ["b", 11],
  ]);
});

test("a rebalance preserves task ids and ackers, and restarts only workers whose executors changed", () => {
  const before = computeAssignment(design);
  const after = computeAssignment(design, { workers: 3, executors: { count: 20 } });
  expect(after.components.get("__acker").taskCount).toBe(2);
  expect(after.components.get("count")).toMatchObject({ firstTask: 5, executors: { length: 8 } });
  expect(findRestartedWorkers(before, after)).toEqual([0, 1, 2]);
  expect(findRestartedWorkers(before, computeAssignment(design, { executors: { words: 1 } }))).toEqual([0, 1]);
  expect(findRestartedWorkers(before, computeAssignment(design, { executors: { Split: 9 } }))).toEqual([]);
});
