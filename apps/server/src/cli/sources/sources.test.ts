// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Flux placeholders
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { updateComponent } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { createTempDirectory } from "../../testing";

const BIN_PATH = fileURLToPath(new URL("../../../../../bin/tuplescope.js", import.meta.url));

/** Creates a git repository with `files`, and returns functions that work in it. */
function createRepository(files: Record<string, string | Buffer>) {
  const cwd = createTempDirectory();
  const writeFile = (name, content) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  };
  for (const [name, content] of Object.entries(files)) writeFile(name, content);
  execFileSync("git", ["init", "--quiet"], { cwd });
  const runCommand = (...args) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN_PATH, ...args], { cwd });
    return { status, stdout, stderr: String(stderr) };
  };
  return {
    writeFile,
    runCommand,
    readFile: (name) => readFileSync(join(cwd, name)),
    importDesign: (edit, ...args) =>
      writeFile("design.json", JSON.stringify(edit(JSON.parse(String(runCommand("import", ...args).stdout))))),
    applyPatch: (input) => execFileSync("git", ["-c", "core.autocrlf=false", "apply"], { cwd, input, stdio: "pipe" }),
  };
}

const countTasks = ({ stdout }, id) =>
  JSON.parse(String(stdout)).tasks.filter(({ component }) => component === id).length;

const MAIN = `\ufeffname: crawl # 爬虫
includes:
  - file: conf/bolt sizes.yaml
spouts:
  - id: urls
    className: Urls
streams:
  - {from: urls, to: fetch, grouping: {type: FIELDS, args: [host]}}
  - {from: fetch, to: parse, grouping: {type: SHUFFLE}}
`.replaceAll("\n", "\r\n");
const SIZES =
  "bolts:\n  - id: fetch\n    className: Fetch\n    parallelism: ${fetchers}\n  - id: parse\n    className: Parse\n    parallelism: 2";
const encodeProperties = (count) => Buffer.from(`# Größe\r\nfetchers=${count}\r\n`, "latin1");
const FLUX_FILES = {
  "topology/crawl.flux": MAIN,
  "conf/bolt sizes.yaml": SIZES,
  "prod.properties": encodeProperties(4),
};
const PROPERTIES = ["--properties", "prod.properties"];

test("run, check, compare and export take a Flux file", () => {
  const { runCommand } = createRepository(FLUX_FILES);
  const runOnSource = (command, ...args) => runCommand(command, "topology/crawl.flux", ...PROPERTIES, ...args);
  expect(countTasks(runOnSource("run", "--json", "--max-tuples", "10"), "fetch")).toBe(4);
  expect(String(runOnSource("check").stdout)).toBe("No problems.\n");
  expect(runOnSource("compare", "--edge", "urls:fetch", "--variant", "tasks=5", "--max-tuples", "10").status).toBe(0);
  expect(String(runOnSource("export", "--format", "java").stdout)).toContain('setBolt("fetch", new Fetch(), 4)');
});

test("a patch changes the owner of each value, byte for byte, after a teammate's change", () => {
  const { runCommand, importDesign, writeFile, readFile, applyPatch } = createRepository(FLUX_FILES);
  const editDesign = (design) => ({
    ...updateComponent(updateComponent(design, "fetch", { executors: 7 }), "parse", { tasks: 9 }),
    name: "crawl-2",
  });
  importDesign(editDesign, "topology/crawl.flux", ...PROPERTIES);
  const newerSizes = SIZES.replace("parallelism: 2", "parallelism: 3");
  writeFile("conf/bolt sizes.yaml", newerSizes);
  const source = ["design.json", "--source", "topology/crawl.flux", ...PROPERTIES];
  const { stdout, stderr } = runCommand("export", ...source, "--format", "patch");
  expect(stderr).toBe("");
  applyPatch(stdout);
  expect(String(readFile("topology/crawl.flux"))).toBe(MAIN.replace("crawl", "crawl-2"));
  expect(String(readFile("conf/bolt sizes.yaml"))).toBe(`${newerSizes}\n    numTasks: 9`);
  expect(readFile("prod.properties")).toEqual(encodeProperties(7));
  expect(runCommand("export", ...source, "--format", "patch").stderr).toContain("The patch is empty");
});

test("--source names a value that both sides changed, and a patch to Java lists what is left to do by hand", () => {
  const createJava = (fetcherCount, parserCount) => `class Crawl {\r
  static final int FETCHERS = ${fetcherCount};\r
  public static void main(String[] args) {\r
    b.setSpout("urls", new Urls());\r
    b.setBolt("fetch", new Fetch(), FETCHERS).shuffleGrouping("urls");\r
    b.setBolt("parse", new Parse(), ${parserCount}).shuffleGrouping("fetch");\r
  }\r
}\r
`;
  const { runCommand, importDesign, writeFile, readFile, applyPatch } = createRepository({
    "src/Crawl.java": createJava(4, 2),
  });
  importDesign(
    (design) => ({
      ...updateComponent(updateComponent(design, "fetch", { executors: 7 }), "parse", { executors: 5 }),
      ackers: 0,
    }),
    "src/Crawl.java",
  );
  writeFile("src/Crawl.java", createJava(4, 3));
  const run = runCommand("run", "design.json", "--source", "src/Crawl.java", "--json", "--max-tuples", "10");
  expect([countTasks(run, "fetch"), countTasks(run, "parse")]).toEqual([7, 3]);
  expect(run.stderr).toContain('executors of "parse": the design has 5, and the source now has 3');
  const patch = runCommand("export", "design.json", "--source", "src/Crawl.java", "--format", "patch");
  expect(patch.stderr).toContain("Change by hand: Set topology.acker.executors to 0.");
  applyPatch(patch.stdout);
  expect(String(readFile("src/Crawl.java"))).toBe(createJava(7, 3));
  expect(runCommand("export", "design.json", "--format", "patch")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--source"),
  });
});
