import { formatMessage } from "@tuplescope/core";
import { setGrouping, setSubstituteGrouping, updateComponent, updateEdge } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { exportFlux, exportJava } from "../export";
import { importTopology } from "../import";
import { refreshDesign } from "../refresh";
import { createPatch } from ".";

const FLUX = `name: shop
spouts:
  - { id: orders, className: shop.Orders }
bolts:
  - { id: totals, className: shop.Totals, parallelism: 2 }
streams:
  - from: orders
    to: totals
    grouping: { type: CUSTOM, customClass: { className: shop.ByRegion } }
`;
const JAVA = `package shop;
public class Shop {
  public static void main(String[] args) throws Exception {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("orders", new Orders());
    builder.setBolt("totals", new Totals(), 2).customGrouping("orders", new ByRegion());
    StormSubmitter.submitTopology("shop", new Config(), builder.createTopology());
  }
}`;

describe.each([
  ["shop.yaml", FLUX],
  ["Shop.java", JAVA],
])("the custom grouping of %s", async (name, text) => {
  const files = [{ name, text }];
  const { design } = await importTopology(files);
  const listExports = (editedDesign) => [exportFlux(editedDesign), exportJava(editedDesign).source];

  test("exports and patches as the user's class when it is given a script, which a refresh retains", async () => {
    const scriptedDesign = setSubstituteGrouping(design, 0, "script");
    expect(listExports(scriptedDesign)).toEqual(listExports(design));
    const refresh = await refreshDesign(updateComponent(scriptedDesign, "totals", { executors: 5 }), files, {});
    expect(refresh.design.edges).toEqual(scriptedDesign.edges);
    const { edits, manualChanges } = await createPatch(refresh);
    expect([edits.map((edit) => edit.editedText), manualChanges]).toEqual([[text.replace("2", "5")], []]);
  });

  test("exports as NodeGrouping when a script replaces it, which a patch leaves to the user", async () => {
    const code = `// 极客 \${name} "\\n"\n\n${"// A comment.\n".repeat(1000)}const chooseTasks = (tuple, tasks) => tasks;\n`;
    const streams = [{ name: "default", fields: [{ name: "region", type: "long" }] }];
    const typedDesign = updateComponent(design, "orders", { config: { streams } });
    const scriptedDesign = updateEdge(setGrouping(typedDesign, 0, "script"), 0, { code });
    for (const source of listExports(scriptedDesign)) {
      expect(source).toContain("region:long");
      expect(source).not.toMatch(/new ByRegion|className: shop.ByRegion/);
      const { edges } = (await importTopology([{ name: "main", text: source }])).design;
      expect(edges).toMatchObject([{ grouping: "script", code: scriptedDesign.edges[0].code }]);
    }
    const { edits, manualChanges } = await createPatch(await refreshDesign(scriptedDesign, files, {}));
    expect(edits).toEqual([]);
    expect(manualChanges.map((change) => formatMessage(change))).toEqual([
      expect.stringContaining("cannot add a script"),
    ]);
  });
});
