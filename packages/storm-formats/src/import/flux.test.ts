// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Flux placeholders
import { computeAssignment, resolveTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { exportFlux } from "../export";
import { parseProperties } from "../properties";
import { importTopology } from ".";
import orders from "./fixtures/orders.flux?raw";
import {
  createErrorPattern,
  createMessagePattern,
  importDesign,
  importText,
  summarizeDesign,
  summarizeNotes,
} from "./testing";

const createFluxSource = (boltProperties, streams, extraYaml = "") =>
  `spouts:\n  - {id: s, className: S}\nbolts:\n  - {id: a, className: A${boltProperties}}\nstreams:\n${streams.map((stream) => `  - ${stream}\n`).join("")}${extraYaml}`;
const createStreamToBolt = (grouping) => `{from: s, to: a, grouping: {${grouping}}}`;
const SHUFFLE_STREAMS = [createStreamToBolt("type: SHUFFLE")];

test("imports the graph and reports assumptions with line numbers", async () => {
  const { design, notes, placeholders } = await importTopology([{ name: "orders", text: orders }]);
  expect(summarizeDesign(design)).toEqual([
    "kafka 1",
    "parse 2",
    "total 2/4",
    "errors 1",
    "kafka > parse shuffle",
    "parse > total fields customer",
    "parse (bad) > errors custom",
  ]);
  expect(design).toMatchObject({ name: "orders", workers: 2 });
  expect(design.loadAwareShuffle).toBeUndefined();
  expect(design.edges[2].imported).toEqual({ className: "shop.ByRegion" });
  expect(placeholders).toEqual(["spout.parallelism"]);
  expect(summarizeNotes(notes)).toContainEqual({
    code: "parsedTopology.unknownSetting",
    line: 22,
    setting: "executors",
    name: "kafka",
    value: "${spout.parallelism}",
  });
});

test("a design stores each note with its code and parameters beside its text", async () => {
  const { design, notes } = await importText(orders);
  expect(design.imported.notes).toHaveLength(notes.length);
  expect(design.imported.notes[0]).toStrictEqual({
    text: 'The parallelism of "kafka" is ${spout.parallelism}, whose value is not known. The import uses 1.',
    code: "parsedTopology.unknownSetting",
    params: { setting: "executors", name: "kafka", value: "${spout.parallelism}" },
    line: 22,
  });
});

test.each([
  ["{from: s, to: a}", { code: "flux.missingGroupingType", from: "s", to: "a", fallback: "SHUFFLE" }],
  [createStreamToBolt("type: RANDOM"), { code: "flux.unknownGroupingType", type: "RANDOM" }],
  [createStreamToBolt("type: shuffleGrouping"), { code: "flux.misspelledGroupingType", correctedType: "SHUFFLE" }],
])("imports the stream %s as shuffle, with a note", async (stream, expectedNote) => {
  const { design, notes } = await importText(createFluxSource("", [stream]));
  expect(design.edges[0].grouping).toBe("shuffle");
  expect(summarizeNotes(notes)).toMatchObject([{ ...expectedNote, line: 6 }]);
});

test.each([
  [", parallelism: 0", "", { code: "parsedTopology.rejectedSetting", setting: "executors", name: "a", value: "0" }],
  [", numTasks: 99999", "", { code: "parsedTopology.clampedSetting", setting: "tasks", name: "a", value: 99999 }],
  ["", "config: {topology.workers: many}", { code: "parsedTopology.unknownSetting", name: "topology.workers" }],
])("adds a note for the unusable setting in %j %j", async (boltProperties, extraYaml, expectedNote) => {
  const { notes } = await importText(createFluxSource(boltProperties, SHUFFLE_STREAMS, extraYaml));
  expect(summarizeNotes(notes)).toMatchObject([expectedNote]);
});

test("stores only the properties that the topology uses", async () => {
  const properties = parseProperties("# shop\r\ndb.password=hunter2\r\nspout.parallelism : \\\r\n   3\r\n");
  const design = await importDesign(orders, { properties });
  expect(design.components[0].executors).toBe(3);
  expect(JSON.stringify(design)).not.toContain("hunter2");
  expect(exportFlux(design)).toBe(orders);
});

test("resolves placeholders in ids, list elements and whole lists", async () => {
  const properties = new Map(Object.entries({ "ENV-N": "4", names: '["x", "y"]', key: "k, l" }));
  const text = createFluxSource(", parallelism: ${ENV-N}", [
    createStreamToBolt('type: FIELDS, streamId: "${names[1]}", args: [${key}]'),
  ]);
  expect(summarizeDesign(await importDesign(text, { properties }))).toEqual(["s 1", "a 4", "s (y) > a fields k l"]);
});

test.each(
  Object.entries({
    ALL: "all",
    GLOBAL: "global",
    DIRECT: "direct",
    NONE: "none",
    LOCAL_OR_SHUFFLE: "localOrShuffle",
    shuffle: "shuffle",
  }),
)("imports the grouping type %s", async (type, grouping) => {
  expect((await importDesign(createFluxSource("", [createStreamToBolt(`type: ${type}`)]))).edges[0].grouping).toBe(
    grouping,
  );
});

test("imports PartialKeyGrouping as partialKey with the referenced fields", async () => {
  const customGrouping =
    "type: CUSTOM, customClass: {className: org.apache.storm.grouping.PartialKeyGrouping, constructorArgs: [{ref: k}]}";
  const text = createFluxSource(
    "",
    [createStreamToBolt(customGrouping)],
    "components:\n  - {id: k, className: org.apache.storm.tuple.Fields, constructorArgs: [[no, 010]]}",
  );
  expect(summarizeDesign(await importDesign(text))[2]).toBe("s > a partialKey no 010");
});

test("reads a shell component's output fields from its arguments", async () => {
  const shellProperties =
    ", constructorArgs: [[node, a.js], [k, v]], configMethods: [{name: setNamedStream, args: [late, [t]]}]";
  const design = await importDesign(
    createFluxSource(shellProperties, SHUFFLE_STREAMS).replace(
      "className: A",
      "className: org.apache.storm.flux.wrappers.bolts.FluxShellBolt",
    ),
  );
  expect(
    resolveTopology(design)
      .components.get("a")
      .streams.map(({ name, fields }) => [name, fields.length]),
  ).toEqual([
    ["default", 2],
    ["late", 1],
  ]);
});

test("applies config that affects task ids and omits bolts that Flux omits", async () => {
  const config = `config:
  topology.workers: 2
  topology.acker.executors: 1
  topology.eventlogger.executors: null
  topology.tasks: 2
  topology.max.task.parallelism: 3
  topology.disable.loadaware.messaging: yes
  topology.metrics.consumer.register: [{class: M, parallelism.hint: 2}]`;
  const { design, notes } = await importText(
    createFluxSource(", numTasks: 8}\n  - {id: b, className: B", SHUFFLE_STREAMS, config),
  );
  expect([...computeAssignment(design).components.values()].map(({ id, taskCount }) => `${id} ${taskCount}`)).toEqual([
    "__acker 1",
    "__eventlogger 2",
    "__metrics_M 2",
    "a 3",
    "s 2",
  ]);
  expect(design.loadAwareShuffle).toBe(false);
  expect(summarizeNotes(notes)).toContainEqual({ code: "flux.omittedBolt", line: 5, id: "b" });
});

test.each([
  [
    createFluxSource("", SHUFFLE_STREAMS, "config:\n  topology.state.provider.config: ${redis}"),
    { code: "parsedTopology.stateKeySet", line: 8, key: "topology.state.provider.config" },
  ],
  [
    createFluxSource("", SHUFFLE_STREAMS).replace("className: A", "className: a.StatefulSum"),
    { code: "parsedTopology.statefulClassName", line: 4, id: "a" },
  ],
  [
    'b.setBolt("a", new A()); new Config().put(Config.TOPOLOGY_STATE_CHECKPOINT_INTERVAL, 9);',
    { code: "parsedTopology.stateKeySet", line: 1, key: "topology.state.checkpoint.interval.ms" },
  ],
])("warns that task ids may differ if a bolt may be stateful: %j", async (text, expectedNote) => {
  const { notes, placeholders } = await importText(text);
  expect(summarizeNotes(notes)[0]).toEqual({ ...expectedNote, spoutId: "$checkpointspout" });
  expect(placeholders).toEqual([]);
});

test("sets the initial ratio to 0 only on the back edge of a cycle", async () => {
  const design = await importDesign(
    createFluxSource("}\n  - {id: b", [
      ...SHUFFLE_STREAMS,
      "{from: b, to: a, grouping: {type: ALL}}",
      "{from: a, to: b, grouping: {type: ALL}}",
    ]),
  );
  expect(design.components.map(({ config }) => config.streams[0].ratio)).toEqual([undefined, undefined, 0]);
});

test.each([
  [false, "main", 1],
  [true, "base", 5],
])("merges an include with override %s", async (override, name, workers) => {
  const { design } = await importTopology([
    {
      name: "base.yaml",
      text: createFluxSource(
        "",
        SHUFFLE_STREAMS,
        "name: base\nconfig: {topology.workers: 5, topology.acker.executors: 0}",
      ),
    },
    {
      name: "main.yaml",
      text: `name: main\nconfig: {topology.workers: 1}\nincludes:\n  - {file: /conf/base.yaml, override: ${override}}`,
    },
  ]);
  expect(design).toMatchObject({ name, workers, ackers: 0, edges: [{ from: "s" }] });
});

test.each([
  [
    "name: x\ntopologySource:\n  className: a.B",
    createErrorPattern("flux.graphInTopologySource", { className: "a.B" }, 3),
  ],
  ["includes:\n  - file: other.yaml", createErrorPattern("flux.graphInMissingIncludes", { names: ["other.yaml"] })],
  ["name: x", createErrorPattern("flux.noGraph")],
  [
    "spouts: s",
    createErrorPattern("flux.unreadableGraph", {
      cause: createMessagePattern("flux.sectionNotList", { section: "spouts" }, 1),
    }),
  ],
  ["spouts: [{id: a}]\nbolts: [{id: a}]", createErrorPattern("flux.duplicateSpoutAndBoltId", { id: "a" }, 2)],
  ["spouts:\n  - id: a\n\tparallelism: 2", createErrorPattern("flux.invalidYaml", {}, 3)],
  ["spouts: &a [*a]", createErrorPattern("flux.undefinedAlias", { name: "a" }, 1)],
  [
    `x0: &x0 [1, 1]\n${Array.from({ length: 40 }, (_, index) => `x${index + 1}: &x${index + 1} [*x${index}, *x${index}]\n`).join("")}spouts: [{id: s, parallelism: *x40}]`,
    createErrorPattern("flux.aliasLimitExceeded"),
  ],
])("rejects %j", async (text, expectedError) => {
  await expect(importDesign(text)).rejects.toMatchObject(expectedError);
});
