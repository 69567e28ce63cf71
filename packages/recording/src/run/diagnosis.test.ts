import { ANALYSIS_QUERIES, generateAdvice } from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import { expect, it } from "vitest";
import { simulateRecordings } from "../simulation";
import { openRecordings } from "../testing";

/** The bolt's tasks have the ids from 1, and the spout's follow. */
function simulateStage(input, { spout = {}, bolt = {}, ...overrides } = {}) {
  const components = [
    { id: "spout", taskCount: 2, rates: [1000], ...spout },
    { id: "bolt", taskCount: 4, inputs: [{ from: "spout", ...input }], ...bolt },
  ];
  return simulateRecordings({ name: "test", workerCount: 2, durationSecs: 10, components, ...overrides });
}

async function diagnoseRun(recordings) {
  const run = await openRecordings(recordings);
  const adviceList = generateAdvice(run.topology, ANALYSIS_QUERIES.evidence(run));
  expect(adviceList.flatMap(({ candidateFixes }) => candidateFixes)).toEqual([]);
  return Object.fromEntries(
    adviceList.map(({ kind, component, message }) => [`${kind} ${component}`, formatMessage(message)]),
  );
}

/** The list hash of "a" is 128, and each later letter adds 1. */
const groupByKeys = (shares) => ({
  grouping: "fields",
  keys: Object.entries(shares).map(([value, share]) => ({ value, share })),
});

it("gives no advice on an even topology", async () => {
  expect(await diagnoseRun(simulateStage(groupByKeys({ a: 0.01, b: 0.01 })))).toEqual({});
});

it("names one hot key", async () => {
  expect(await diagnoseRun(simulateStage(groupByKeys({ a: 0.6, b: 0.01 })))).toEqual({
    "hot-key bolt": expect.stringContaining("“a” is 60% of what bolt gets. That key alone makes a task 2.4× the mean"),
  });
});

it.each([{}, { e: 0.01, i: 0.01 }])(
  "names one key that makes its task hot on top of the others: %o",
  async (shares) => {
    // Its task also gets a quarter of the long tail, so about 30% + 70% / 4 of the tuples.
    expect(await diagnoseRun(simulateStage(groupByKeys({ a: 0.3, ...shares })))).toEqual({
      "hot-key bolt": expect.stringMatching(
        /^Task #1 of bolt gets (1\.9|2\.0)× the mean, because the one key “a” is 6[13]% /,
      ),
    });
  },
);

it("names several colliding keys", async () => {
  expect(await diagnoseRun(simulateStage(groupByKeys({ a: 0.2, e: 0.15, i: 0.15 })))).toEqual({
    "colliding-keys bolt": expect.stringContaining("“a”, “e” and “i” hash to the same one, task #1"),
  });
});

it("names colliding keys that are each light", async () => {
  const shares = Object.fromEntries([..."aeimquy"].map((letter) => [letter, 0.05]));
  expect(await diagnoseRun(simulateStage(groupByKeys(shares)))).toEqual({
    "colliding-keys bolt": expect.stringMatching(
      /^Task #1 of bolt gets 2\.[01]× the mean, because “a”, “e”, “i” and 4 /,
    ),
  });
});

it.each([false, true])("names too few keys, with sampling: %s", async (isSampled) => {
  expect(await diagnoseRun(simulateStage(groupByKeys({ a: 0.5, b: 0.5 }), { isSampled }))).toEqual({
    "few-keys bolt": expect.stringContaining("only 2 values, so 2 of the 4 tasks of bolt are wasted"),
  });
});

it("names a local shuffle that leaves tasks idle, or that crowds one", async () => {
  const input = { grouping: "local_or_shuffle" };
  expect(await diagnoseRun(simulateStage(input, { spout: { taskCount: 1 } }))).toEqual({
    "local-shuffle bolt": expect.stringContaining("2 of the 4 tasks of bolt are in workers that have no sender"),
  });
  // Worker 1 has the bolt's task 2, and the spout's tasks 4 and 6. Worker 0 has tasks 1, 3 and 5.
  expect(await diagnoseRun(simulateStage(input, { spout: { taskCount: 3 }, bolt: { taskCount: 3 } }))).toEqual({
    "local-shuffle bolt": expect.stringMatching(
      /^Task #2 of bolt gets 2\.0×.* worker 1 has 2 tasks of spout for 1 task/,
    ),
  });
});

it("names an uneven source, and the task that it makes hot", async () => {
  expect(await diagnoseRun(simulateStage({ grouping: "local_or_shuffle" }, { spout: { rates: [900, 100] } }))).toEqual({
    "uneven-source spout": expect.stringContaining("Task #5 of spout emits 1.8× the mean"),
    "uneven-source bolt": expect.stringContaining("gets 1.8× the mean, because task #5 of spout sends 1.8× the mean"),
  });
});

it("names a slow task with an even share", async () => {
  expect(
    await diagnoseRun(simulateStage({ grouping: "shuffle" }, { bolt: { costsUs: [200, 200, 1000, 200] } })),
  ).toEqual({
    "slow-task bolt":
      "Task #3 of bolt gets no more than its share, but is busy 50% of the time, because it takes 1.0 ms for each tuple where the others take 0.20 ms.",
  });
});

it("names an executor at capacity", async () => {
  const advice = await diagnoseRun(simulateStage({ grouping: "shuffle" }, { bolt: { costsUs: [1900] } }));
  expect(advice["at-capacity bolt"]).toContain("is busy 95% of the time");
});

it("names equal keys with different hashes, and warns while one worker hides them", async () => {
  const keys = [{ value: "RED", share: 0.1, javaType: "com.acme.Color", enumHashes: [1, 2] }];
  expect(await diagnoseRun(simulateStage({ grouping: "fields", keys }))).toEqual({
    "unstable-hash bolt": expect.stringContaining(
      "“RED” has 2 different hashes and reaches 2 tasks of bolt, because the hashCode of com.acme.Color",
    ),
  });
  expect(await diagnoseRun(simulateStage({ grouping: "fields", keys }, { workerCount: 1 }))).toEqual({
    "unstable-hash bolt": expect.stringContaining("com.acme.Color is hashed by its identity"),
  });
});

it("blames a custom grouping, and not a shuffle, for its choices", async () => {
  const input = { ...groupByKeys({ a: 1 }), grouping: "custom_serialized" };
  expect(await diagnoseRun(simulateStage(input, { spout: { taskCount: 1 } }))).toEqual({
    "uneven-routing bolt": expect.stringContaining("4.0× the mean, because the custom grouping from spout"),
  });
});

it("does not take a missing worker for an uneven source or a local shuffle", async () => {
  expect(await diagnoseRun(simulateStage({ grouping: "local_or_shuffle" }).slice(0, 1))).toEqual({});
});
