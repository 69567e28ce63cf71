import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "@tuplescope/core";
import { createTypedTable } from "@tuplescope/storm-runtime/fixtures";
import { listTopologies, readTopology } from "@tuplescope/storm-runtime/nimbus";
import { computeAssignment } from "@tuplescope/topology";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { createTempDirectory, createTempFile, runCli, startServer } from "../testing";
import { execFileAsync, findFreePorts, LONG_WAIT_OPTIONS, startCluster } from "./fixtures/real-cluster";

/** Each of these ids needs escaping in YAML 1.1, Flux or Java. */
// biome-ignore lint/suspicious/noTemplateCurlyInString: Flux's placeholder
const [ROWS, TEXT, ECHO, BY_LONG, BY_DOUBLE, STREAM] = ["no", "1:30", "${x} # y", "010", '極客慧 "\\u000a', "*on: [~]"];

const design = {
  workers: 2,
  seed: 7,
  messageTimeoutSecs: 600,
  components: [
    { ...createTypedTable(ROWS, 200, new Random(1, "rows")), messageIds: true },
    { id: TEXT, type: "lines", executors: 2, config: { file: { name: "words.txt" } } },
    {
      id: ECHO,
      type: "script",
      config: {
        code: `// \${nothing} */\nfunction execute({ line }) { emit([line], { stream: ${JSON.stringify(STREAM)} }); }`,
        streams: { [STREAM]: [{ name: "a:b", type: "string" }] },
      },
    },
    { id: "null", type: "count", executors: 2 },
    { id: BY_LONG, type: "count", executors: 3, config: { field: "long" } },
    { id: BY_DOUBLE, type: "count", executors: 2, config: { field: "double" } },
    { id: "scripted", type: "collect", executors: 2 },
    // With these 1.84 MB inline, Nimbus would refuse the topology.
    { id: "typed", type: "lines", config: { text: `${"x".repeat(9199)}\n`.repeat(200) } },
    // These two bolts have no input.
    { id: "constructor", type: "collect" },
    { id: "shell", type: "standInBolt", config: { streams: [] }, imported: { className: "IdleShell" } },
  ],
  edges: [
    { from: TEXT, to: ECHO, grouping: "global" },
    { from: ECHO, to: "null", stream: STREAM, grouping: "fields", fields: ["a:b"] },
    { from: ROWS, to: BY_LONG, grouping: "fields", fields: ["long", "int", "boolean"] },
    { from: ROWS, to: BY_DOUBLE, grouping: "partialKey", fields: ["double"] },
    {
      from: ROWS,
      to: "scripted",
      grouping: "script",
      code: `// \${nothing} 極客慧 "\\u000a\nconst chooseTasks = (t, tasks) => tasks.slice(floorMod(hashFields(t, ...Object.keys(t)), 3));`,
    },
  ],
};

const THIRD_PARTY_FLUX = `name: foreign
config: { db.password: hunter2 }
spouts:
  - { id: words, className: org.apache.storm.testing.TestWordSpout, parallelism: 2, numTasks: 4 }
bolts:
  - { id: counter, className: org.apache.storm.testing.TestWordCounter, parallelism: 3 }
streams:
  - from: words
    to: counter
    grouping: { type: CUSTOM, customClass: { className: org.apache.storm.testing.NGrouping, constructorArgs: [1] } }
`;

let cluster: Awaited<ReturnType<typeof startCluster>>;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster?.stopCluster());

const createDesignArgs = (name) => [
  createTempFile("awkward.tuplescope.json", { ...design, name }),
  "--input",
  `${TEXT}=${createTempFile("words.txt", "the\nstorm\nis\nthe\nstorm\n極客慧\nthe\n")}`,
];

async function buildProject(format) {
  const projectDirectory = createTempDirectory();
  expect(
    await runCli("export", ...createDesignArgs(`in-${format}`), "--format", format, "--out", projectDirectory),
  ).toMatchObject({
    code: 0,
  });
  copyFileSync(
    new URL("fixtures/IdleShell.java", import.meta.url),
    join(projectDirectory, "src/main/java/IdleShell.java"),
  );
  await execFileAsync("mvn", ["--batch-mode", "--quiet", "package"], { cwd: projectDirectory });
  const launchCommand = /storm jar target\/topology.jar (.*)/.exec(
    readFileSync(join(projectDirectory, "README.md"), "utf8"),
  )[1];
  return { projectDirectory, launchArgs: launchCommand.split(" ") };
}

async function readTopologyByName(name) {
  const { id } = (await listTopologies(cluster.nimbus)).find((topology) => topology.name === name);
  return readTopology(cluster.nimbus, id);
}

