import { execFile } from "node:child_process";
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { exportFlux, exportJava } from "@tuplescope/storm-formats/export";
import { importTopology } from "@tuplescope/storm-formats/import";
import { JVM_OPTIONS, openToolchain, STORM_VERSION } from "@tuplescope/storm-runtime/bridge";
import { updateComponent } from "@tuplescope/topology";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";

const execFileAsync = promisify(execFile);
const USER_DIRECTORY = join(import.meta.dirname, "fixtures/user-classes");
/** Later versions of the plugin read a parent POM of flux-core that does not resolve. */
const COPY_GOAL = "org.apache.maven.plugins:maven-dependency-plugin:3.10.0:copy";

const importText = async (text: string) => (await importTopology([{ name: "main", text }])).design;

test("exports of an imported topology compile against the user's classes, and run with the user's setup", async () => {
  // Only the main class is imported, so the export must keep OffsetSpout.STREAM as an expression.
  const importedDesign = await importText(readFileSync(join(USER_DIRECTORY, "Shop.java"), "utf8"));
  const design = updateComponent(importedDesign, "sum", { tickSecs: 1 });
  const flux = exportFlux(design, new Map(Object.entries({ "args[0]": "3", "OffsetSpout.STREAM": "amounts" })));

  const cwd = mkdtempSync(join(tmpdir(), "tuplescope-export-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  mkdirSync(join(cwd, "shop"));
  writeFileSync(join(cwd, "shop/ShopTopology.java"), exportJava(design).source);
  writeFileSync(join(cwd, "topology.yaml"), flux);
  writeFileSync(join(cwd, "ShopTopology.java"), exportJava(await importText(flux)).source);

  const { java, javac, classpath: stormClasspath } = await openToolchain();
  const artifact = `-Dartifact=org.apache.storm:flux-core:${STORM_VERSION}`;
  await execFileAsync("mvn", ["--batch-mode", COPY_GOAL, artifact, "-DoutputDirectory=lib"], { cwd });
  const classpath = ["classes", stormClasspath, join("lib", "*")].join(delimiter);
  const sources = [...globSync("**/*.java", { cwd }), ...globSync(join(USER_DIRECTORY, "*.java"))];
  await execFileAsync(javac, ["-proc:none", "-cp", classpath, "-d", "classes", ...sources], { cwd });
  const options = [
    ...JVM_OPTIONS,
    `-Djava.io.tmpdir=${cwd}`,
    `-Dstorm.log.dir=${cwd}`,
    "-Dstorm.options=storm.local.hostname=localhost",
  ];
  const { stdout } = await execFileAsync(java, [...options, "-cp", classpath, "ExportRunner", "topology.yaml"], {
    cwd,
    timeout: 180_000,
  });

  // 2.5 × (−7 − 6 − 5 − 4) = −55, reported on a tick by one of 3 tasks, with the config as it was written.
  const result = "-55.0 [3, 9007199254740993, 3.0, true]";
  expect(stdout.match(/^result .*/gm)).toEqual(
    ["java", "flux", "flux-to-java"].map((name) => `result ${name} ${result}`),
  );
});

const TUNING_FLUX = `name: tuned
components:
  - id: first
    className: shop.Tuning
    constructorArgs: [fast, orders, 0.5, [1, 2]]
    properties: [{name: label, value: a}, {name: limit, value: 7}]
  - id: second
    className: shop.Tuning
    factory: of
    factoryArgs: [SAFE, [x, z]]
    configMethods: [{name: prefixLabel, args: [fast]}]
spouts: [{id: words, className: shop.Tuning, factory: createSpout, factoryArgs: [SAFE]}]
bolts: [{id: sum, className: shop.Tuning, factory: createBolt, factoryArgs: [fast, {ref: first}, {ref: second}]}]
streams: [{from: words, to: sum, grouping: {type: SHUFFLE}}]
`;

test("Java from Flux converts the arguments of constructors, factories, properties and methods", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "tuplescope-export-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const { source } = exportJava(await importText(TUNING_FLUX));
  writeFileSync(join(cwd, "TunedTopology.java"), source);
  // The export of its own import must hold the helpers too.
  const secondSource = exportJava({ ...(await importText(source)), name: "again" }).source;
  writeFileSync(join(cwd, "AgainTopology.java"), secondSource);
  const main = "void main() throws Exception { TunedTopology.topology(); AgainTopology.topology(); }";
  writeFileSync(join(cwd, "Main.java"), main);

  const { java, javac, classpath: stormClasspath } = await openToolchain();
  const classpath = ["classes", stormClasspath].join(delimiter);
  const userSources = ["Tuning", "SumBolt", "OffsetSpout"].map((name) => join(USER_DIRECTORY, `${name}.java`));
  const sources = [...globSync("*.java", { cwd }), ...userSources];
  await execFileAsync(javac, ["-proc:none", "-cp", classpath, "-d", "classes", ...sources], { cwd });
  const { stdout } = await execFileAsync(java, [`-Dstorm.log.dir=${cwd}`, "-cp", classpath, "Main"], { cwd });
  const results = [
    "result spout SAFE",
    "result bolt fast / fast orders 0.5 [1, 2] a 7 / SAFE x+z 1.0 [] fast:null null",
  ];
  expect(stdout.match(/^result .*/gm)).toEqual([...results, ...results]);
});

test("every TOPOLOGY_ constant of Storm's Config is exported to Flux as its key", async () => {
  const { javac, classpath } = await openToolchain();
  const { stdout } = await execFileAsync(javac.replace(/javac(?=(?:\.exe)?$)/, "javap"), [
    "-constants",
    "-cp",
    classpath,
    "org.apache.storm.Config",
  ]);
  const constants = [...stdout.matchAll(/String (TOPOLOGY_\w+) = "(.*)";/g)];
  const statements = constants.map(([, name]) => `config.put(Config.${name}, 2);`).join("\n");
  const design = await importText(`builder.setSpout("s", new S());\n${statements}`);
  expect(constants.length).toBeGreaterThan(100);
  expect(new Set(Object.keys(parse(exportFlux(design)).config))).toEqual(new Set(constants.map(([, , key]) => key)));
});
