// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Flux placeholders
import { findDefinition } from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import { insertBoltOnEdge, removeComponents, renameComponent, updateComponent, updateEdge } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { importTopology } from "../import";
import { parseProperties } from "../properties";
import { refreshDesign } from "../refresh";
import { createPatch, formatDiff } from ".";

/** Returns the changed lines of the patch for `edit` by path, and the changes that are left to the user. */
async function patchSources(texts, edit, propertiesText?) {
  const files = Object.entries(texts).map(([name, text]) => ({ name, text }));
  const options = { properties: parseProperties(propertiesText ?? "") };
  const { design } = await importTopology(files, options);
  const propertiesFile = propertiesText && { name: "prod.properties", text: propertiesText };
  const { edits, manualChanges } = await createPatch(await refreshDesign(edit(design), files, options), propertiesFile);
  const lines = Object.fromEntries(
    edits.map((edit) => [
      edit.file.name,
      formatDiff(edit)
        .text.split("\n")
        .slice(2)
        .filter((line) => /^[-+]/.test(line)),
    ]),
  );
  return manualChanges.length > 0 ? { ...lines, manual: manualChanges.map((change) => formatMessage(change)) } : lines;
}

const set = (id, patch) => (design) => updateComponent(design, id, patch);
const setEdge = (index, patch) => (design) => updateEdge(design, index, patch);
const setBoth = (first, second) => (design) => second(first(design));
const manual = (...fragments) => ({ manual: fragments.map((fragment) => expect.stringContaining(fragment)) });

describe("Flux", () => {
  const MAIN = `name: crawl
includes:
  - file: graph.yaml
spouts:
  - id: urls
    className: Urls
    parallelism: 2 # two is enough
streams:
  - from: urls
    to: fetch
    grouping:
      type: FIELDS
      args: ["\${key}"]
`;
  const GRAPH = `config:
  topology.workers: 2
bolts:
  - id: fetch
    className: Fetch
    parallelism: \${fetch.threads}
  - id: parse
    className: Parse
    parallelism: \${threads}
    numTasks: &tasks 8
  - id: index
    className: Index
    constructorArgs: [*tasks]
    parallelism: \${threads}
streams:
  - {from: fetch, to: parse, grouping: {type: SHUFFLE}}
  - {from: parse, to: index, grouping: {type: SHUFFLE}}
`;
  const PROPERTIES = "# sizes\r\nfetch.threads = 4\r\nthreads:3\r\nkey=host";
  const patchFlux = (edit, properties = PROPERTIES) =>
    patchSources({ "main.yaml": MAIN, "graph.yaml": GRAPH }, edit, properties);

  test.each([
    ["nothing for a cost", set("fetch", { costMs: 9 }), {}],
    [
      "the main file",
      set("urls", { executors: 5 }),
      { "main.yaml": ["-    parallelism: 2 # two is enough", "+    parallelism: 5 # two is enough"] },
    ],
    ["an include's component", set("fetch", { tasks: 7 }), { "graph.yaml": ["+    numTasks: 7"] }],
    [
      "an include's config",
      (design) => ({ ...design, workers: undefined }),
      { "graph.yaml": ["-  topology.workers: 2", "+  topology.workers: 1"] },
    ],
    [
      "an include's stream",
      setEdge(1, { grouping: "all" }),
      {
        "graph.yaml": [
          "-  - {from: fetch, to: parse, grouping: {type: SHUFFLE}}",
          "+  - {from: fetch, to: parse, grouping: {type: ALL}}",
        ],
      },
    ],
    [
      "a property",
      set("fetch", { executors: 7 }),
      { "prod.properties": ["-fetch.threads = 4\r", "+fetch.threads = 7\r"] },
    ],
    [
      "a property that names a field",
      setEdge(0, { fields: ["domain"] }),
      { "prod.properties": ["-key=host", "+key=domain"] },
    ],
    [
      "a property that two changes share",
      setBoth(set("parse", { executors: 6 }), set("index", { executors: 6 })),
      { "prod.properties": ["-threads:3\r", "+threads:6\r"] },
    ],
    [
      "no property that another bolt uses",
      set("parse", { executors: 6 }),
      manual('parallelism of "parse" to 6. The source uses one value'),
    ],
    [
      "no anchor that an argument uses",
      set("parse", { tasks: 9 }),
      manual('task count of "parse" to 9. The source uses one value'),
    ],
    [
      "no built-in",
      (design) => insertBoltOnEdge(design, 1, findDefinition("script")),
      manual(
        'Add the component "script"',
        "Remove the edge fetch → parse",
        "Add the edge script → parse",
        "Add the edge fetch → script",
      ),
    ],
  ])("a patch changes %s", async (_, edit, expected) => {
    expect(await patchFlux(edit)).toEqual(expected);
  });

  test("a rename and a removal reach each file, beside a change that is left to the user", async () => {
    const edit = (design) =>
      renameComponent(removeComponents(set("parse", { tasks: 9 })(design), ["index"]), "fetch", "get");
    const patch = await patchFlux(edit);
    expect(patch["main.yaml"]).toEqual(["-    to: fetch", "+    to: get"]);
    expect(patch["graph.yaml"]).toEqual(expect.arrayContaining(["+  - id: get", "-  - id: index"]));
    expect(patch).toMatchObject(manual('task count of "parse"'));
  });

  test("a diff names an include as the main file does", async () => {
    const texts = { "main.yaml": MAIN.replace("graph.yaml", "conf/graph.yaml"), "graph.yaml": GRAPH };
    expect(await patchSources(texts, set("fetch", { tasks: 7 }))).toEqual({ "conf/graph.yaml": ["+    numTasks: 7"] });
  });

  test("a placeholder without a properties file is left to the user", async () => {
    expect(await patchFlux(set("fetch", { executors: 7 }), "")).toEqual(manual("comes from fetch.threads"));
  });
});