const compareById = (a, b) => (a.id < b.id ? -1 : 1);
const normalizeGraph = ({ components, edges }) => ({
  components: components
    .map(({ id, type, executors = 1, messageIds }) => ({ id, type, executors, messageIds }))
    .sort(compareById),
  edges: edges
    .map((edge) => JSON.stringify([edge.from, edge.stream, edge.to, edge.grouping, edge.fields, edge.code]))
    .sort(),
});

test("a Flux jar runs on two workers with the predicted counts, and opens from Nimbus as the same graph", async () => {
  const { projectDirectory, launchArgs } = await buildProject("flux");
  await cluster.submitJar(projectDirectory, ...launchArgs);
  const { tasks } = JSON.parse((await runCli("run", ...createDesignArgs(), "--json")).stdout);
  expect(tasks.find(({ component }) => component === ROWS)).toMatchObject({ acked: 200 });

  const selectMetrics = ({ executed = 0, emitted, transferred, acked }) => [executed, emitted, transferred, acked];
  const runningTopology = await vi.waitFor(async () => {
    const topology = await readTopologyByName("in-flux");
    const userExecutors = topology.executors.filter(({ component }) => component !== "__acker");
    expect(
      userExecutors.map((executor) => [
        executor.firstTask,
        executor.component,
        executor.metrics && selectMetrics(executor.metrics),
      ]),
    ).toEqual(tasks.map((task) => [task.id, task.component, selectMetrics(task)]));
    return topology;
  }, LONG_WAIT_OPTIONS);
  expect(new Set(runningTopology.executors.map(({ address }) => address)).size).toBe(2);
  expect(runningTopology).toMatchObject({
    matchesPredictedAssignment: true,
    sampleRate: 1,
    design: { workers: 2, seed: 7 },
  });
  expect(normalizeGraph(runningTopology.design)).toEqual(normalizeGraph(design));
  expect(computeAssignment(runningTopology.design)).toEqual(computeAssignment(design));
  for (const id of [ROWS, ECHO]) {
    const getConfig = ({ components }) => components.find((component) => component.id === id).config;
    expect(getConfig(runningTopology.design)).toEqual(getConfig(design));
  }

  // Both worker slots are in use, so this topology is not scheduled. Nimbus can still return its structure.
  writeFileSync(join(projectDirectory, "foreign.yaml"), THIRD_PARTY_FLUX);
  await cluster.submitJar(projectDirectory, launchArgs[0], "foreign.yaml");
  const thirdPartyTopology = await readTopologyByName("foreign");
  expect(thirdPartyTopology.design).toMatchObject({
    components: [
      { id: "words", executors: 2, tasks: 4, imported: { className: "org.apache.storm.testing.TestWordSpout" } },
      { id: "counter", type: "standInBolt", imported: { className: "org.apache.storm.testing.TestWordCounter" } },
    ],
    edges: [{ grouping: "custom", imported: { className: "org.apache.storm.testing.NGrouping" } }],
  });
  expect(thirdPartyTopology.design.components[1].config.streams[0].fields).toEqual([
    { name: "word" },
    { name: "count" },
  ]);
  expect(JSON.stringify(thirdPartyTopology)).not.toContain("hunter2");
});

test("a Java project builds, and submits the same graph", async () => {
  const { projectDirectory, launchArgs } = await buildProject("java");
  await cluster.submitJar(projectDirectory, ...launchArgs);
  expect(normalizeGraph((await readTopologyByName("in-java")).design)).toEqual(normalizeGraph(design));
});

test("the server reads the configured cluster, and reports failures", async () => {
  const sendRequest = async (nimbus, name, body) => {
    const { url } = await startServer({ nimbus });
    const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const lines = await (await fetch(`${url}/api/storm/${name}`, request)).text();
    return JSON.parse(lines.trim().split("\n").at(-1));
  };
  expect(await sendRequest(cluster.nimbus, "topologies", {})).toMatchObject({
    value: { nimbus: `127.0.0.1:${cluster.nimbus.port}` },
  });
  expect(await sendRequest(cluster.nimbus, "topology", { id: "gone-1-1" })).toMatchObject({
    ok: false,
    error: { code: "nimbus.topologyNotAlive", params: { id: "gone-1-1" } },
  });
  const [port] = await findFreePorts(1);
  expect((await sendRequest({ host: "127.0.0.1", port }, "topologies", {})).error).toMatchObject({
    code: "nimbus.connectionRefused",
    params: { address: `127.0.0.1:${port}` },
  });
});
