// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the test input contains Flux placeholder syntax
import { readdirSync, readFileSync } from "node:fs";
import { GROUPING_NAMES, GROUPINGS } from "@tuplescope/components";
import { InputError } from "@tuplescope/core";
import { stripImportMetadata, updateComponent } from "@tuplescope/topology";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { exportFlux, exportJava } from "../export";
import orders from "./fixtures/orders.flux?raw";
import { importDesign, summarizeDesign, wrapInMain } from "./testing";

const EDGE_CASE_STRINGS = [
  '"',
  "'",
  "${",
  "}",
  "{{",
  "no",
  "\n",
  "\r",
  "極客",
  "\\u0022",
  "*/",
  "//",
  " #",
  ": ",
  "010",
  "“",
  "...",
  "😀",
  "\u2028",
  "constructor",
  "a.setBolt(",
  " ",
];
const textArbitrary = fc
  .array(fc.oneof(fc.constantFrom(...EDGE_CASE_STRINGS), fc.string({ unit: "binary", minLength: 1, maxLength: 2 })), {
    minLength: 1,
    maxLength: 4,
  })
  .map((parts) => parts.join(""));
const countArbitrary = fc.integer({ min: 2, max: 9 });
const createOptional = (arbitrary) => fc.option(arbitrary, { nil: undefined });

const designArbitrary = fc
  .record({
    ids: fc.uniqueArray(textArbitrary, { minLength: 2, maxLength: 5 }),
    counts: fc.array(fc.record({ executors: createOptional(countArbitrary), tasks: createOptional(countArbitrary) }), {
      minLength: 5,
      maxLength: 5,
    }),
    edgeSpecs: fc.array(
      fc.tuple(fc.nat(), fc.nat(), fc.constantFrom(...GROUPING_NAMES), textArbitrary, textArbitrary),
      { maxLength: 6 },
    ),
    settings: fc.record({
      workers: countArbitrary,
      ackers: createOptional(countArbitrary),
      seed: createOptional(countArbitrary),
      queueSize: createOptional(countArbitrary),
      maxSpoutPending: createOptional(countArbitrary),
      loadAwareShuffle: createOptional(fc.constant(false)),
    }),
    text: textArbitrary,
  })
  .map(({ ids, counts, edgeSpecs, settings, text }) => ({
    ...settings,
    name: "round-trip",
    components: ids.map((id, index) => ({
      id,
      ...counts[index],
      ...(index === 0
        ? { type: "lines", config: { text } }
        : { type: "count", tickSecs: index, outputFields: [text, "n"] }),
    })),
    edges: edgeSpecs.map(([from, to, grouping, stream, field], index) => ({
      from: ids[from % ids.length],
      to: ids[1 + (to % (ids.length - 1))],
      stream: `${index}${stream}`,
      grouping,
      fields: GROUPINGS[grouping].keyed ? [field] : undefined,
      code: grouping === "script" ? `${field}\n\t${text}\n` : undefined,
    })),
  }));

test.each([
  ["Flux", exportFlux],
  ["Java", (design) => exportJava(design).source],
])("a design round-trips through %s export and import", async (_, exportDesign) => {
  await fc.assert(
    fc.property(designArbitrary, async (design) => {
      const {
        version,
        edges,
        imported: importMetadata,
        ...reimportedDesign
      } = await importDesign(exportDesign(design));
      expect({ ...reimportedDesign, edges: design.edges }).toEqual(design);
      expect(summarizeDesign({ components: [], edges }).sort()).toEqual(
        summarizeDesign({ ...design, components: [] }).sort(),
      );
    }),
    { numRuns: 150 },
  );
});

