import { expect, test } from "vitest";
import { createSourceWithSpout, importText, SPOUT_DECLARATION, summarizeDesign, summarizeNotes } from "./testing";

test.each([
  [
    "a multi-line call chain containing comments",
    createSourceWithSpout('b\n.setBolt("a", // 计数\n new A(), /* two */ 2)\n.shuffleGrouping("s");'),
    ["a 2", "s > a shuffle"],
  ],
  [
    "a bolt in a variable, without parallelism",
    createSourceWithSpout('IRichBolt it = new A(7); b.setBolt("a", it).allGrouping("s");'),
    ["a 1", "s > a all"],
  ],
  [
    "ids in constants and locals",
    createSourceWithSpout(
      'String id = PREFIX + "1"; b.setBolt(id, new A()).noneGrouping(Ids.S);',
      'static final String PREFIX = "a"; interface Ids { String S = "s"; }',
    ),
    ["a1 1", "s > a1 none"],
  ],
  [
    "a default from config",
    createSourceWithSpout(
      'int n = Util.getInt(conf, "n", N); b.setBolt("a", new A(), n * 2 + 1).globalGrouping("s");',
      "static final int N = 4;",
    ),
    ["a 9", "s > a global"],
    {
      code: "parsedTopology.assumedSetting",
      line: 3,
      setting: "executors",
      name: "a",
      expression: 'Util.getInt(conf, "n", N)',
      value: "9",
    },
  ],
  [
    "a default that a command-line argument may override",
    createSourceWithSpout('int n = 3; if (args.length > 0) n = Integer.parseInt(args[0]); b.setBolt("a", new A(), n);'),
    ["a 3"],
    { code: "parsedTopology.assumedSetting", value: "3" },
  ],
  [
    "an unknown parallelism",
    createSourceWithSpout('b.setBolt("a", new A(), options.threads());'),
    ["a 1"],
    { code: "parsedTopology.unknownSetting", setting: "executors", value: "options.threads()" },
  ],
  [
    "multiple named streams between two components",
    createSourceWithSpout(
      'b.setBolt("a", new A()).localOrShuffleGrouping("s", "x").fieldsGrouping("s", "y", new Fields("k", "l")).directGrouping("s", Utils.DEFAULT_STREAM_ID);',
    ),
    ["a 1", "s (x) > a localOrShuffle", "s (y) > a fields k l", "s > a direct"],
  ],
  [
    "a declarer in a variable",
    createSourceWithSpout('BoltDeclarer d = b.setBolt("a", new A(), 2); d.shuffleGrouping("s"); d.setNumTasks(6);'),
    ["a 2/6", "s > a shuffle"],
  ],
  [
    "the same id in both branches",
    createSourceWithSpout(
      'if (fast()) b.setBolt("a", new A(), 2).shuffleGrouping("s");\nelse b.setBolt("a", new B(), 5).allGrouping("s");',
    ),
    ["a 2", "s > a shuffle"],
    { code: "java.branchTaken", line: 3, condition: "(fast())", branchLine: 3 },
  ],
  [
    "a branch with a constant condition",
    createSourceWithSpout(
      'BoltDeclarer d = b.setBolt("a", new A()); if (LOCAL) d.localOrShuffleGrouping("s"); else d.allGrouping("s");',
      "static final boolean LOCAL = false;",
    ),
    ["a 1", "s > a all"],
  ],
  [
    "a switch statement",
    createSourceWithSpout(
      'BoltDeclarer d = b.setBolt("a", new A()); switch (MODE) { case "x": d.allGrouping("s"); break; default: d.noneGrouping("s"); }',
      'static final String MODE = "y";',
    ),
    ["a 1", "s > a none"],
  ],
  [
    "non-grouping calls in a declarer chain",
    createSourceWithSpout(
      'b.setBolt("a", new A()).setMemoryLoad(512).shuffleGrouping("s").addConfiguration("k", 1).setNumTasks(3);',
    ),
    ["a 1/3", "s > a shuffle"],
  ],
  [
    "constants from other files",
    createSourceWithSpout('b.setBolt(Names.Bolts.COUNT, new A()).fieldsGrouping("s", new Fields(Names.WORD));'),
    ["COUNT 1", "s > COUNT fields WORD"],
    { code: "java.unknownName", role: "bolt", symbol: "Names.Bolts.COUNT" },
  ],
  [
    "Fields in a variable",
    createSourceWithSpout(
      'Fields key = new Fields(Arrays.asList(K)); b.setBolt("a", new A()).partialKeyGrouping("s", key);',
      'static final String K = "k";',
    ),
    ["a 1", "s > a partialKey k"],
  ],
  [
    "source with commented-out declarations",
    createSourceWithSpout(
      '// b.setBolt("a", new A(), 9);\n/* b.setBolt("c", new C()); */ b.setBolt("a", new A("http://x"), 2);',
    ),
    ["a 2"],
  ],
  [
    "the builder as a parameter",
    'void wire(TopologyBuilder t) { t.setSpout("s", new S()); t.setBolt("a", new A()).shuffleGrouping("s"); }',
    ["a 1", "s > a shuffle"],
  ],
  [
    "a loop",
    createSourceWithSpout(
      'for (int i = 1; i <= 2; i++) b.setBolt("b" + i, new A(), i).shuffleGrouping(i == 1 ? "s" : "b" + (i - 1));',
    ),
    ["b1 1", "b2 2", "s > b1 shuffle", "b1 > b2 shuffle"],
  ],
  [
    "a loop with an unknown iteration count",
    createSourceWithSpout("for (String id : ids()) b.setBolt(id, new A());"),
    ["id 1"],
    { code: "java.unknownIterationCount", header: "for (String id : ids())" },
  ],
  [
    "numeric arguments nested in the bolt expression",
    createSourceWithSpout('b.setBolt("a", new Sum().withWindow(Count.of(30), Count.of(10)));'),
    ["a 1"],
  ],
  [
    "a self-loop",
    createSourceWithSpout('b.setBolt("a", new A()).shuffleGrouping("s").shuffleGrouping("a", "retry");'),
    ["a 1", "s > a shuffle", "a (retry) > a shuffle"],
    { code: "parsedTopology.cyclicStream", id: "a", stream: "retry" },
  ],
  [
    "class names as ids",
    createSourceWithSpout("b.setBolt(x ? Left.class.getSimpleName() : Right.class.getSimpleName(), new A());"),
    ["Left 1"],
    { code: "java.assumedName", expression: expect.stringMatching(/^x \?/), value: "Left" },
  ],
  [
    "an enum's constants",
    createSourceWithSpout(
      "b.setBolt(Id.SUM.name(), new A()); b.setBolt(Id.SUM.text(), new A());",
      'enum Id { SUM("sum"); final String t; Id(String t) { this.t = t; } String text() { return t; } }',
    ),
    ["SUM 1", "sum 1"],
  ],
  [
    "a helper method in the same file",
    createSourceWithSpout(
      'add(b, "a").shuffleGrouping("s");',
      "static BoltDeclarer add(TopologyBuilder t, String id) { return t.setBolt(id, new A(), 3); }",
    ),
    ["a 3", "s > a shuffle"],
  ],
  [
    "a helper method in another file",
    createSourceWithSpout('Wiring.add(b, "a").shuffleGrouping("s");'),
    [],
    { code: "java.externalMethod", line: 3, method: "add" },
  ],
  [
    "custom groupings",
    createSourceWithSpout(
      'b.setBolt("a", new A()).customGrouping("s", new ByHost()).customGrouping("s", "x", new PartialKeyGrouping(new Fields("k")));',
    ),
    ["a 1", "s > a custom", "s (x) > a partialKey k"],
    { code: "parsedTopology.customGrouping", className: "ByHost" },
  ],
  [
    "a single setBolt statement",
    'builder.setBolt("a", new A(), 2).fieldsGrouping("s", new Fields("k"));',
    ["a 2", "s > a fields k"],
    { code: "parsedTopology.undeclaredComponent", id: "s", kind: "spout" },
  ],
  [
    "a declaration embedded in prose",
    '例如 builder.setBolt("a", new A(), 2).globalGrouping("s") 表示全局分组',
    ["a 2", "s > a global"],
  ],

  [
    "a default in a catch block",
    createSourceWithSpout(
      'int n; try { n = Integer.parseInt(args[0]); } catch (Exception e) { n = 4; } b.setBolt("a", new A(), n);',
    ),
    ["a 4"],
    { code: "parsedTopology.assumedSetting", value: "4" },
  ],
  [
    "statements directly in a class body",
    `public class T {\n...\n${SPOUT_DECLARATION}\nb.setBolt("a", new A(...), 2).shuffleGrouping("s");`,
    ["a 2", "s > a shuffle"],
  ],
])("imports %s", async (_, source, expected, expectedNote) => {
  const { design, notes } = await importText(source);
  expect(summarizeDesign(design).sort()).toEqual(["s 1", ...expected].sort());
  if (expectedNote) expect(summarizeNotes(notes)).toContainEqual(expect.objectContaining(expectedNote));
});

test("imports an unterminated class without a note", async () => {
  const { design, notes } = await importText(
    `public class A {\n void execute() {\n ...\npublic class M { static int N = 2; void f() { ${SPOUT_DECLARATION} b.setBolt("a", new A(), N); } }`,
  );
  expect([summarizeDesign(design), notes]).toEqual([["s 1", "a 2"], []]);
});

test("reads all statements in order if no entry point reaches a declaration", async () => {
  const { design, notes } = await importText(
    'class T { void f() { g(); b.setSpout("s", new S()); } void g() { f(); } }',
  );
  expect(summarizeDesign(design)).toEqual(["s 1"]);
  expect(summarizeNotes(notes)).toEqual([{ code: "java.structureIgnored" }]);
});

test("a loop adds a repeated note once", async () => {
  const { notes } = await importText(
    createSourceWithSpout('for (int i = 0; i < 3; i++) { b.setBolt("b" + i, new A()); Hooks.add(b); }'),
  );
  expect(summarizeNotes(notes)).toEqual([{ code: "java.externalMethod", line: 3, method: "add" }]);
});
