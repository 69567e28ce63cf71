import { createReport } from "@tuplescope/metrics";
import { findAssumptions } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { runToCompletion } from "../run-to-completion";

const rows = [["http://A.org/1"], ["http://b.org/1"], ["http://a.org:80/2"]];
const data = { columns: [{ name: "url" }], rows };
const mapping = [{ field: "host", column: "url", urlPart: "host" }];
const declareFields = (...names) => [{ name: "default", fields: names.map((name) => ({ name })) }];

function countHosts(spoutConfig, bolt) {
  const components = [
    { id: "source", type: "standInSpout", config: spoutConfig },
    { id: "bolt", ...bolt },
    { id: "count", type: "count", config: { field: "host" } },
  ];
  const edges = [
    { from: "source", to: "bolt" },
    { from: "bolt", to: "count", grouping: "fields", fields: ["host"] },
  ];
  const run = runToCompletion({ components, edges });
  const { state } = createReport(run).tasks.find(({ component }) => component === "count");
  return { state, assumption: findAssumptions(run.topology).components.get("count") };
}

const createStandIn = (config) => ({ type: "standInBolt", config: { streams: declareFields("host"), ...config } });
const extractBolt = { type: "extract", config: { urlPart: "host", as: "host" } };

test.each([
  ["a stand-in spout", { ...data, mapping }, createStandIn({})],
  ["a stand-in bolt", data, createStandIn({ mapping })],
  ["an extract bolt", data, extractBolt],
  ["an extract bolt that forwards a synthetic field", { ...data, streams: declareFields("url", "meta") }, extractBolt],
])("a key that %s derives from real data is real", (_, spoutConfig, bolt) => {
  expect(countHosts(spoutConfig, bolt)).toEqual({ state: { "a.org": 2, "b.org": 1 }, assumption: undefined });
});

test.each([createStandIn({ mapping }), extractBolt])("a key that a $type derives from made-up data is not", (bolt) => {
  expect(countHosts({ streams: declareFields("url"), count: 3 }, bolt).assumption).toBe("syntheticKeys");
});
