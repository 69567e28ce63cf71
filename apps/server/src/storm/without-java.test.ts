import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listTopologies } from "@tuplescope/storm-runtime/nimbus";
import { afterEach, expect, test, vi } from "vitest";
import { createTempDirectory, createTempFile, runCli, startServer } from "../testing";

const createDesign = (executors = 1) => ({
  name: "small",
  components: [
    { id: "in", type: "numbers" },
    { id: "sum", type: "sum", executors },
  ],
  edges: [{ from: "in", to: "sum" }],
});

/** Stubs the environment so that `PATH` contains only the shell scripts in `tools`. Returns the cache directory. */
function stubToolchain(tools, env = {}) {
  const binDirectory = createTempDirectory();
  for (const [name, script] of Object.entries(tools)) {
    writeFileSync(join(binDirectory, name), `#!/bin/sh\n${script}\n`);
    chmodSync(join(binDirectory, name), 0o755);
  }
  const cacheDirectory = createTempDirectory();
  const variables = { PATH: binDirectory, JAVA_HOME: "", STORM_HOME: "", XDG_CACHE_HOME: cacheDirectory, ...env };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  return cacheDirectory;
}
afterEach(() => vi.unstubAllEnvs());

const javac = "echo javac 25.0.3";
/** Returns a script that prints `cause` between two of Java 25's start-up warnings, and fails. */
const failWith = (cause) =>
  `echo "WARNING: Restricted method"; echo "${cause}"; echo "WARNING: sun.misc.Unsafe"; exit 1`;
const createErrorMatcher = (message) => ({ code: 1, stdout: "", stderr: expect.stringMatching(message) });

test.skipIf(process.platform === "win32").each([
  [{}, {}, /^tuplescope: Real Storm needs JDK 25 or later, and the PATH has no javac.*\n$/],
  [{ javac: "echo javac 1.8.0_392 >&2" }, {}, /javac is from JDK 8\./],
  [{ javac: "echo javac 21.0.2" }, {}, /needs JDK 25 or later, and javac is from JDK 21\./],
  [{ javac }, { JAVA_HOME: "/no/jdk" }, /JAVA_HOME \(\/no\/jdk\) has no bin\/javac/],
  [{ javac: failWith("Too small maximum heap") }, {}, /Cannot read the JDK version.*: Too small maximum heap\n$/],
  [{ javac, mvn: failWith("Too small maximum heap") }, {}, /mvn --version failed.*: Too small maximum heap\n$/],
  [{ javac }, {}, /^tuplescope: .*has no mvn. Install Maven.*STORM_HOME.*\n$/],
  [{ javac }, { STORM_HOME: "/no/storm" }, /STORM_HOME \(\/no\/storm\) has no lib/],
  [
    { javac, mvn: `[ "$1" = --version ] || { ${failWith("[ERROR] offline")}; }` },
    {},
    /could not download Storm.*: offline\n$/,
  ],
])("with tools %j and environment %j, run reports the missing dependency", async (tools, env, message) => {
  const cacheDirectory = stubToolchain(tools, env);
  expect(await runCli("run", createTempFile("a.json", createDesign()), "--engine", "storm")).toEqual(
    createErrorMatcher(message),
  );
  expect(readdirSync(cacheDirectory, { recursive: true }).filter((name) => name !== "tuplescope")).toEqual([]);
});

test.each([[["run", "--engine", "storm"]], [["verify"]]])("%j rejects more than 64 tasks", async (args) => {
  stubToolchain({});
  expect(await runCli(...args, createTempFile("a.json", createDesign(64)))).toEqual(
    createErrorMatcher(/at most 64 tasks.*has 65/),
  );
});

test("export prints either format, and writes a project only into an empty directory", async () => {
  stubToolchain({});
  const [file, outputDirectory] = [
    createTempFile("a.json", createDesign()),
    join(createTempDirectory(), "new", "project"),
  ];
  const [flux, java] = await Promise.all(["flux", "java"].map((format) => runCli("export", file, "--format", format)));
  expect(java.stdout).toContain('builder.setBolt("sum", new NodeBolt("sum")');

  expect(await runCli("export", file, "--out", outputDirectory)).toMatchObject({ code: 0 });
  expect(readFileSync(join(outputDirectory, "topology.yaml"), "utf8")).toBe(flux.stdout);
  expect(readdirSync(join(outputDirectory, "src/main/resources/resources"))).toEqual([
    "tuplescope.json",
    "tuplescope.mjs",
  ]);
  expect(await runCli("export", file, "--out", outputDirectory)).toEqual(
    createErrorMatcher(/project: The output directory is not empty/),
  );
});

test("a project packages the data file of a built-in spout, but not of an imported class", async () => {
  const config = { file: { name: "orders.csv" }, columns: [{ name: "user" }] };
  const input = ["--input", `in=${createTempFile("orders.csv", "user\nann\n")}`];
  const isDataPackaged = async (imported, ...args) => {
    const outputDirectory = createTempDirectory();
    const file = createTempFile("a.json", { components: [{ id: "in", type: "table", config, imported }], edges: [] });
    const { stderr } = await runCli("export", file, "--out", outputDirectory, ...args);
    return stderr || readdirSync(join(outputDirectory, "src/main/resources/resources")).includes("data");
  };
  const importedClass = { className: "shop.Orders" };
  const results = await Promise.all([
    isDataPackaged(undefined, ...input),
    isDataPackaged(undefined),
    isDataPackaged(importedClass, ...input),
    isDataPackaged(importedClass),
  ]);
  expect(results).toEqual([true, expect.stringContaining("--input in="), false, false]);
});

test.skipIf(process.platform === "win32")("a Nimbus client that crashes is reported with its cause", async () => {
  const stormHome = createTempDirectory();
  mkdirSync(join(stormHome, "lib"));
  writeFileSync(join(stormHome, "lib", "storm-server-2.8.3.jar"), "");
  stubToolchain({ javac, java: failWith("Too small maximum heap") }, { STORM_HOME: stormHome });
  await expect(listTopologies({ host: "127.0.0.1", port: 1 })).rejects.toMatchObject({
    detail: {
      code: "nimbus.clientFailed",
      params: { cause: { params: { command: "java", output: "Too small maximum heap" } } },
    },
  });
});

test("a request cannot specify the Nimbus address", async () => {
  const { url } = await startServer();
  const sendRequest = async (name, body) => {
    const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    return (await fetch(`${url}/api/storm/${name}`, request)).json();
  };
  expect(await sendRequest("topologies", {})).toEqual({ ok: true, value: null });
  expect(await sendRequest("topologies", { nimbus: url })).toMatchObject({ ok: false });
  expect((await sendRequest("topology", { id: "a" })).error.code).toBe("stormRoutes.noNimbusAddress");
  expect(await runCli("--nimbus", url)).toEqual(createErrorMatcher(/HOST:PORT/));
});
