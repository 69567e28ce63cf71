// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Flux placeholders
import { updateComponent, updateEdge } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { importTopology } from "../import";
import { createErrorPattern, createSourceWithSpout, importDesign } from "../import/testing";
import { exportFlux, exportJava, listFluxIncludes } from ".";

const toValues = (values) => new Map<string, string>(Object.entries(values));
const parseFlux = (design, values = {}) => parse(exportFlux(design, toValues(values)), { version: "1.1" });
const expectRefusal = (exportDesign, code, params = {}) =>
  expect((async () => exportDesign())()).rejects.toMatchObject(createErrorPattern(`export.${code}`, params));

const importJava = (body, members?) =>
  importDesign(
    createSourceWithSpout(
      `Config c = new Config(); ${body} StormSubmitter.submitTopology("t", c, b.createTopology());`,
      members,
    ),
  );
const createFlux = (boltLines = "", extraLines = "") =>
  `spouts:\n  - {id: s, className: S}\nbolts:\n  - id: a\n    className: A\n${boltLines.replace(/^/gm, "    ")}\nstreams:\n  - {from: s, to: a, grouping: {type: ALL}}\n${extraLines}`;

const OPEN_VALUES = `b.setBolt(Ids.SUM, new Sum(limits.max()), sizes.sum()).setNumTasks(sizes.tasks())
  .fieldsGrouping("s", S.PAID, new Fields(S.SHOP)); c.setNumWorkers(sizes.workers());`;

describe("Java to Java", () => {
  test.each([
    "b.setBolt(Ids.SUM, new Sum(limits.max()), sizes.sum())",
    ".setNumTasks(sizes.tasks())",
    '.fieldsGrouping("s", S.PAID, new Fields(S.SHOP))',
    "c.setNumWorkers(sizes.workers());",
  ])("keeps %s", async (fragment) => {
    expect(exportJava(await importJava(OPEN_VALUES)).source).toContain(fragment.replace(/^b\./, "builder."));
  });

  test.each([
    'c.put("id", 9007199254740993L);',
    'c.put("ratio", 3.0);',
    "c.registerSerialization(Order.class, OrderSerializer.class);",
    'c.put(Config.TOPOLOGY_WORKER_CHILDOPTS, "-Xmx" + heap());',
    'c.registerMetricsConsumer(Sink.class, Map.of("host", "h"), 2);',
    "c.putAll(Settings.load());",
    "Settings.apply(c);",
    "if (isProduction()) c.setNumWorkers(8); else c.setNumWorkers(2);",
    'System.setProperty("login", "jaas.conf");',
    'if (args.length == 1) c.put("path", args[0]); else System.exit(1);',
  ])("keeps the statement %s", async (statement) => {
    expect(exportJava(await importJava(statement)).source).toContain(statement);
  });

  test("replaces only the expressions whose values were changed", async () => {
    const design = updateEdge(updateComponent(await importJava(OPEN_VALUES), "SUM", { executors: 7 }), 0, {
      grouping: "all",
      fields: undefined,
    });
    const { source } = exportJava({ ...design, workers: 3 });
    expect(source).toMatch(
      /Sum\(limits.max\(\)\), 7\)\s+.setNumTasks\(sizes.tasks\(\)\)\s+.allGrouping\("s", S.PAID\);/,
    );
    expect(source.match(/setNumWorkers.*/g)).toEqual(["setNumWorkers(3);"]);
  });

  test("a setting that returns to its default is removed from the source's config", async () => {
    const design = await importJava("if (isSlow()) c.setMaxSpoutPending(9);");
    const { source } = exportJava({ ...design, maxSpoutPending: undefined });
    expect((await importDesign(source)).maxSpoutPending).toBeUndefined();
  });

  test("a variable that is assigned again keeps each value, and a deleted component's setup is left out", async () => {
    const design = await importJava(`int n = 2; b.setBolt("a", new A(), n); n = n * 3; b.setBolt("b", new A(), n);
      Store store = new Store(); store.setUrl("x"); b.setBolt("c", store);`);
    const { source } = exportJava({ ...design, components: design.components.slice(0, -1) });
    expect((await importDesign(source)).components.map(({ executors }) => executors)).toEqual([undefined, 2, 6]);
    expect(source).not.toContain("store");
  });

  test("a design of version 1 imports the class that its code names", () => {
    const components = [{ id: "s", type: "standInSpout", imported: { className: "shop.Feed", java: "new Feed(1)" } }];
    expect(exportJava({ components, edges: [], imported: { format: "java" } }).source).toContain("import shop.Feed;");
  });

  test("does not take the name of the class that it was imported from", async () => {
    const source = createSourceWithSpout('StormSubmitter.submitTopology("shop", c, b.createTopology());');
    expect(exportJava(await importDesign(source.replace("class T", "class ShopTopology"))).className).toBe(
      "ShopTopology2",
    );
  });
});

