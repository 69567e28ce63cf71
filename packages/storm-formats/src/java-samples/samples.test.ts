import { runToCompletion } from "@tuplescope/engine";
import { createReport } from "@tuplescope/metrics";
import {
  findAssumptions,
  findProblems,
  findSampleTargets,
  formatSample,
  parseSample,
  resolveTopology,
  setSample,
  updateComponent,
} from "@tuplescope/topology";
import { expect, test } from "vitest";
import { exportJava } from "../export";
import { importDesign } from "../import/testing";

const WIRING = `builder.setSpout("s", new S());
builder.setBolt("sum", new Sum(), 3).fieldsGrouping("s", new Fields("key"));`;
const DECLARATION = 'public void declareOutputFields(OutputFieldsDeclarer d) { d.declare(new Fields("key", "num")); }';
const createSource = (members, body) =>
  `class S extends BaseRichSpout { ${members}\npublic void nextTuple() { ${body} }\n${DECLARATION} }\n${WIRING}`;
const runDesign = (design, id, maxTuples = 600) =>
  createReport(runToCompletion(design, { tupleLimit: { maxTuples, unboundedOnly: true } })).tasks.filter(
    ({ component }) => component === id,
  );
const getCounts = (design, id = "sum") => runDesign(design, id).map(({ executed }) => executed);
const getSample = (design) => design.components[0].config.streams[0].sample;

// A list of one int n hashes to 31 + n, so on 3 tasks 0 goes to index 1, and 1 to index 2.
test.each([
  ["int i = 0;", "collector.emit(new Values(i % 2, ++i)); Utils.sleep(100);", [0, 300, 300]],
  ["private static int i;", "if (i < 100) { this.collector.emit(new Values(i % 2, ++i), i); }", [0, 50, 50]],
  ["int i = 1;", "while (i <= 10) { int flag = i % 2; collector.emit(new Values(flag, i)); i++; }", [0, 5, 5]],
  [
    "",
    "int i = 0; while (true) { try { c.emit(new Values(i++ % 2, now())); } catch (Exception e) { i = 9; } }",
    [0, 300, 300],
  ],
  ["AtomicInteger n = new AtomicInteger();", "c.emit(new Values(n.getAndIncrement() % 2, n.get()));", [0, 300, 300]],
  ["Random r; public void open(Map c) { r = new Random(); }", "c.emit(new Values(r.nextInt(2), id()));", [0, 300, 300]],
  [
    "boolean done; int[] keys = {0, 0, 2};",
    "if (done) return; for (int k : keys) c.emit(new Values(k, 1)); done = true;",
    [1, 2, 0],
  ],
])("a spout with %s and %s emits its own keys", async (members, body, counts) => {
  const design = await importDesign(createSource(members, body));
  expect(getCounts(design)).toEqual(counts);
  expect(findAssumptions(resolveTopology(design)).components.size).toBe(0);
});

test("a nextTuple without its class or its counter's declaration belongs to the only spout", async () => {
  const snippet = `public void nextTuple() {\n collector.emit(new Values(i % 2, ++i));\n}\n${DECLARATION}\n${WIRING}`;
  expect(getCounts(await importDesign(snippet))).toEqual([0, 300, 300]);
});

test.each([
  ["int n;", "c.emit(new Values((char) ('a' + n++ % 2), 1));", ["a", "b"]],
  ["int n;", "c.emit(new Values(new Integer(n++ & 1), 1));", [0, 1]],
  ["int n;", "c.emit(new Values(Math.floorMod(--n, 3), 1));", [2, 1, 0]],
  ["int n;", 'c.emit(new Values("abc".substring(n++ % 2), 1));', ["abc", "bc"]],
  [
    'Queue<String> q = new LinkedList<>(List.of("a", "a"));',
    "if (!q.isEmpty()) c.emit(new Values(q.poll(), 1));",
    ["a", "a"],
  ],
])("with %s, %s emits %j", async (members, body, keys) => {
  expect(getSample(await importDesign(createSource(members, body))).rows.map(([key]) => key)).toEqual(keys);
});

