import { formatMessage } from "@tuplescope/core";
import { expect, test } from "vitest";
import {
  copyModel,
  findProblems,
  hasTimingSettings,
  propagateRenames,
  removeComponents,
  renameComponent,
  resolveTopology,
  stripTimingSettings,
  updateComponent,
} from "../index";

const columns = [{ name: "host" }, { name: "ms", type: "double" }];
const createDesign = (boltSettings, settings = {}) => ({
  ...settings,
  components: [
    { id: "urls", type: "table", config: { columns, rows: [["a", 1]] } },
    { id: "fetch", type: "filter", tasks: 2, ...boltSettings },
  ],
  edges: [{ from: "urls", to: "fetch" }],
});
const slowdown = { component: "fetch", taskIndex: 1, factor: 5 };
const timedDesign = createDesign(
  { cpuMs: 2, costField: "ms", concurrency: 50, concurrencyPerKey: { fields: ["host"], limit: 1 } },
  { workerCores: 2, slowdowns: [slowdown], events: [{ atSecs: 1, slowdown }] },
);

test.each([
  [createDesign({ costField: "time" }), "error", 'The costField of "fetch" needs "time", which no input has.'],
  [
    createDesign({ costField: "host" }),
    "error",
    'The costField of "fetch" is "host", which is of type string, not a number.',
  ],
  [
    createDesign({ concurrency: 2, concurrencyPerKey: { fields: ["url"], limit: 1 } }),
    "error",
    'The concurrencyPerKey of "fetch" needs "url", which no input has.',
  ],
  [
    createDesign({ concurrencyPerKey: { fields: ["host"], limit: 1 } }),
    "warning",
    'The limit of 1 for each key of "fetch" has no effect with a concurrency of 1.',
  ],
  [createDesign({ cpuMs: 2 }), "warning", 'The cpuMs of "fetch" is 2, but a tuple takes only 0.1 ms in all.'],
  [
    updateComponent(createDesign({}), "urls", { concurrency: 2 }),
    "warning",
    'The setting concurrency means nothing on the spout "urls".',
  ],
  [
    createDesign({}, { slowdowns: [{ ...slowdown, component: "x" }] }),
    "error",
    'A slowdown names "x", which is not a component.',
  ],
  [
    createDesign({ tasks: 1 }, { events: [{ atSecs: 1, slowdown }] }),
    "warning",
    'A slowdown names task index 1, but "fetch" has 1 task.',
  ],
  [
    createDesign({}, { slowdowns: [{ worker: 1, factor: 2 }] }),
    "warning",
    "A slowdown names worker 1, but the design has 1 worker.",
  ],
])("a wrong timing setting is reported, and its fix removes the problem (%#)", (design, severity, text) => {
  const problems = findProblems(resolveTopology(design));
  expect(problems.map((problem) => [problem.severity, formatMessage(problem.message)])).toEqual([[severity, text]]);
  for (const { apply } of problems[0].fixes) expect(findProblems(resolveTopology(apply(design)))).toEqual([]);
});

test("timing settings follow renamed fields and components, and a removed component", () => {
  const editedDesign = updateComponent(timedDesign, "urls", { outputFields: ["site", "time"] });
  const design = renameComponent(propagateRenames(resolveTopology(timedDesign), editedDesign), "fetch", "get");
  expect(findProblems(resolveTopology(design))).toEqual([]);
  expect(design.components[1]).toMatchObject({ costField: "time", concurrencyPerKey: { fields: ["site"] } });
  expect([design.slowdowns[0].component, design.events[0].slowdown.component]).toEqual(["get", "get"]);
  expect(removeComponents(design, ["get"])).toMatchObject({ slowdowns: [], events: [] });
});

test("a baseline gets the design's timing settings, and stripping removes them all", () => {
  const baseline = copyModel(createDesign({ type: "standInBolt" }), timedDesign);
  expect(baseline).toMatchObject({ workerCores: 2, components: [{}, timedDesign.components[1]] });
  expect([hasTimingSettings(baseline), stripTimingSettings(baseline)]).toEqual([true, createDesign({})]);
});
