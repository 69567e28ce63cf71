// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Flux placeholders
import { runToCompletion } from "@tuplescope/engine";
import { createReport } from "@tuplescope/metrics";
import { findProblems, resolveTopology, updateComponent } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { exportFlux, exportJava } from "../export";
import { decodeProperties, parseProperties } from "../properties";
import { detectSourceFormat } from "../source-format";
import { importTopology } from ".";
import {
  createErrorPattern,
  createSourceWithSpout,
  importDesign,
  importText,
  summarizeDesign,
  summarizeNotes,
} from "./testing";

const toProperties = (values) => ({ properties: new Map<string, string>(Object.entries(values)) });
const createFlux = (spout, bolt, grouping = "{type: ALL}", extraLines = "") =>
  `spouts:\n  - ${spout}\nbolts:\n  - ${bolt}\nstreams:\n  - from: s\n    to: a\n    grouping: ${grouping}\n${extraLines}`;
const [SPOUT, BOLT] = ["{id: s, className: S}", "{id: a, className: A}"];

describe("a windowed bolt", () => {
  test("emits once for each slide, and nothing on its late stream", async () => {
    const { design, notes } = await importText(
      createSourceWithSpout(`b.setBolt("a", new A().withWindow(Count.of(9), new Count(3)).withLateTupleStream("late")).allGrouping("s");
        Sum sum = new Sum(); sum.withTumblingWindow(BaseWindowedBolt.Count.of(5)); b.setBolt("b", sum).allGrouping("a");
        b.setBolt("c", new C()).allGrouping("b"); b.setBolt("d", new D()).allGrouping("a", "late");`),
    );
    const config = { ...design.components[0].config, count: 300 };
    const { tasks } = createReport(await runToCompletion(updateComponent(design, "s", { config })));
    const getExecutedCount = (id) => tasks.find(({ component }) => component === id).executed;
    expect(["a", "b", "c", "d"].map(getExecutedCount)).toEqual([300, 100, 20, 0]);
    expect(summarizeNotes(notes)).toMatchObject(
      [3, 5].map((slide) => ({ code: "parsedTopology.windowedBolt", slide })),
    );
  });

  test.each([
    ["withWindow(Count.of(8))", { length: { count: 8 }, slide: { count: 1 } }],
    [
      "withWindow(Duration.minutes(1), new Duration(5, TimeUnit.SECONDS))",
      { length: { ms: 60_000 }, slide: { ms: 5000 } },
    ],
    ["withTumblingWindow(Duration.of(250))", { length: { ms: 250 }, slide: { ms: 250 } }],
  ])("has the window of %s, also through both exports", async (call, window) => {
    const design = await importDesign(createSourceWithSpout(`b.setBolt("a", new A().${call}).allGrouping("s");`));
    for (const { components } of [
      design,
      await importDesign(exportFlux(design)),
      await importDesign(exportJava(design).source),
    ])
      expect(components[1].config.window).toEqual(window);
  });

  test.each([
    ["its constructor", "A() { withTumblingWindow(Count.of(6)); }", ""],
    [
      "the config",
      "",
      "conf.put(Config.TOPOLOGY_BOLTS_WINDOW_LENGTH_COUNT, 6); conf.put(Config.TOPOLOGY_BOLTS_SLIDING_INTERVAL_COUNT, 6);",
    ],
  ])("has the window that %s sets", async (_, members, statements) => {
    const source = createSourceWithSpout(
      `b.setBolt("a", new A()); ${statements}`,
      `static class A extends BaseWindowedBolt { ${members} }`,
    );
    expect((await importDesign(source)).components[1].config.window).toEqual({
      length: { count: 6 },
      slide: { count: 6 },
    });
  });

  test("whose slide is not known gets a note, and takes a given value", async () => {
    const source = createSourceWithSpout('b.setBolt("a", new A().withTumblingWindow(Count.of(options.size())));');
    const { notes, placeholders } = await importText(source);
    expect([summarizeNotes(notes)[0].code, placeholders]).toEqual(["parsedTopology.unknownWindow", ["options.size()"]]);
    expect(
      (await importDesign(source, toProperties({ "options.size()": "6" }))).components[1].config.window.slide,
    ).toEqual({ count: 6 });
  });
});