test("each task of a spout emits the whole sequence, and data replaces it", async () => {
  const design = await importDesign(createSource("int i;", "if (i < 4) c.emit(new Values(i % 2, ++i));"));
  expect(getCounts(updateComponent(design, "s", { executors: 2 }))).toEqual([0, 4, 4]);
  const data = { columns: [{ name: "key", type: "int" }], rows: Array(7).fill([2]) };
  expect(getCounts(updateComponent(design, "s", { config: { ...design.components[0].config, ...data } }))).toEqual([
    7, 0, 0,
  ]);
});

test.each([
  ["long i = -1;", "i", "long"],
  ["int i = -1;", "i * 1L", "long"],
  ["long i = -1;", "(int) i", "int"],
  ["int i;", "i / 2.0", "double"],
  ["int i;", '"user" + i', "string"],
  ["float i = 1;", "i", undefined],
  ["int i = 2000000000;", "i * 2", undefined],
  ["", "readKey()", undefined],
])("with %s, the key %s has the type %s", async (members, key, type) => {
  const design = await importDesign(createSource(members, `c.emit(new Values(${key}, 1));`));
  expect(getSample(design).columns.find(({ name }) => name === "key")?.type).toBe(type);
  expect(findAssumptions(resolveTopology(design)).components.has("sum")).toBe(type === undefined);
});

test.each([
  'if (queue.isEmpty()) c.emit(new Values("a", 1)); else c.emit(new Values("b", 1));',
  "while ((line = reader.readLine()) != null) c.emit(new Values(line, 1));",
])("the keys stay synthetic for %s", async (body) => {
  expect(getSample(await importDesign(createSource("", body)))).toBeUndefined();
});

const createWordCount = (
  wordExpression,
) => `class S { int index; String[] lines = {"The storm is the storm", "see the ant"};
  void nextTuple() { c.emit(new Values(lines[index])); if (++index >= lines.length) index = 0; }
  void declareOutputFields(OutputFieldsDeclarer d) { d.declare(new Fields("line")); } }
class Cut { void execute(Tuple t, BasicOutputCollector c) { for (String w : t.getString(0).split("\\\\s+")) c.emit(new Values(${wordExpression})); }
  void declareOutputFields(OutputFieldsDeclarer d) { d.declare(new Fields("token")); } }
b.setSpout("s", new S()); b.setBolt("cut", new Cut()).shuffleGrouping("s");
b.setBolt("count", new Count(), 4).fieldsGrouping("cut", new Fields("token"));`;

test("a bolt that cuts literal sentences into words runs as a Split, and exports as its class", async () => {
  const design = await importDesign(createWordCount("w.toLowerCase()"));
  expect(getSample(design).rows).toEqual([["The storm is the storm"], ["see the ant"]]);
  // Storm's hash sends "the" and "storm" to index 0, "is" to index 1, and "see" and "ant" to index 2.
  expect(getCounts(design, "count")).toEqual([1500, 300, 600, 0]);
  expect(findProblems(resolveTopology(design))).toEqual([]);
  expect(exportJava(design).source).toContain('builder.setBolt("cut", new Cut(), 1)');
  expect((await importDesign(createWordCount('w + "!"'))).components[1].type).toBe("standInBolt");
});

test("typed rows give values to a key that the source does not show", async () => {
  const design = await importDesign(WIRING);
  const [target, ...otherTargets] = findSampleTargets(resolveTopology(design));
  expect([target, otherTargets]).toMatchObject([{ id: "s", fields: ["key"] }, []]);
  expect(getCounts(setSample(design, target, parseSample("0\n\n1\r\n1\n", target.fields)))).toEqual([0, 200, 400]);
});

test("typed values have the types of Java's literals, and are formatted as they are parsed", () => {
  const fields = ["a", "b", "c", "d", "e"];
  const sample = parseSample('1, 5L, "7", "x, \\"y\\"", 2.0\n-2\t9007199254740993\t007\tnull\t3', fields);
  expect(sample.columns.map(({ type }) => type)).toEqual(["int", "long", "string", "string", "double"]);
  expect(sample.rows).toEqual([
    [1, 5, "7", 'x, "y"', 2],
    [-2, "9007199254740993", "007", null, 3],
  ]);
  expect(parseSample(formatSample(sample), fields)).toEqual(sample);
  expect(() => parseSample("1, 2\n3", ["a", "b"])).toThrow("Row 2 has 1 value");
});
