import { type Field, narrowLong, Random, type Value } from "@tuplescope/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addMessageIds, CATALOG, type Definition, FailedException, injectFaults, type RowSource } from "./index";

const TASK_COUNT = 3;
const DOUBLES = [0, -0, 0.1, 1, 1e300, Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
const LONGS = [0n, 1n, 2n ** 53n + 1n, 2n ** 63n - 1n, -(2n ** 63n)].map(narrowLong);
/** Few distinct values, so that keys recur. The strings equal the JSON form of other values, or collide in Java. */
const VALUES_BY_TYPE: Record<Field["type"], Value[]> = {
  string: ["Aa", "BB", "null", "NaN", "1", "a b", "\ud800"],
  int: [0, 1, -7],
  long: LONGS,
  double: DOUBLES,
  boolean: [true, false],
};

const ROWS = [["a"], ["b"], ["c"], ["d"], ["e"], ["f"], ["g"]];
const streamedRows: RowSource = (taskIndex, taskCount) => {
  const partition = ROWS.filter((_, index) => index % taskCount === taskIndex).values();
  return () => partition.next().value;
};
const columns = [{ name: "letter" }];
const streams = [{ name: "default", fields: [{ name: "letter" }, { name: "synthetic" }], ratio: 1.3 }];

/** Configs to test besides each type's initial config. */
const CONFIGS_BY_TYPE: Record<string, object[]> = {
  lines: [{ text: ROWS.join("\n") }],
  keys: [{ count: 20 }],
  numbers: [{ to: 20 }],
  table: [{ columns, rows: ROWS }],
  count: [{ onTick: true }, { field: ["key", "amount"] }],
  collect: [{ keep: 3 }],
  standInSpout: [{ streams, count: 20 }, ...[true, false].map((repeat) => ({ streams, columns, rows: ROWS, repeat }))],
  standInBolt: [{ streams }, { streams, columns, rows: ROWS }, { streams, columns, rows: ROWS.slice(0, 2) }],
};

const scenarios = fc
  .record({
    keyType: fc.constantFrom(...(Object.keys(VALUES_BY_TYPE) as Field["type"][])),
    amountType: fc.constantFrom<Field["type"]>("int", "long", "double"),
  })
  .chain(({ keyType, amountType }) => {
    const createValues = (type: Field["type"]) => fc.constantFrom(null, ...VALUES_BY_TYPE[type]);
    const steps = fc.array(
      fc.record({
        action: fc.constantFrom("tuple", "tuple", "tuple", "tick", "ack", "fail"),
        values: fc.tuple(createValues(keyType), createValues(amountType)),
        /** A bolt's source task, or a spout's message id. */
        id: fc.integer({ min: 1, max: 4 }),
      }),
      { maxLength: 25, size: "max" },
    );
    return fc.record({
      fields: fc.constant([
        { name: "key", type: keyType },
        { name: "amount", type: amountType },
      ]),
      taskIndex: fc.nat(TASK_COUNT - 1),
      isWrapped: fc.boolean(),
      isStreamed: fc.boolean(),
      stepsBeforeSave: steps,
      stepsAfterSave: steps,
    });
  });

/** Creates a task of `definition`, and returns it with a function that runs steps and returns all that they output. */
function createTask(definition: Definition, rawConfig: object, { fields, taskIndex, isWrapped, isStreamed }) {
  const config = definition.config.parse(rawConfig);
  const inputColumns = (definition.selectInputFields?.(config, fields, fields) ?? []).map((name) =>
    fields.findIndex((field) => field.name === name),
  );
  const inputFields = inputColumns.map((column) => fields[column]);
  const outputStreams = definition.getOutputStreams(config, inputFields, fields);
  let factory = definition.createTaskFactory(config, {
    id: "subject",
    taskCount: TASK_COUNT,
    streams: outputStreams,
    inputFields,
    subscribers: outputStreams.map(() => [{ component: "sink", direct: true, taskIds: [7, 8, 9] }]),
    host: isStreamed ? { rows: new Map([["subject", streamedRows]]) } : {},
  });
  const isSpout = definition.kind === "spout";
  if (isWrapped)
    factory = isSpout ? addMessageIds(factory, true) : injectFaults(factory, { fail: 0.2, forgetAck: 0.3 });

  const outputs: unknown[] = [];
  const collector = {
    emit: (values, stream, options) => outputs.push({ values: [...values], stream, options }),
    retainInput: () => outputs.push("retained"),
  };
  const task = factory({ taskId: 1, taskIndex, collector, random: new Random(1, "task") });
  const input = { component: "source", stream: "default", fields, columns: inputColumns };
  const runSteps = (steps) => {
    for (const { action, values, id } of steps) {
      try {
        if (action === "tuple") outputs.push(isSpout ? task.nextTuple() : task.execute(values, input, id));
        else task[action]?.(id);
      } catch (error) {
        if (!(error instanceof FailedException)) throw error;
        outputs.push("failed");
      }
    }
    return { outputs: outputs.splice(0), state: task.getState?.(), isAwaitingTick: task.isAwaitingTick?.() };
  };
  return { task, runSteps };
}

describe.each(CATALOG.filter(({ runsInSandbox }) => !runsInSandbox))("$type", (definition) => {
  test.each([definition.initialConfig ?? {}, ...(CONFIGS_BY_TYPE[definition.type] ?? [])])(
    "a restored task continues as the uninterrupted task does, with config %#",
    (config) =>
      fc.assert(
        fc.property(scenarios, (scenario) => {
          const original = createTask(definition, config, scenario);
          original.runSteps(scenario.stepsBeforeSave);
          const saved = original.task.saveState?.();
          const expected = original.runSteps(scenario.stepsAfterSave);

          // Serializing after the original has continued also checks that `saved` shares no memory with it.
          const restored = createTask(definition, config, scenario);
          restored.task.restoreState?.(JSON.parse(JSON.stringify(saved)));
          expect(restored.runSteps(scenario.stepsAfterSave)).toEqual(expected);
          expect(restored.task.saveState?.()).toEqual(original.task.saveState?.());
        }),
      ),
  );
});

test("a wrapper offers no saveState if the state of its task cannot be saved", () => {
  const createScriptTask = () => ({ getState: () => ({ entries: [], size: 0 }) });
  const context = { random: new Random(1, "task") };
  expect(addMessageIds(createScriptTask, true)(context).saveState).toBeUndefined();
  expect(injectFaults(createScriptTask, { fail: 0.5 })(context).saveState).toBeUndefined();
});