describe("a spout", () => {
  const createSpoutClass = (emitArguments) =>
    `new S()); class S { void nextTuple() { out.emit(${emitArguments}); } } f(1`;

  test.each([
    ["new KafkaSpout<>(config)", true],
    ["new KafkaSpout<>(KafkaSpoutConfig.builder().setProcessingGuarantee(AT_MOST_ONCE).build())", false],
    ["new S()).setMaxSpoutPending(5", true],
    ["new S()", undefined],
    [createSpoutClass("new Values(1), id"), true],
    [createSpoutClass('"words", tuple'), undefined],
  ])("declared with %s has messageIds %s", async (code, messageIds) => {
    expect((await importDesign(`b.setSpout("s", ${code});`)).components[0].messageIds).toBe(messageIds);
  });

  test("of Kafka in Flux tracks and replays its tuples", async () => {
    const design = await importDesign(createFlux("{id: s, className: org.apache.storm.kafka.spout.KafkaSpout}", BOLT));
    expect(design.components[0]).toMatchObject({ messageIds: true, replay: true });
  });
});

test("a subscription to Storm's ticks is an input, which both exports keep", async () => {
  const design = await importDesign(
    createSourceWithSpout(
      'b.setBolt("a", new A()).allGrouping(Constants.SYSTEM_COMPONENT_ID, Constants.SYSTEM_TICK_STREAM_ID);',
    ),
  );
  expect(findProblems(resolveTopology(design)).filter(({ component }) => component === "a")).toEqual([]);
  for (const text of [exportFlux(design), exportJava(design).source])
    expect((await importDesign(text)).components[1].imported.systemInputs).toEqual([
      { stream: "__tick", grouping: "all" },
    ]);
});

describe("Java", () => {
  test.each([
    ["a record's component", 'b.setBolt("a", new A(), new Size(3).count());', "record Size(int count) {}", ["a 3"]],
    [
      "a switch expression",
      'b.setBolt("a", new A(), switch (Mode.BIG) { case SMALL -> 2; case BIG -> { yield 7; } });',
      "enum Mode { SMALL, BIG }",
      ["a 7"],
    ],
    [
      "a switch that falls through",
      'int n = 1; switch (1) { case 1: n++; case 2: n++; break; default: n = 9; } b.setBolt("a", new A(), n);',
      "",
      ["a 3"],
    ],
    [
      "forEach on a list",
      'List.of("x", "y").forEach(id -> b.setBolt("to-%s".formatted(id), new A()));',
      "",
      ["to-x 1", "to-y 1"],
    ],
    [
      "forEach on a map",
      'Map.of("x", 2, "y", 3).forEach((id, n) -> { b.setBolt(id, new A(), n); });',
      "",
      ["x 2", "y 3"],
    ],
    ["a range", 'IntStream.rangeClosed(1, 2).forEach(i -> b.setBolt("b" + i, new A()));', "", ["b1 1", "b2 1"]],
    [
      "an enum's values",
      "for (Id id : Id.values()) b.setBolt(id.name(), new A());",
      "enum Id { X, Y }",
      ["X 1", "Y 1"],
    ],
    ["a static initializer", 'b.setBolt("a", new A(), N);', "static final int N; static { N = 4; }", ["a 4"]],
  ])("reads %s, and so does an import of its export", async (_, body, members, expected) => {
    const source = createSourceWithSpout(body, members);
    const { design, notes } = await importText(source);
    expect([summarizeDesign(design), notes]).toEqual([["s 1", ...expected], []]);
    const typeDeclarations = members.startsWith("static") ? "" : `class T { ${members} }`;
    expect(summarizeDesign(await importDesign(exportJava(design).source + typeDeclarations))).toEqual([
      "s 1",
      ...expected,
    ]);
  });

  test.each([
    ['b.setBolt("a", new A(), options.threads());', "options.threads()", "4", "a 4"],
    ['b.setBolt("a", new A(), 2 * Integer.parseInt(props.getProperty("a.threads", "1")));', "a.threads", "4", "a 8"],
    ['b.setBolt("a", new A(), Integer.parseInt(System.getenv("N")));', "ENV-N", "4", "a 4"],
    ['int n = 3; if (args.length > 0) n = Integer.parseInt(args[0]); b.setBolt("a", new A(), n);', "n", "4", "a 4"],
    ["b.setBolt(Ids.SUM, new A());", "Ids.SUM", "sum", "sum 1"],
    ['if (isFast()) b.setBolt("a", new A()); else b.setBolt("b", new B());', "isFast()", "false", "b 1"],
    ['for (int i = 0; i < shards(); i++) b.setBolt("b" + i, new A());', "shards()", "1", "b0 1"],
  ])("in %s takes a value for %s", async (body, name, value, expected) => {
    const source = createSourceWithSpout(body);
    expect((await importText(source)).missingValues).toHaveLength(1);
    const { design, notes, missingValues } = await importText(source, toProperties({ [name]: value }));
    expect([summarizeDesign(design), notes, missingValues]).toEqual([["s 1", expected], [], []]);
    expect(() => exportFlux(design)).not.toThrow();
  });

  test.each([
    ["Kotlin", 'val builder = TopologyBuilder()\nbuilder.setBolt("a", A(), 2).fieldsGrouping("s", Fields("k"))'],
    ["Scala", 'val builder = new TopologyBuilder\nbuilder.setSpout("s", new S, 2)'],
    ["Groovy", "def builder = new TopologyBuilder()\nbuilder.setSpout('s', new S())"],
  ])("is told from %s, which is refused by name", async (language, source) => {
    await expect(importDesign(source)).rejects.toMatchObject(
      createErrorPattern("import.unsupportedLanguage", { language }),
    );
  });
});

