import { findDefinition } from "@tuplescope/components";
import { runToCompletion } from "@tuplescope/engine";
import { createReport } from "@tuplescope/metrics";
import { canSwap, findAssumptions, resolveTopology, updateComponent } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { exportFlux, exportJava } from "../export";
import { refreshDesign } from "../refresh";
import { importDesign, importText, summarizeNotes } from "./testing";

const formatJava = ({ count = 4, field = "partition", setter = "" }) => `
var config = KafkaSpoutConfig.builder("broker:9092", "orders")${setter && `.set${setter}(2_000)`}.build();
b.setSpout("s", new KafkaSpout<>(config), ${count});
b.setBolt("a", new A(), 4).fieldsGrouping("s", new Fields("${field}"));`;
const formatFlux = ({ count = 4, field = "partition", setter = "" }) => `components:
  - id: config
    className: org.apache.storm.kafka.spout.KafkaSpoutConfig$Builder
    configMethods: [${setter && `{name: set${setter}, args: [2000]}`}]
spouts:
  - {id: s, className: org.apache.storm.kafka.spout.KafkaSpout, parallelism: ${count}, constructorArgs: [{ref: config}]}
bolts:
  - {id: a, className: A, parallelism: 4}
streams:
  - {from: s, to: a, grouping: {type: FIELDS, args: [${field}]}}
`;
const getFieldNames = (design) =>
  resolveTopology(design)
    .components.get("s")
    .streams[0].fields.map(({ name }) => name);

describe.each([
  ["Java", formatJava],
  ["Flux", formatFlux],
])("a KafkaSpout in %s", (_, format) => {
  test("gets a topic and its default fields", async () => {
    const { design, notes } = await importText(format({ setter: "OffsetCommitPeriodMs" }));
    expect(design.components[0].topic).toEqual({ partitions: 4, key: "key", commitSecs: 2 });
    expect(getFieldNames(design)).toEqual(["topic", "partition", "offset", "key", "value"]);
    expect(summarizeNotes(notes)).toContainEqual(
      expect.objectContaining({ code: "parsedTopology.assumedPartitions", count: 4 }),
    );
    expect(findAssumptions(resolveTopology(design)).components.get("s")).toBe("syntheticKeys");
    expect(canSwap(design, "s", findDefinition("keys"))).toBe(true);
  });

  test("emits the partition that each record is in", async () => {
    const report = createReport(
      runToCompletion(await importDesign(format({})), { tupleLimit: { maxTuples: 500, unboundedOnly: true } }),
    );
    const getCounts = (id, name) => report.tasks.filter(({ component }) => component === id).map((task) => task[name]);
    // Fields grouping sends the int p to index (31 + p) mod 4.
    const [first, ...others] = getCounts("s", "emitted");
    expect(getCounts("a", "executed")).toEqual([...others, first]);
  });

  test.each([
    [{ setter: "RecordTranslator" }, "partition"],
    [{ field: "user" }, "user"],
  ])("with %o has other fields", async (options, field) => {
    const design = await importDesign(format(options));
    expect([design.components[0].topic, getFieldNames(design)]).toEqual([{ partitions: 4 }, [field]]);
  });

  test("exports the same with any topic, which a refresh keeps", async () => {
    const design = await importDesign(format({}));
    const edited = updateComponent(design, "s", { topic: { partitions: 24, key: "value" } });
    const exportText = (exported) => (format === formatFlux ? exportFlux(exported) : exportJava(exported).source);
    expect(exportText(edited)).toBe(exportText(updateComponent(design, "s", { topic: undefined })));
    if (format === formatFlux) expect(exportText(edited)).toBe(format({}));
    const refreshed = await refreshDesign(edited, [{ name: "main", text: format({ count: 6 }) }]);
    expect(refreshed.design.components[0]).toMatchObject({ executors: 6, topic: { partitions: 24, key: "value" } });
    expect(refreshed.conflicts).toEqual([]);
  });
});
