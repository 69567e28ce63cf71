// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Flux placeholders
import {
  removeComponents,
  removeEdges,
  renameComponent,
  setGrouping,
  updateComponent,
  updateEdge,
} from "@tuplescope/topology";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseDocument, visit } from "yaml";
import { importTopology } from "../import";
import orders from "../import/fixtures/orders.flux?raw";
import { importDesign, summarizeDesign } from "../import/testing";
import { exportFlux, exportJava } from ".";

const design = await importDesign(orders);

test.each([
  ["a grouping", setGrouping(design, 0, "localOrShuffle"), "type: SHUFFLE #", "type: LOCAL_OR_SHUFFLE #"],
  [
    "a grouping to fields",
    updateEdge(design, 0, { grouping: "fields", fields: ["no"] }),
    "SHUFFLE # any task will do\n",
    'FIELDS # any task will do\n      args: ["no"]\n',
  ],
  ["a grouping from fields", setGrouping(design, 1, "all"), 'FIELDS\n      args: ["customer"]', "ALL"],
  ["the fields", updateEdge(design, 1, { fields: ["a", "${b}"] }), '["customer"]', '["a", "\\x24{b}"]'],
  ["a grouping from custom", setGrouping(design, 2, "none"), /CUSTOM[\s\S]*"eu"]/, "NONE"],
  ["a custom grouping's stream", updateEdge(design, 2, { stream: "worse" }), '"bad"', '"worse"'],
  ["only how a custom grouping is simulated", updateEdge(design, 2, { routeAs: "all" }), "", ""],
  ["the parallelism", updateComponent(design, "total", { executors: 3 }), "2 # more", "3 # more"],
  ["a placeholder's parallelism", updateComponent(design, "kafka", { executors: 3 }), "${spout.parallelism}", "3"],
  [
    "omitted counts",
    updateComponent(design, "errors", { executors: 2, tasks: 6 }),
    'ErrorBolt"',
    'ErrorBolt"\n    parallelism: 2\n    numTasks: 6',
  ],
  ["the task count to its default", updateComponent(design, "total", { tasks: undefined }), "\n    numTasks: 4", ""],
  ["an id", renameComponent(design, "parse", "读"), /"parse"/g, '"读"'],
  ["the workers", { ...design, workers: 3, ackers: 0 }, /2( +# one.*\n.*)/, "3$1\n  topology.acker.executors: 0"],
  [
    "the bolts by removing one",
    removeComponents(design, ["errors"]),
    / {2}- id: "errors"\n.*\n| {2}- from: "parse"\n {4}to: "errors"[\s\S]*"eu"]\n/g,
    "",
  ],
])("changing %s leaves the rest of the file unchanged", (_, editedDesign, originalText, replacementText) => {
  expect(exportFlux(editedDesign)).toBe(orders.replace(originalText, replacementText));
});

test("a partial key grouping adds a Fields component and preserves CRLF line endings", async () => {
  const text = exportFlux(setGrouping(await importDesign(orders.replaceAll("\n", "\r\n")), 1, "partialKey"));
  expect(text).not.toMatch(/[^\r]\n/);
  expect(summarizeDesign(await importDesign(text))).toContain("parse > total partialKey customer");
});

