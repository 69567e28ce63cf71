// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Flux placeholders
import { expect, test } from "vitest";
import { parse } from "yaml";
import { exportFlux, exportJava } from ".";

const design = {
  name: "word-count",
  workers: 2,
  components: [
    { id: "reader", type: "lines", config: { text: 'no ${x}\n"極"' } },
    { id: "no", type: "split", executors: 2, tasks: 4 },
    { id: "count", type: "count", tickSecs: 3 },
    { id: "idle", type: "collect" },
  ],
  edges: [
    { from: "reader", to: "no" },
    { from: "no", to: "count", grouping: "partialKey", fields: ["word"] },
  ],
};

test("Flux export contains the topology structure and escapes strings", () => {
  const text = exportFlux(design);
  const flux = parse(text, { version: "1.1" });
  expect(text).not.toContain("${");
  expect(flux.config).toEqual({ "topology.workers": 2 });
  expect(JSON.parse(flux.spouts[0].configMethods[1].args[0])).toEqual({ config: design.components[0].config });
  expect(flux.bolts[0]).toMatchObject({ id: "no", parallelism: 2, numTasks: 4, constructorArgs: ["split"] });
  expect(flux.components[0].constructorArgs).toEqual([["word"]]);
  expect(flux.streams[1].grouping.customClass.constructorArgs).toEqual([{ ref: flux.components[0].id }]);
});

test("a bolt without inputs subscribes to its own idle stream, so that Flux does not omit it", () => {
  const grouping = { type: "SHUFFLE", streamId: "__system" };
  expect(parse(exportFlux(design)).streams.at(-1)).toEqual({ from: "idle", to: "idle", grouping });
});

test("Java export generates TopologyBuilder code", () => {
  const { className, source } = exportJava(design);
  expect(className).toBe("WordCountTopology");
  expect(source).toContain('.partialKeyGrouping("no", new Fields("word"));');
  expect(source).toContain('.addComponentConfig("topology.tick.tuple.freq.secs", 3)');
  expect(source).toContain("config.setNumWorkers(2);");
});

test("no Java string literal exceeds 65,535 bytes", () => {
  const components = [{ id: "reader", type: "lines", config: { text: "極😀".repeat(40_000) } }];
  const lines = exportJava({ components, edges: [] }).source.split("\n");
  expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThan(43_000);
});

const [reader, splitter] = design.components;

test.each([
  ["export.unknownType", { id: "x", type: "missing" }, [{ id: "x", type: "missing" }], []],
  ["export.duplicateId", { id: "no" }, [reader, splitter, splitter], []],
  ["export.unknownEndpoint", { from: "reader", to: "x", id: "x" }, [reader], [{ from: "reader", to: "x" }]],
  ["export.edgeIntoSpout", { from: "no", to: "reader" }, [reader, splitter], [{ from: "no", to: "reader" }]],
])("both formats reject a design with %s", (code, params, components, edges) => {
  const expectedError = expect.objectContaining({ detail: expect.objectContaining({ code, params }) });
  expect(() => exportFlux({ components, edges })).toThrow(expectedError);
  expect(() => exportJava({ components, edges })).toThrow(expectedError);
});

test("Java export rejects an imported class name that is not an identifier", () => {
  const components = [{ ...reader, imported: { id: "reader", className: "two words" } }];
  expect(() => exportJava({ components, edges: [] })).toThrow(
    expect.objectContaining({ detail: expect.objectContaining({ code: "export.invalidClassName" }) }),
  );
});
