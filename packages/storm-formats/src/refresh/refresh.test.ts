// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Flux placeholders
import { findDefinition } from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import {
  insertBoltOnEdge,
  removeComponents,
  renameComponent,
  swapStandIn,
  updateComponent,
  updateEdge,
} from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { importTopology } from "../import";
import { importDesign, summarizeDesign } from "../import/testing";
import { refreshDesign } from ".";

/** Each bolt is `[id, parallelism, source, key]`. */
const BOLTS = [
  ["fetch", 4, "urls", "host"],
  ["parse", 2, "fetch"],
  ["index", 1, "parse"],
];
const formatFlux = (bolts, workers = 2) => `config: {topology.workers: ${workers}}
spouts: [{id: urls, className: Urls}]
bolts: [${bolts.map(([id, count]) => `{id: ${id}, className: Bolt, parallelism: ${count}}`)}]
streams: [${bolts.map(([id, , from, key]) => `{from: ${from}, to: ${id}, grouping: {type: ${key ? `FIELDS, args: [${key}]` : "SHUFFLE"}}}`)}]`;
const formatJava = (bolts, workers = 2) => `conf.setNumWorkers(${workers}); b.setSpout("urls", new Urls());
${bolts.map(([id, count, from, key]) => `b.setBolt("${id}", new Bolt(), ${count}).${key ? `fieldsGrouping("${from}", new Fields("${key}"))` : `shuffleGrouping("${from}")`};`).join("\n")}`;

async function refreshText(design, text) {
  const { design: refreshedDesign, conflicts } = await refreshDesign(design, [{ name: "main", text }]);
  return {
    design: refreshedDesign,
    summary: summarizeDesign(refreshedDesign),
    conflicts: conflicts.map((conflict) => formatMessage(conflict)),
  };
}

describe.each([
  ["Flux", formatFlux],
  ["Java", formatJava],
])("a refresh from %s", (_, format) => {
  const refresh = async (edit, bolts, workers?) =>
    refreshText(edit(await importDesign(format(BOLTS))), format(bolts, workers));

  test("keeps the user's additions and edits, and takes everything else from the source", async () => {
    const edit = (design) => {
      const streams = [{ ...design.components[0].config.streams[0], ratio: 3 }];
      const config = { streams, keys: 5, futureSetting: { depth: 2 } };
      const editedDesign = updateComponent(design, "urls", { rate: 7, position: { x: 1, y: 2 }, config });
      return { ...updateComponent(editedDesign, "parse", { executors: 9, costMs: 4 }), seed: 5 };
    };
    const bolts = [["fetch", 6, "urls", "domain"], ...BOLTS.slice(1), ["audit", 3, "parse"]];
    const { design, summary, conflicts } = await refresh(edit, bolts, 5);
    expect(summary).toEqual([
      "urls 1",
      "fetch 6",
      "parse 9",
      "index 1",
      "audit 3",
      "urls > fetch fields domain",
      "fetch > parse shuffle",
      "parse > index shuffle",
      "parse > audit shuffle",
    ]);
    expect([design.workers, design.seed, design.components[2].costMs, conflicts]).toEqual([5, 5, 4, []]);
    expect(design.components[0]).toMatchObject({
      rate: 7,
      position: { x: 1, y: 2 },
      config: { keys: 5, futureSetting: { depth: 2 }, streams: [{ ratio: 3, fields: [{ name: "domain" }] }] },
    });
    expect((await refreshText(design, format(bolts, 5))).design).toEqual(design);
  });

  test("keeps a swap, a new bolt, a rename and a removal", async () => {
    const edit = (design) => {
      const editedDesign = insertBoltOnEdge(
        swapStandIn(design, "parse", findDefinition("script")),
        0,
        findDefinition("script"),
      );
      return renameComponent(removeComponents(editedDesign, ["index"]), "fetch", "get");
    };
    const { design, summary, conflicts } = await refresh(edit, [["fetch", 6, "urls", "host"], ...BOLTS.slice(1)]);
    expect(summary).toEqual([
      "urls 1",
      "get 6",
      "parse 2",
      "script 1",
      "get > parse shuffle",
      "script > get fields host",
      "urls > script shuffle",
    ]);
    expect([design.components[2].type, design.components[2].imported.className, conflicts]).toEqual([
      "script",
      "Bolt",
      [],
    ]);
  });

  test("names a component that has gone and the values that both sides changed, and takes the source's", async () => {
    const edit = (design) => ({
      ...updateEdge(updateComponent(design, "fetch", { executors: 7 }), 0, { grouping: "shuffle" }),
      workers: 3,
    });
    const { summary, conflicts } = await refresh(edit, [["fetch", 6, "urls", "domain"], BOLTS[1]], 4);
    expect(summary).toEqual(["urls 1", "fetch 6", "parse 2", "urls > fetch fields domain", "fetch > parse shuffle"]);
    expect(conflicts).toEqual(
      [
        'executors of "fetch": the design has 7, and the source now has 6',
        '"index" is no longer',
        "grouping of edge urls → fetch",
        "topology's workers",
      ].map((text) => expect.stringContaining(text)),
    );
  });

  test("finds no conflict once the source has the design's own changes", async () => {
    const edit = (design) =>
      renameComponent(updateComponent(design, "index", { executors: 7, costMs: 3 }), "index", "store");
    const { design, conflicts } = await refresh(edit, [...BOLTS.slice(0, 2), ["store", 7, "parse"]]);
    expect([design.components[3], conflicts]).toMatchObject([{ id: "store", executors: 7, costMs: 3 }, []]);
  });

  test("keeps a component that the user removed and the source changed", async () => {
    const { summary, conflicts } = await refresh(
      (design) => removeComponents(design, ["index"]),
      [...BOLTS.slice(0, 2), ["index", 5, "parse"]],
    );
    expect(summary).toEqual(expect.arrayContaining(["index 5", "parse > index shuffle"]));
    expect(conflicts).toEqual([expect.stringContaining('removed component "index"')]);
  });
});

test("a design without a record of its import keeps its additions, and reports each count that differs", async () => {
  const {
    imported: { baseline, ...imported },
    ...design
  } = updateComponent(await importDesign(formatJava(BOLTS)), "parse", { executors: 9, costMs: 4 });
  const { design: refreshedDesign, conflicts } = await refreshText({ ...design, imported }, formatJava(BOLTS));
  expect(refreshedDesign.components[2]).toMatchObject({ executors: 2, costMs: 4 });
  expect(conflicts).toEqual([expect.stringContaining('executors of "parse"')]);
});

test("the design supplies the values and includes that are not given", async () => {
  const main = {
    name: "main.yaml",
    text: "includes: [{file: graph.yaml}]\nbolts:\n  - id: fetch\n    parallelism: ${n}",
  };
  const files = [main, { name: "graph.yaml", text: formatFlux(BOLTS) }];
  const { design } = await importTopology(files, { properties: new Map([["n", "8"]]) });
  expect((await refreshDesign(design, [main])).design).toEqual(design);
});

test("another topology is refused", async () => {
  const design = await importDesign(formatFlux(BOLTS));
  await expect(refreshText(design, 'b.setSpout("other", new S());')).rejects.toThrow("none of the design's components");
});