describe("Java", () => {
  const MAIN = `import org.apache.storm.tuple.Fields;
class Crawl {
  static final int SHARED = 3, BATCH = 5;
  public static void main(String[] args) {
    TopologyBuilder b = new TopologyBuilder(); // wiring
    b.setSpout("urls", new Urls());
    b.setBolt("fetch", new Fetch(), Sizes.FETCH).setNumTasks(8)
        .fieldsGrouping("urls", new Fields(Sizes.KEY));
    b.setBolt("parse", new Parse(), SHARED).shuffleGrouping("fetch");
    b.setBolt("index", new Index(), SHARED).setNumTasks(SHARED * 2).noneGrouping("parse", "docs");
    b.setBolt("store", new Store(BATCH), BATCH).setNumTasks(Integer.parseInt(props.getProperty("stores", "6"))).allGrouping("index");
    Config conf = new Config();
    conf.setNumWorkers(2);
    StormSubmitter.submitTopology("crawl", conf, b.createTopology());
  }
}`.replaceAll("\n", "\r\n");
  const SIZES = 'class Sizes {\n  static final int FETCH = 4; /* hosts */\n  static final String KEY = "host";\n}\n';
  const patchJava = (edit, properties?) => patchSources({ "Crawl.java": MAIN, "Sizes.java": SIZES }, edit, properties);
  const replaceInMain = (before, after) => {
    const line = MAIN.split("\n").find((candidate) => candidate.includes(before));
    return { "Crawl.java": [`-${line}`, `+${line.replace(before, after)}`] };
  };

  test.each([
    ["a literal", set("fetch", { tasks: 12 }), replaceInMain("setNumTasks(8)", "setNumTasks(12)")],
    [
      "a constant in another file",
      set("fetch", { executors: 7 }),
      { "Sizes.java": ["-  static final int FETCH = 4; /* hosts */", "+  static final int FETCH = 7; /* hosts */"] },
    ],
    ["a hint that is absent", set("urls", { executors: 2 }), replaceInMain("new Urls())", "new Urls(), 2)")],
    [
      "a task count that is absent",
      set("parse", { tasks: 9 }),
      replaceInMain("Parse(), SHARED)", "Parse(), SHARED).setNumTasks(9)"),
    ],
    ["a task count that is removed", set("fetch", { tasks: undefined }), replaceInMain(".setNumTasks(8)", "")],
    ["config", (design) => ({ ...design, workers: 4 }), replaceInMain("Workers(2)", "Workers(4)")],
    ["the name", (design) => ({ ...design, name: "crawl-2" }), replaceInMain('"crawl"', '"crawl-2"')],
    [
      "a grouping, and not its key",
      setEdge(0, { grouping: "partialKey" }),
      replaceInMain("fieldsGrouping", "partialKeyGrouping"),
    ],
    [
      "a grouping that loses its key",
      setEdge(0, { grouping: "shuffle" }),
      replaceInMain('fieldsGrouping("urls", new Fields(Sizes.KEY))', 'shuffleGrouping("urls")'),
    ],
    [
      "a grouping that gains a key",
      setEdge(2, { grouping: "fields", fields: ["host"] }),
      replaceInMain('noneGrouping("parse", "docs")', 'fieldsGrouping("parse", "docs", new Fields(Sizes.KEY))'),
    ],
    ["no constant that another bolt uses", set("parse", { executors: 6 }), manual("uses one value")],
    ["no constant that an argument uses", set("store", { executors: 6 }), manual("uses one value")],
    ["no computed value", set("index", { tasks: 7 }), manual("no literal or constant")],
    ["no default of a property", set("store", { tasks: 7 }), manual("comes from stores")],
    ["no config that is absent", (design) => ({ ...design, ackers: 0 }), manual("Set topology.acker.executors to 0")],
    [
      "no wiring",
      (design) => removeComponents(design, ["store"]),
      manual('Remove the component "store"', "Remove the edge"),
    ],
  ])("a patch changes %s", async (_, edit, expected) => {
    expect(await patchJava(edit)).toEqual(expected);
  });

  test("a patch changes the property that gave a value", async () => {
    expect(await patchJava(set("store", { tasks: 7 }), "stores=10\n")).toEqual({
      "prod.properties": ["-stores=10", "+stores=7"],
    });
  });
});
