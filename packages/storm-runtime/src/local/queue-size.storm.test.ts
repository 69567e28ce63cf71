import { on, once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { resolveRunnableTopology } from "@tuplescope/topology";
import { expect, onTestFinished, test } from "vitest";
import { openToolchain } from "../bridge";
import { LocalCluster } from "./local-cluster";

const createSource = (queueSize) => `public class TinyQueue {
    public static org.apache.storm.Config config() {
        var conf = new org.apache.storm.Config();
        conf.put("topology.executor.receive.buffer.size", ${queueSize});
        return conf;
    }

    public static org.apache.storm.generated.StormTopology topology() {
        var builder = new org.apache.storm.topology.TopologyBuilder();
        builder.setSpout("words", new org.apache.storm.testing.TestWordSpout());
        return builder.createTopology();
    }
}`;

test("a queue size of 1 is refused, because it kills the worker on Storm", async () => {
  const design = { queueSize: 1, components: [{ id: "in", type: "numbers" }], edges: [] };
  expect(() => resolveRunnableTopology(design)).toThrow(/queue/i);

  const cluster = new LocalCluster(await openToolchain(), 1);
  onTestFinished(() => cluster.close());
  const submitTopology = async (queueSize) => {
    await writeFile(join(cluster.tempDirectory.path, "TinyQueue.java"), createSource(queueSize));
    cluster.submitTopology(cluster.tempDirectory.path, "TinyQueue");
  };
  // Storm's last error does not name the setting, so the same topology first runs with a size of 2.
  await submitTopology(2);
  for await (const [tasks] of on(cluster, "sent")) if (tasks[0]?.emits > 0) break;
  await cluster.killTopology();

  await submitTopology(1);
  const [cause] = await once(cluster, "failed");
  expect(cause.defaultText).toContain("Halting process");
});