test.each([
  ["its own idle stream", (text) => text, "renamed"],
  [
    "Storm's ticks",
    (text) => text.replace(/from: "errors" #.*/, "from: __system").replace("Id: __system", "Id: __tick"),
    "__system",
  ],
])("a bolt that subscribes only to %s has no edge, and can be renamed", async (_, rewrite, from) => {
  const designWithoutInput = await importDesign(rewrite(exportFlux(removeEdges(design, [2]))));
  expect(summarizeDesign(designWithoutInput)).toEqual(summarizeDesign(design).slice(0, -1));
  const { streams } = parseDocument(exportFlux(renameComponent(designWithoutInput, "errors", "renamed"))).toJS();
  expect(streams.slice(2)).toMatchObject([{ from, to: "renamed" }]);
});

test("a duplicated component retains its class and arguments", () => {
  const text = exportFlux({
    ...design,
    components: [...design.components, { ...design.components[1], id: "parse-2" }],
  });
  expect(text.match(/ParseBolt|\$\{cache.size\}/g)).toHaveLength(4);
});

test("editing an included definition inlines the include", async () => {
  const files = [
    { name: "main", text: "# Mine.\nincludes:\n  - file: orders.flux\n" },
    { name: "orders.flux", text: orders },
  ];
  const editedDesign = setGrouping((await importTopology(files)).design, 0, "all");
  const text = exportFlux(editedDesign);
  expect(summarizeDesign(await importDesign(text))).toEqual(summarizeDesign(editedDesign));
  for (const fragment of ["# Mine.", "${db.password}", "shop.ConsumerConfig"]) expect(text).toContain(fragment);
});

const CACHE_SIZE = new Map([["cache.size", "50"]]);

test("Java export constructs the same objects as Flux", () => {
  const { source } = exportJava(design, CACHE_SIZE);
  for (const fragment of [
    "new OrderSpout(consumerObject)",
    'new ConsumerConfig(getPlaceholder("kafka.servers"), 9092)',
    "parseObject.withCache(50);",
    'setProperty(consumerObject, "groupId", "orders");',
    '.customGrouping("parse", "bad", constructObject(ByRegion.class, "eu"))',
  ]) {
    expect(source).toContain(fragment);
  }
});

test("Java export adds Flux's worker hooks and a comment for each missing include", async () => {
  const extraYaml =
    "workerHooks: [{id: h, className: shop.Warmup, constructorArgs: [3]}]\nincludes: [{file: conf.yaml}]";
  const { source } = exportJava(await importDesign(`${orders}\n${extraYaml}`), CACHE_SIZE);
  expect(source).toContain("builder.addWorkerHook(new Warmup(3));");
  expect(source).toContain('// Add the config of "conf.yaml"');
});

const fluxWithoutPlaceholders = orders.replace(/(?<!")\$\{[^}]*\}/g, "1");
const flowStyleDocument = parseDocument(fluxWithoutPlaceholders);
visit(flowStyleDocument, { Collection: (_, node, path) => void Object.assign(node, { flow: path.length > 2 }) });
const YAML_STYLES = [
  orders,
  orders.replace(/^ {2}(?=[- ]) ?(?=.)/gm, (indent) => indent.slice(2)).replace(/\n+(?:#.*\n)?$/, ""),
  flowStyleDocument.toString(),
  JSON.stringify(flowStyleDocument.toJS(), null, 1),
  `spouts:
- &base {id: s, className: S, parallelism: &n 2}
bolts:
-   <<: *base
    id: a
    numTasks: *n
- parallelism: *n
  id: b
streams:
- {from: s, to: a, grouping: &g {type: FIELDS, args: [k]}}
- from: a
  to: b
  grouping: *g`,
];

const pickElement = (list, index) => list[index % list.length];
const EDITS = [
  (current, target, variant) =>
    current.edges.length
      ? updateEdge(current, target % current.edges.length, {
          grouping: pickElement(["all", "shuffle", "global"], variant),
          fields: undefined,
          imported: undefined,
        })
      : current,
  (current, target, variant) =>
    current.edges.length
      ? updateEdge(current, target % current.edges.length, {
          grouping: pickElement(["fields", "partialKey"], variant),
          fields: [`f${variant}`],
          imported: undefined,
        })
      : current,
  (current, target, variant) =>
    current.edges.length
      ? updateEdge(current, target % current.edges.length, { stream: `s${target}-${variant}` })
      : current,
  (current, target) => removeEdges(current, [target % 3]),
  (current, target, variant) =>
    updateComponent(current, pickElement(current.components, target).id, {
      executors: (variant % 3) + 1,
      tasks: pickElement([undefined, 5], variant),
    }),
  (current, target, variant) =>
    current.components.some(({ id }) => id === `on: ${variant}`)
      ? current
      : renameComponent(current, pickElement(current.components, target).id, `on: ${variant}`),
  (current, target) =>
    current.components.length > 2
      ? removeComponents(current, [pickElement(current.components.slice(1), target).id])
      : current,
  (current, target, variant) =>
    current.components.some(({ id }) => id === `new${variant}`)
      ? current
      : {
          ...current,
          components: [...current.components, { id: `new${variant}`, type: "collect" }],
          edges: [
            ...current.edges,
            { from: pickElement(current.components, target).id, to: `new${variant}`, grouping: "all" },
          ],
        },
  (current, target, variant) => ({
    ...current,
    name: `n${target}`,
    workers: (variant % 3) + 1,
    loadAwareShuffle: variant % 2 === 0,
  }),
];

test("an edited design round-trips through Flux in every YAML style", async () => {
  const designs = await Promise.all(YAML_STYLES.map((text) => importDesign(text)));
  const steps = fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(99), fc.nat(99)), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.property(fc.nat(designs.length - 1), steps, async (style, steps) => {
      const editedDesign = steps.reduce(
        (current, [edit, target, variant]) => edit(current, target, variant),
        designs[style],
      );
      const reimported = await importDesign(exportFlux(editedDesign));
      expect(summarizeDesign(reimported).sort()).toEqual(summarizeDesign(editedDesign).sort());
      expect([reimported.name, reimported.workers ?? 1, reimported.loadAwareShuffle ?? true]).toEqual([
        editedDesign.name,
        editedDesign.workers ?? 1,
        editedDesign.loadAwareShuffle ?? true,
      ]);
    }),
    { numRuns: 200 },
  );
});
