import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeRecording, simulateRecordings, WORD_COUNT } from "@tuplescope/recording/simulation";
import { expect, test } from "vitest";
import { createTempDirectory, createTempFile, runCli } from "../../testing";

/** The worker count and the executors of "split" came from the command line when it was watched. */
const SOURCE = `import org.apache.storm.*;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;

public class Main {
    public static void main(String[] args) throws Exception {
        TopologyBuilder builder = new TopologyBuilder();
        builder.setSpout("sentences", new com.acme.Spout(), 2);
        builder.setBolt("split", new com.acme.Bolt(), 3).shuffleGrouping("sentences");
        builder.setBolt("count", new com.acme.Bolt(), 4).setNumTasks(4).fieldsGrouping("split", new Fields("key"));
        Config conf = new Config();
        conf.setNumWorkers(1);
        StormSubmitter.submitTopology("word-count", conf, builder.createTopology());
    }
}
`;

async function writeModel() {
  const directory = createTempDirectory();
  for (const recording of simulateRecordings(WORD_COUNT))
    writeFileSync(join(directory, recording.fileName), await encodeRecording(recording));
  const path = join(createTempDirectory(), "model.json");
  expect(await runCli("watch", directory, "--design", path)).toMatchObject({ code: 0 });
  return path;
}

test("run and compare put a model's prediction beside what was observed", async () => {
  const path = await writeModel();
  // Task 3 has "the", "storm" and a quarter of the long tail: 63% of the tuples.
  const load = "2,000 tuples/s on 4 tasks, busiest over mean 2.52×";
  expect((await runCli("run", path, "--max-tuples", "20000")).stdout).toMatch(new RegExp(`count +${load} +${load}`));
  const { stdout } = await runCli("compare", path, "--edge", "split:count", "--variant", "partialKey", "--json");
  const { observed, variants } = JSON.parse(stdout);
  expect([observed.skew, variants[0].skew]).toEqual([expect.closeTo(2.52, 2), expect.closeTo(2.52, 2)]);
  expect(variants.map(({ restsOn }) => restsOn)).toEqual([null, null]);
});

test("a patch has the edits to a model, and none of the differences between its source and its run", async () => {
  const [path, sourcePath] = [await writeModel(), createTempFile("Main.java", SOURCE)];
  const exportPatch = () => runCli("export", path, "--source", sourcePath, "--format", "patch");
  expect(await exportPatch()).toMatchObject({ code: 0, stdout: "", stderr: expect.not.stringContaining("warning") });

  const model = JSON.parse(readFileSync(path, "utf8"));
  model.workers = 5;
  model.components.find(({ id }) => id === "count").executors = 7;
  model.edges.find(({ to }) => to === "count").grouping = "partialKey";
  writeFileSync(path, JSON.stringify(model));
  const { stdout, stderr } = await exportPatch();
  expect(stderr).not.toContain("warning");
  expect(stdout.match(/^\+ .*/gm).map((line) => line.slice(1).trim())).toEqual([
    'builder.setBolt("count", new com.acme.Bolt(), 7).partialKeyGrouping("split", new Fields("key"));',
    "conf.setNumWorkers(5);",
  ]);
});