describe("Flux placeholders", () => {
  const properties = toProperties({ x: "p", y: "q", n: "4" });

  test("only a line's last one is substituted, with a note for the others", async () => {
    const { design, notes } = await importText(
      createFlux(SPOUT, BOLT, '\n      type: FIELDS\n      args: ["${x}", "${y}"]'),
      properties,
    );
    expect(design.edges[0].fields).toEqual(["${x}", "q"]);
    expect(summarizeNotes(notes)).toContainEqual({ code: "flux.skippedPlaceholder", line: 10, placeholder: "${x}" });
  });

  test("one that a closing brace follows gets a note that Flux fails", async () => {
    const { notes } = await importText(createFlux(SPOUT, "{id: a, className: A, parallelism: ${n}}"), properties);
    expect(summarizeNotes(notes)).toEqual([{ code: "flux.fatalPlaceholder", line: 4, placeholder: "${n}" }]);
  });

  test("Maven's @property@ is read, with or without a value", async () => {
    const text = createFlux(
      SPOUT,
      "{id: a, className: A, parallelism: @n@}",
      undefined,
      "config:\n  build: @project.version@\n  mail: a@b.c",
    );
    expect(summarizeDesign(await importDesign(text, properties))).toContain("a 4");
    expect(exportFlux(await importDesign(text))).toBe(text);
  });

  test("a properties file is ISO-8859-1, with a note if it looks like UTF-8", async () => {
    const text = createFlux(SPOUT, BOLT, "\n      type: ALL\n      streamId: ${x}");
    const importBytes = (encoding) =>
      importText(text, { properties: parseProperties(decodeProperties(Buffer.from("x=Köln", encoding))) });
    const [latin1, utf8] = [await importBytes("latin1"), await importBytes("utf8")];
    expect([latin1.design.edges[0].stream, latin1.notes, utf8.design.edges[0].stream]).toEqual(["Köln", [], "KÃ¶ln"]);
    expect(summarizeNotes(utf8.notes)).toMatchObject([{ code: "import.misdecodedProperty", name: "x" }]);
  });
});

test("two unrelated Flux files are two topologies to choose from", async () => {
  const files = [
    { name: "a.yaml", text: createFlux(SPOUT, BOLT) },
    { name: "b.yaml", text: "spouts: [{id: other, className: S}]" },
  ];
  expect((await importTopology(files)).topologies).toMatchObject([
    { file: "a.yaml", components: 2 },
    { file: "b.yaml", components: 1 },
  ]);
  expect(summarizeDesign((await importTopology(files, { topology: 2 })).design)).toEqual(["other 1"]);
});

test.each([
  "started\nname: web-1\nconfig: loaded",
  "streams: 4\nbolts: idle",
  '{"level": "info", "streams": [1, 2]}',
  "\tat org.apache.storm.topology.TopologyBuilder.setBolt(TopologyBuilder.java:210)",
])("the log %j is not taken for a topology", (text) => {
  expect(detectSourceFormat(text)).toBeUndefined();
});
