import { computeAssignment, resolveTopology, updateComponent } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { exportFlux, exportJava } from "../export";
import { importTopology } from ".";
import {
  createErrorPattern,
  createMessagePattern,
  createSourceWithSpout,
  importDesign,
  importText,
  SPOUT_DECLARATION,
  summarizeDesign,
  summarizeNotes,
  wrapInMain,
} from "./testing";

const getStreamFields = (design, id) =>
  resolveTopology(design)
    .components.get(id)
    .streams.map(({ name, fields }) => [name, ...fields.map((field) => field.name)]);

test("imports the string arguments after a lambda as its output fields", async () => {
  const design = await importDesign(
    createSourceWithSpout(
      'b.setBolt("a", (t, out) -> { int x = 1; out.emit(f(x)); }, 3, "k", "v").shuffleGrouping("s");',
    ),
  );
  expect([summarizeDesign(design)[1], getStreamFields(design, "a")]).toEqual(["a 3", [["default", "k", "v"]]]);
  expect(exportJava(design).source).toContain('out.emit(f(x)); }, 3, "k", "v")');
});

test("resolves fields, tick intervals and constants across files, constructors and base classes", async () => {
  const files = {
    "Main.java": createSourceWithSpout('b.setBolt(Count.ID, new Count("hits")).shuffleGrouping("s");'),
    "Count.java": `package app; class Count extends Base { static final String ID = "count"; Count(String n) { super(n); }
      public Map getComponentConfiguration() { Config c = new Config(); c.put(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 5); return c; } }`,
    "Base.java": `package app; class Base { String name; Base(String name) { this.name = name; }
      public void declareOutputFields(OutputFieldsDeclarer d) { d.declareStream("out", true, new Fields("key", name)); } }`,
  };
  const { design } = await importTopology(Object.entries(files).map(([name, text]) => ({ name, text })));
  expect(getStreamFields(design, "count")).toEqual([["out", "key", "hits"]]);
  expect(design.components[1]).toMatchObject({ tickSecs: 5, imported: { className: "app.Count", args: ["hits"] } });
});

test("takes the worker count from the cluster branch and assigns task ids to system components", async () => {
  const design = await importDesign(
    createSourceWithSpout(
      `b.setBolt("a", new Keeper(), 8).shuffleGrouping("s"); Config conf = new Config();
      conf.setNumAckers(3); conf.setNumEventLoggers(1); conf.put(Config.TOPOLOGY_MAX_TASK_PARALLELISM, 4);
      conf.registerMetricsConsumer(LoggingMetricsConsumer.class, 2);
      if (args.length == 0) { conf.setMaxTaskParallelism(1); cluster.submitTopology("local", conf, b.createTopology()); }
      else { conf.setNumWorkers(2); StormSubmitter.submitTopology("real", conf, b.createTopology()); }`,
      "static class Keeper extends BaseStatefulBolt<State> {}",
    ),
  );
  expect(design).toMatchObject({ name: "real", workers: 2 });
  expect(design.loadAwareShuffle).toBeUndefined();
  expect([...computeAssignment(design).components.values()].map(({ id, firstTask }) => `${id} ${firstTask}`)).toEqual([
    "$checkpointspout 1",
    "__acker 2",
    "__eventlogger 5",
    "__metrics_LoggingMetricsConsumer 6",
    "a 8",
    "s 12",
  ]);
  expect(exportJava(design).source).not.toContain("checkpointspout");
});

test("imports several topologies from one source and treats a redeclared bolt as a new version", async () => {
  const text = `${SPOUT_DECLARATION} conf.setNumWorkers(2);\nNow try it with more tasks:\n${SPOUT_DECLARATION}\nb.setBolt("a", new A()).shuffleGrouping("s");\nb.setBolt("a", new A(), 4).allGrouping("s");`;
  const { topologies, design } = await importTopology([{ name: "paste", text }]);
  expect([topologies.map(({ line }) => line), summarizeDesign(design), design.workers]).toEqual([
    [1, 3, 5],
    ["s 1"],
    2,
  ]);
  expect(summarizeDesign(await importDesign(text, { topology: 3 }))).toEqual(["s 1", "a 4", "s > a all"]);
  await expect(importDesign(text, { topology: 4 })).rejects.toMatchObject(
    createErrorPattern("import.topologyOutOfRange", { number: 4, count: 3 }),
  );
});