describe("Java to Flux", () => {
  test("asks for every value that the import guessed, and writes the answers", async () => {
    const design = await importJava(OPEN_VALUES);
    const values = {
      "Ids.SUM": "sum",
      "limits.max()": "2.0",
      "sizes.sum()": "3",
      "sizes.tasks()": "6",
      "S.PAID": "paid",
      "S.SHOP": "shop",
      "sizes.workers()": "2",
    };
    await expectRefusal(() => exportFlux(design), "valuesRequired", {
      count: 7,
      names: expect.arrayContaining(Object.keys(values)),
    });
    expect(parseFlux(design, values)).toMatchObject({
      config: { "topology.workers": 2 },
      bolts: [{ id: "sum", parallelism: 3, numTasks: 6 }],
      streams: [{ to: "sum", grouping: { streamId: "paid", args: ["shop"] } }],
    });
    expect(exportFlux(design, toValues(values))).toContain("constructorArgs: [2.0]");
  });

  test("keeps literals, registrations and worker options", async () => {
    const text = exportFlux(
      await importJava(`c.put("id", -9007199254740993L); c.put("ratio", 3.0); c.put("code", "08");
        c.registerSerialization(a.Order.class); c.registerSerialization(a.Item.class, a.Codec.class);
        c.put(Config.TOPOLOGY_WORKER_CHILDOPTS, "-Xmx2g"); c.registerMetricsConsumer(a.Sink.class, "prefix", 2);`),
    );
    expect(text).toContain('id: -9007199254740993\n  ratio: 3.0\n  code: "08"');
    expect(parse(text).config).toMatchObject({
      "topology.kryo.register": ["a.Order", { "a.Item": "a.Codec" }],
      "topology.worker.childopts": "-Xmx2g",
      "topology.metrics.consumer.register": [{ class: "a.Sink", "parallelism.hint": 2, argument: "prefix" }],
    });
  });

  test("writes setup as components, properties and config methods", async () => {
    const { components, bolts } = parseFlux(
      await importJava(`Pool pool = Pool.create(4); pool.retries = 2; A a = new A(pool, new Fields("k"));
        b.setBolt("a", a).allGrouping("s"); a.loadRules("r");`),
    );
    expect(components).toEqual([
      {
        id: "pool",
        className: "Pool",
        factory: "create",
        factoryArgs: [4],
        properties: [{ name: "retries", value: 2 }],
      },
      { id: "fields", className: "org.apache.storm.tuple.Fields", constructorArgs: [["k"]] },
    ]);
    expect(bolts[0]).toMatchObject({
      constructorArgs: [{ ref: "pool" }, { ref: "fields" }],
      configMethods: [{ name: "loadRules", args: ["r"] }],
    });
  });

  test.each([
    ['b.setBolt("a", (t, out) -> {});', "codeNotInFlux"],
    ['b.setBolt("a", new A(Options.builder().size(2).build()));', "codeNotInFlux"],
    ['A a = new A(); Tuning.apply(a); b.setBolt("a", a);', "codeNotInFlux"],
    ['A a = new A(); a.getRules().add("r"); b.setBolt("a", a);', "codeNotInFlux"],
    ['A a = new A(); if (args.length > 0) a.setFast(true); b.setBolt("a", a);', "codeNotInFlux"],
    ['b.setBolt("a", new A()).addConfiguration("k", 1);', "callNotInFlux"],
    ["c.putAll(Settings.load());", "configNotInFlux"],
    ["Settings.apply(c);", "configNotInFlux"],
    ["if (isProduction()) c.setNumWorkers(8);", "valuesRequired"],
    ['c.put("user", System.getenv("USER"));', "valuesRequired"],
    ['b.setBolt("a", new A(), Util.getInt(c, "n", 4));', "valuesRequired"],
  ])("refuses %s", async (body, code) => {
    const design = await importJava(body);
    await expectRefusal(() => exportFlux(design), code);
  });

  test("leaves out a call that follows the submission", async () => {
    const body = 'A a = new A(); b.setBolt("a", a); cluster.submitTopology("t", null, b.createTopology()); a.feed(1);';
    const design = await importDesign(createSourceWithSpout(body));
    for (const text of [exportFlux(design), exportJava(design).source]) expect(text).not.toContain("feed");
  });

  test("asks for the package of a class that a wildcard import hides", async () => {
    const design = await importDesign(`import lib.*;\n${createSourceWithSpout("")}`);
    expect(parseFlux(design, { "S.class": "lib.S" }).spouts[0].className).toBe("lib.S");
  });
});