const countSourceArbitrary = fc.constantFrom(
  "2",
  "5000",
  "N * 2",
  "size",
  "options.threads()",
  'Util.getInt(conf, "n", 3)',
);
const boltSourceArbitrary = fc.record({
  object: fc.constantFrom(
    "new A()",
    "new A(2.0, 9007199254740993L)",
    "prepared",
    "create(N)",
    "new A().withTumblingWindow(Count.of(N))",
  ),
  executors: countSourceArbitrary,
  tasks: createOptional(countSourceArbitrary),
  grouping: fc.constantFrom(
    'shuffleGrouping("s")',
    "allGrouping(SPOUT, S.LATE)",
    'fieldsGrouping(SPOUT, new Fields("k", S.KEY))',
    'partialKeyGrouping("s", new Fields("k"))',
    'customGrouping("s", new ByHost(size))',
  ),
});
const javaSourceArbitrary = fc
  .record({
    bolts: fc.array(boltSourceArbitrary, { minLength: 1, maxLength: 3 }),
    config: fc.subarray([
      "conf.setNumWorkers(size);",
      "conf.setMaxTaskParallelism(5);",
      "conf.put(Config.TOPOLOGY_TASKS, 4);",
      "conf.put(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 9);",
      "conf.put(Config.TOPOLOGY_DISABLE_LOADAWARE_MESSAGING, true);",
      'conf.registerMetricsConsumer(M.class, "prefix", 2);',
    ]),
  })
  .map(({ bolts, config }) => {
    const declarations = bolts.map(
      ({ object, executors, tasks, grouping }, index) =>
        `b.setBolt("b${index}", ${object}, ${executors})${tasks ? `.setNumTasks(${tasks})` : ""}.${grouping}; size++;`,
    );
    return wrapInMain(
      `Config conf = new Config(); int size = 2; A prepared = new A(); prepared.setOffset(-2);
      TopologyBuilder b = new TopologyBuilder(); b.setSpout(SPOUT, new KafkaSpout<>(), 2);
      ${[...declarations, ...config].join("\n")} StormSubmitter.submitTopology("t", conf, b.createTopology());`,
      'private static final int N = 3; private static final String SPOUT = "s"; private static A create(int n) { return new A(n); }',
    );
  });
/** The values that the import assumes, so that giving them to the Flux export changes nothing. */
const ASSUMED_VALUES = new Map(Object.entries({ "options.threads()": "1", n: "3", "S.LATE": "LATE", "S.KEY": "KEY" }));

test("import, export and import again gives the same design, with or without an edit", async () => {
  const editArbitrary = createOptional(fc.record({ executors: countArbitrary, tasks: countArbitrary }));
  await fc.assert(
    fc.property(javaSourceArbitrary, editArbitrary, createOptional(countArbitrary), async (source, counts, workers) => {
      const importedDesign = await importDesign(source, { properties: new Map([["options.threads()", "1"]]) });
      const design = { ...updateComponent(importedDesign, "b0", counts ?? {}), ...(workers && { workers }) };
      const fromJava = await importDesign(exportJava(design).source, { properties: ASSUMED_VALUES });
      const fromFlux = await importDesign(exportFlux(design, ASSUMED_VALUES));
      const fromBoth = await importDesign(exportJava(fromFlux).source);
      for (const reimported of [fromJava, fromFlux, fromBoth])
        expect(stripImportMetadata(reimported)).toEqual(stripImportMetadata(design));
    }),
    { numRuns: 60 },
  );
});

test("mutated input produces a design or an InputError", async () => {
  const scenarioDirectory = new URL("./fixtures/scenarios/", import.meta.url);
  const javaSources = readdirSync(scenarioDirectory).map((name) =>
    readFileSync(new URL(name, scenarioDirectory), "utf8"),
  );
  const fragmentArbitrary = fc.constantFrom(
    ...EDGE_CASE_STRINGS,
    "",
    "(",
    ")",
    "{",
    "[",
    ";",
    ",",
    "\t",
    "- ",
    "*x",
    "&x ",
    "? ",
    "for(",
    "if(",
    "new ",
    "null",
    "=",
    "switch(",
    "->",
  );
  const mutationsArbitrary = fc.array(fc.tuple(fc.nat(), fc.nat(30), fragmentArbitrary), {
    minLength: 1,
    maxLength: 8,
  });
  await fc.assert(
    fc.property(
      fc.oneof(fc.constant(orders), fc.constantFrom(...javaSources)),
      mutationsArbitrary,
      async (source, mutations) => {
        const mutatedSource = mutations.reduce(
          (currentSource, [offset, length, insertedText]) =>
            currentSource.slice(0, offset % source.length) +
            insertedText +
            currentSource.slice((offset % source.length) + length),
          source,
        );
        try {
          const design = await importDesign(mutatedSource);
          exportFlux(design);
          exportJava(design);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          expect(error.message).toMatch(/^.{10,400}$/);
        }
      },
    ),
    { numRuns: 400 },
  );
});