test("export preserves class names and constructor arguments", async () => {
  const design = await importDesign(
    `package shop;\nimport backtype.storm.testing.TestWordSpout;\n${wrapInMain(
      `TopologyBuilder b = new TopologyBuilder(); b.setSpout("s", new TestWordSpout(true)); int size = 30; Sum sum = new Sum(size).withName("x");
    b.setBolt("a", sum).setMemoryLoad(size).shuffleGrouping("s"); Config c = new Config(); c.put("my.key", "v");`,
    )}`,
  );
  const { source } = exportJava(design);
  for (const expectedFragment of [
    "import org.apache.storm.testing.TestWordSpout;",
    "package shop;",
    'int size = 30;\n        Sum sum = new Sum(size).withName("x");',
    ".setMemoryLoad(size)",
    'c.put("my.key", "v");',
  ]) {
    expect(source).toContain(expectedFragment);
  }
  expect(exportFlux(design)).toContain(
    "className: org.apache.storm.testing.TestWordSpout\n    constructorArgs: [true]",
  );
  expect(parse(exportFlux(design)).bolts[0]).toEqual({
    id: "a",
    className: "shop.Sum",
    constructorArgs: [30],
    configMethods: [{ name: "withName", args: ["x"] }],
    onHeapMemoryLoad: 30,
    parallelism: 1,
  });
});

test("export preserves the tick interval, an edited task count, the package and a worker hook", async () => {
  const design = await importDesign(
    `package shop;\nimport org.apache.storm.*;\n${createSourceWithSpout(
      `b.setBolt("a", new A()).addConfiguration(Config.TOPOLOGY_TASKS, 4).shuffleGrouping("s");
      b.addWorkerHook(new Warmup()); new Config().put(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 5);`,
    )}`,
  );
  const editedDesign = updateComponent(design, "a", { tasks: 8 });
  const { source } = exportJava(editedDesign);
  expect(source).toMatch(/Config.TOPOLOGY_TASKS, 4\)\s+.setNumTasks\(8\)/);
  expect(source).toContain("package shop;");
  for (const text of [source, exportFlux(editedDesign)])
    expect((await importDesign(text)).components[1].tickSecs).toBe(5);
  expect(source).toContain("builder.addWorkerHook(new Warmup());");
  expect(parse(exportFlux(editedDesign)).workerHooks).toEqual([{ id: "hook-1", className: "shop.Warmup" }]);
});

test("notes contain no config values and no arguments of unread calls", async () => {
  const { design, notes } = await importText(
    createSourceWithSpout(`Config c = new Config(); c.put(Keys.PASSWORD, "hunter2"); c.setToken("hunter2");
      c.put("topology.metrics.consumer.register", List.of(Map.of("argument", "hunter2")));
      Sinks.addJdbc(b, "hunter2");`),
  );
  expect(notes).toHaveLength(4);
  expect(summarizeNotes(notes)).toContainEqual({ code: "java.opaqueConfig", line: 3, call: "put(Keys.PASSWORD, …)" });
  expect(JSON.stringify([notes, design.imported.notes])).not.toContain("hunter2");
});

test.each([
  ["", createErrorPattern("import.emptySource")],
  ['{"components": [], "edges": []}', createErrorPattern("import.alreadyDesign")],
  ["class A { void f() {} }", createErrorPattern("java.noGraph")],
  ['TridentTopology t = new TridentTopology(); t.newStream("s", spout);', createErrorPattern("java.usesTrident")],
  [
    wrapInMain('TopologyBuilder b = new TopologyBuilder(); declareBolt(b, "a");'),
    createErrorPattern("java.unreadableGraph", {
      cause: createMessagePattern("java.externalMethod", { method: "declareBolt" }, 3),
    }),
  ],
  [
    wrapInMain(`${SPOUT_DECLARATION} for (int i = 0; i < 5000; i++) for (int j = 0; j < 5000; j++) list.add(j);`),
    createErrorPattern("java.stepLimitExceeded"),
  ],
])("rejects %j with a specific error", async (source, expectedError) => {
  await expect(importDesign(source)).rejects.toMatchObject(expectedError);
});