describe("Flux to Java", () => {
  test("writes a property's value with the type that Flux gives it", async () => {
    const properties = toValues({ topic: "orders", port: "9092", hosts: "[a, b]" });
    const args = ['"${topic}"', "${port}", '"${port}"', "${hosts}", "9007199254740993", "1e3", "08", "010", "y", "2.0"];
    const design = await importDesign(createFlux(`constructorArgs:\n${args.map((arg) => `  - ${arg}`).join("\n")}`), {
      properties,
    });
    expect(exportJava(design).source).toContain(
      'constructObject(A.class, "orders", 9092, "9092", Arrays.asList("a", "b"), 9007199254740993L, 1000.0, "08", 8, "y", 2.0)',
    );
  });

  test("reads a secret or a count without a value at run time, and asks for a value of unknown type", async () => {
    const flux = createFlux("parallelism: ${n}\nconstructorArgs:\n  - ${db.password}\n  - ${size}");
    const design = await importDesign(flux, { properties: toValues({ "db.password": "hunter2" }) });
    await expectRefusal(() => exportJava(design), "valuesRequired", { names: ["size"] });
    expect(exportJava(design, toValues({ size: "5" })).source).toContain(
      'new A(getPlaceholder("db.password"), 5), Integer.parseInt(getPlaceholder("n")))',
    );
  });

  test("refuses a grouping whose type is a placeholder", async () => {
    const design = await importDesign(createFlux().replace("ALL", '"${type}"'));
    await expectRefusal(() => exportJava(design), "unknownGrouping");
  });
});

const EXPORTERS = [exportFlux, (design) => exportJava(design).source];

describe.each([
  ["Java", (count) => importJava(`b.setBolt("a", new A(), ${count}).allGrouping("s"); c.setNumWorkers(300);`)],
  ["Flux", (count) => importDesign(createFlux(`parallelism: ${count}`, "config: {topology.workers: 300}"))],
])("from %s to both formats", (_, importSource) => {
  test("a count above Tuplescope's limit is exported as written", async () => {
    const design = await importSource(5000);
    expect([design.components[1].executors, design.workers]).toEqual([1024, 256]);
    for (const exportDesign of EXPORTERS) {
      expect(
        exportDesign(design)
          .match(/\b(?:5000|1024|300|256)\b/g)
          .sort(),
      ).toEqual(["300", "5000"]);
    }
  });

  test("load awareness is turned off only if the design says so", async () => {
    const design = await importSource(2);
    for (const exportDesign of EXPORTERS) {
      expect(exportDesign(design)).not.toContain("loadaware");
      expect((await importDesign(exportDesign({ ...design, loadAwareShuffle: false }))).loadAwareShuffle).toBe(false);
    }
  });

  test("ticks and a pending limit that are set on imported classes are exported, and can be removed", async () => {
    const design = updateComponent(updateComponent(await importSource(2), "a", { tickSecs: 7 }), "s", {
      maxSpoutPending: 5,
    });
    for (const exportDesign of EXPORTERS) {
      const reimported = await importDesign(exportDesign(design));
      const [spout, bolt] = reimported.components;
      expect([spout.maxSpoutPending ?? reimported.maxSpoutPending, bolt.tickSecs]).toEqual([5, 7]);
      for (const exportAgain of EXPORTERS) {
        const text = exportAgain(updateComponent(reimported, "a", { tickSecs: undefined }));
        expect((await importDesign(text)).components[1].tickSecs).toBeUndefined();
      }
    }
  });

  test("Flux refuses ticks for one of several imported bolts", async () => {
    const design = await importSource(2);
    const components = [...design.components, { ...design.components[1], id: "b", tickSecs: 7 }];
    await expectRefusal(() => exportFlux({ ...design, components }), "settingNotInFlux", { id: "b" });
  });

  test("a grouping on a made-up field, and a queue size of 1, are refused", async () => {
    const design = await importSource(2);
    for (const exportDesign of EXPORTERS) {
      await expectRefusal(() => exportDesign(updateEdge(design, 0, { grouping: "fields" })), "unknownField");
      await expectRefusal(() => exportDesign({ ...design, queueSize: 1 }), "queueTooSmall");
    }
  });
});

test("a shell bolt gets ticks of its own in Flux", async () => {
  const design = await importDesign(createFlux().replace("className: A", "className: a.FluxShellBolt"));
  const { config, bolts } = parseFlux(updateComponent(design, "a", { tickSecs: 7 }));
  expect([config, bolts[0].configMethods]).toEqual([
    undefined,
    [{ name: "addComponentConfig", args: ["topology.tick.tuple.freq.secs", 7] }],
  ]);
});

test("a metrics consumer keeps its argument when its task count changes", async () => {
  const designs = [
    await importJava('c.registerMetricsConsumer(M.class, "prefix", 1);'),
    await importDesign(createFlux("", "config:\n  topology.metrics.consumer.register: [{class: M, argument: prefix}]")),
  ];
  for (const design of designs) {
    for (const exportDesign of EXPORTERS) {
      const text = exportDesign({ ...design, metricsConsumers: [{ className: "M", tasks: 3 }] });
      expect(parseFlux(await importDesign(text)).config["topology.metrics.consumer.register"]).toEqual([
        { class: "M", argument: "prefix", "parallelism.hint": 3 },
      ]);
    }
  }
});

test("lists the includes that the design holds", async () => {
  const { design } = await importTopology([
    { name: "main", text: createFlux("", "includes: [{file: /conf.yaml, resource: true}, {file: absent.yaml}]") },
    { name: "conf.yaml", text: "config: {a: 1}" },
  ]);
  expect(listFluxIncludes(design)).toEqual([{ name: "/conf.yaml", text: "config: {a: 1}", isResource: true }]);
});
