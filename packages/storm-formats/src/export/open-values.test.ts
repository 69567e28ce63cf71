import { extractSelection, insertFragment } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { createErrorPattern, createSourceWithSpout, importDesign } from "../import/testing";
import { exportFlux, exportJava } from ".";

const exportJavaSource = (design, values?) => exportJava(design, values).source;
const expectRefusal = (exportDesign, code, params) =>
  expect((async () => exportDesign())()).rejects.toMatchObject(createErrorPattern(`export.${code}`, params));
const createFlux = (boltKeys) =>
  `spouts: [{id: s, className: S}]\nbolts: [{id: a, className: A, ${boltKeys}}]\nstreams: [{from: s, to: a, grouping: {type: ALL}}]`;

test("Flux export asks for a topology name that is computed at run time, unless the design is renamed", async () => {
  const design = await importDesign(
    createSourceWithSpout("StormSubmitter.submitTopology(args[0], null, b.createTopology());"),
  );
  await expectRefusal(() => exportFlux(design), "valuesRequired", { names: ["args[0]"] });
  expect(exportFlux(design, new Map([["args[0]", "orders"]]))).toContain("name: orders");
  expect(exportFlux({ ...design, name: "renamed" })).toContain("name: renamed");
});

describe.each([
  ["Flux", exportFlux],
  ["Java", exportJavaSource],
])("export to %s", (_, exportDesign) => {
  test.each([
    'if (isAudited()) b.setBolt("audit", new A()).allGrouping("s");',
    'if (isAudited()) b.setBolt("audit", new A()).allGrouping("s"); else b.setBolt("other", new A());',
  ])("asks for the condition in %s", async (body) => {
    const [source, name] = [createSourceWithSpout(body), "isAudited()"];
    const design = await importDesign(source);
    await expectRefusal(() => exportDesign(design), "valuesRequired", { names: [name] });
    expect(exportDesign(design, new Map([[name, "true"]]))).toContain("audit");
    const properties = new Map([[name, "false"]]);
    await expectRefusal(() => exportDesign(design, properties), "wiringNotImported", { name });
    expect(exportDesign(await importDesign(source, { properties }))).not.toContain("audit");
  });

  test("refuses a loop whose bound is unknown until the import has its value", async () => {
    const source = createSourceWithSpout('for (int i = 0; i < getCount(); i++) b.setBolt("bolt" + i, new A());');
    const design = await importDesign(source);
    await expectRefusal(() => exportDesign(design), "wiringNotImported", { name: "getCount()" });
    expect(exportDesign(await importDesign(source, { properties: new Map([["getCount()", "3"]]) }))).toContain("bolt2");
  });

  const ADD_BOLT = 'b.setBolt("bolt" + i, new A(i));';
  test.each([
    [`int i = 0; while (i < getCount()) { ${ADD_BOLT} i++; }`, "getCount()", "3"],
    [`int i = 0; do { ${ADD_BOLT} } while (++i < getCount());`, "getCount()", "3"],
    [`for (int i = getLast(); i >= 0; i--) ${ADD_BOLT}`, "getLast()", "2"],
    [`for (int i : getShards()) ${ADD_BOLT}`, "getShards()", "0, 1, 2"],
    [`List<String> names = load(); names.forEach(i -> { ${ADD_BOLT} });`, "load()", "0,1,2"],
  ])("refuses %s until the import has a value", async (body, name, value) => {
    const source = createSourceWithSpout(body);
    const design = await importDesign(source);
    await expectRefusal(() => exportDesign(design), "wiringNotImported", { name });
    const text = exportDesign(await importDesign(source, { properties: new Map([[name, value]]) }));
    expect(text.match(/bolt\d/g)).toEqual(expect.arrayContaining(["bolt0", "bolt1", "bolt2"]));
    expect(text).not.toContain("bolt3");
  });

  test("refuses a loop over an iterator, and asks for a list that a run-time condition extends", async () => {
    const loop = await importDesign(createSourceWithSpout("while (ids.hasNext()) b.setBolt(ids.next(), new A());"));
    await expectRefusal(() => exportDesign(loop), "wiringNotImported", { name: "ids.hasNext()" });
    const body = 'List<String> ids = new ArrayList<>(); ids.add("x"); if (isAudited()) ids.add("y");';
    const design = await importDesign(createSourceWithSpout(`${body} for (String id : ids) b.setBolt(id, new A());`));
    await expectRefusal(() => exportDesign(design), "valuesRequired", { names: ["ids"] });
  });

  const ADD_AUDIT = 'b.setBolt("audit", new A()).allGrouping("s");';
  test.each([
    ["addAudit(b);", `static void addAudit(TopologyBuilder b) { if (isQuiet()) return; ${ADD_AUDIT} }`],
    [`if (isQuiet()) { submit(b.createTopology()); return; } ${ADD_AUDIT} submit(b.createTopology());`],
    [`for (int i = 0; i < 1; i++) { if (isQuiet()) continue; ${ADD_AUDIT} }`],
    [`for (int i = 0; i < 1; i++) { if (isQuiet()) break; ${ADD_AUDIT} }`],
  ])("asks for the condition of the jump in %s", async (body, members?) => {
    const [source, name] = [createSourceWithSpout(body, members), "isQuiet()"];
    const design = await importDesign(source);
    await expectRefusal(() => exportDesign(design), "valuesRequired", { names: [name] });
    expect(exportDesign(design, new Map([[name, "false"]]))).toContain("audit");
    const properties = new Map([[name, "true"]]);
    await expectRefusal(() => exportDesign(design, properties), "wiringNotImported", { name });
    expect(exportDesign(await importDesign(source, { properties }))).not.toContain("audit");
  });

  test("follows the return of a wiring branch, and asks nothing for a return that submits no topology", async () => {
    const branch = await importDesign(
      createSourceWithSpout(`if (isAudited()) { ${ADD_AUDIT} return; } b.setBolt("other", new A());`),
    );
    expect(exportDesign(branch, new Map([["isAudited()", "true"]]))).not.toContain("other");
    const submission = 'StormSubmitter.submitTopology("t", null, b.createTopology());';
    const usage = await importDesign(createSourceWithSpout(`if (args.length < 1) return; ${ADD_AUDIT} ${submission}`));
    expect(exportDesign(usage)).toContain("audit");
  });

  test("refuses a switch that decides the wiring until the import has its value", async () => {
    const source = createSourceWithSpout(
      'switch (args[0]) { case "x" -> b.setBolt("first", new A()); default -> b.setBolt("second", new A()); }',
    );
    const design = await importDesign(source);
    await expectRefusal(() => exportDesign(design), "wiringNotImported", { name: "args[0]" });
    expect(exportDesign(await importDesign(source, { properties: new Map([["args[0]", "y"]]) }))).toContain("second");
  });
});

test("Java from Flux converts lists and enum names by reflection, and calls everything else directly", async () => {
  const importAndExport = async (boltKeys) => exportJavaSource(await importDesign(createFlux(boltKeys)));
  const source = await importAndExport(
    "constructorArgs: [[1, 2]], properties: [{name: unit, value: SECONDS}], configMethods: [{name: withPath, args: [/tmp]}]",
  );
  expect(source).toContain("var aObject = constructObject(A.class, Arrays.asList(1, 2));");
  expect(source).toContain('setProperty(aObject, "unit", "SECONDS");');
  expect(source).toContain('aObject.withPath("/tmp");');
  expect(source).toContain("Object convertValue(");
  const reimported = await importDesign(source);
  expect(reimported.components[1].imported).toMatchObject({
    className: "A",
    args: [[1, 2]],
    properties: [{ name: "unit", value: "SECONDS" }],
    methods: [{ name: "withPath", args: ["/tmp"] }],
  });
  expect(exportJavaSource(reimported)).toContain('setProperty(aObject, "unit", "SECONDS");');
  expect(await importAndExport("constructorArgs: [db.example, 1]")).not.toContain("reflect");
  const factorySource = await importAndExport("factory: of, factoryArgs: [fast]");
  expect(factorySource).toContain('toRichBolt(invokeFactory(A.class, "of", "fast"))');
  expect((await importDesign(factorySource)).components[1].imported).toMatchObject({ factory: "of", args: ["fast"] });
});

describe("a pasted component", () => {
  const EMPTY_DESIGN = { components: [], edges: [] };
  const pasteComponent = (source, target, id = "a") =>
    insertFragment(target, extractSelection(source, { components: [id], edges: [], notes: [] }), { x: 0, y: 0 }).design;

  test("from Java is refused only where its setup statements are needed and absent", async () => {
    const source = await importDesign(createSourceWithSpout('A a = new A(); a.setUrl("db"); b.setBolt("a", a);'));
    const pasted = pasteComponent(source, EMPTY_DESIGN);
    await expectRefusal(() => exportJava(pasted), "setupNotPasted", { id: "a" });
    expect(exportFlux(pasted)).toContain("setUrl");
    expect(exportJavaSource(pasteComponent(pasted, source))).toContain('a.setUrl("db");');
    expect(exportJavaSource(pasteComponent(source, EMPTY_DESIGN, "s"))).toContain("new S()");
  });

  test.each([exportFlux, exportJavaSource])("from Flux is refused outside its design", async (exportDesign) => {
    const source = await importDesign(createFlux("constructorArgs: [orders]"));
    const wholeDesignPaste = insertFragment(EMPTY_DESIGN, source, { x: 0, y: 0 }).design;
    for (const pasted of [pasteComponent(source, EMPTY_DESIGN), wholeDesignPaste])
      await expectRefusal(() => exportDesign(pasted), "setupNotPasted", {});
    expect(exportDesign(pasteComponent(source, source)).match(/orders/g)).toHaveLength(2);
  });
});
