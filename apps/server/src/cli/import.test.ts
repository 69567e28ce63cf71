// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Flux placeholders
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { createTempFile, runCli } from "../testing";

const VISITS_FLUX = `spouts:
  - {id: feed, className: shop.Feed}
bolts:
  - {id: parse, className: shop.Parse, parallelism: 2}
  - id: history
    className: shop.History
    parallelism: \${history.threads}
streams:
  - {from: feed, to: parse, grouping: {type: SHUFFLE}}
  - {from: parse, to: history, grouping: {type: FIELDS, args: [user]}}
`;

test("an imported design has a layout and runs, and a skewed CSV produces a hot key two edges downstream", async () => {
  const properties = createTempFile("shop.properties", "history.threads=5");
  const imported = await runCli("import", createTempFile("visits.txt", VISITS_FLUX), "--properties", properties);
  expect(imported.stderr).toMatch(
    /^tuplescope: \S+visits.txt, line 10: The import assumes that "parse" emits "user".*\n$/,
  );
  const [feed, parse, history] = JSON.parse(imported.stdout).components.map(({ position }) => position.x);
  expect(feed < parse && parse < history).toBe(true);

  const design = createTempFile("visits.tuplescope.json", imported.stdout);
  const csv = createTempFile("visits.csv", `Page,User\n${"/,ann\n".repeat(90)}/,chen\n/,dana\n/,fay\n`);
  const [csvResult, syntheticResult] = await Promise.all([
    runCli("run", design, "--json", "--input", `feed=${csv}`),
    runCli("run", design, "--max-tuples", "100"),
  ]);
  // With five tasks, Storm's hash routes chen and dana to index 0, fay to index 1, and ann to index 3.
  const tasks = JSON.parse(csvResult.stdout).tasks.filter(({ component }) => component === "history");
  expect([tasks.map(({ executed }) => executed), csvResult.stderr]).toEqual([[2, 1, 0, 90, 0], ""]);
  expect(syntheticResult.stderr).toContain("history: These figures rest on synthetic keys");
});

test("includes resolve relative to the main file, and never outside its directory", async () => {
  const secretPath = createTempFile("secret.yaml", "config: {password: hunter2}");
  const mainPath = createTempFile(
    "main.yaml",
    `includes:\n  - {file: /graph.yaml, resource: true}\n  - file: ${secretPath}\n`,
  );
  writeFileSync(join(dirname(mainPath), "graph.yaml"), VISITS_FLUX);
  const { stdout, stderr } = await runCli("import", mainPath);
  expect(JSON.parse(stdout).components).toHaveLength(3);
  expect(stdout).not.toContain("hunter2");
  expect(stderr).toContain("secret.yaml was not given");
});

test("includes resolve relative to the file that --topology chooses", async () => {
  const firstPath = createTempFile("first.yaml", VISITS_FLUX);
  const secondDirectory = join(dirname(firstPath), "second");
  const secondPath = join(secondDirectory, "second.yaml");
  mkdirSync(secondDirectory);
  writeFileSync(secondPath, `${VISITS_FLUX}\nincludes:\n  - file: limits.yaml\n`);
  writeFileSync(join(dirname(firstPath), "limits.yaml"), "config: {topology.acker.executors: 3}");
  writeFileSync(join(secondDirectory, "limits.yaml"), "config: {topology.acker.executors: 7}");
  const { stdout } = await runCli("import", firstPath, secondPath, "--topology", "2");
  expect(JSON.parse(stdout).imported.includes).toEqual([
    { name: "limits.yaml", text: "config: {topology.acker.executors: 7}" },
  ]);
});

test("--topology is 1-based, and a file without a graph is rejected", async () => {
  const twoTopologiesPath = createTempFile("two.java", 'b.setSpout("s", new S());\nb.setSpout("s", new S(), 2);');
  const [first, second, noGraphResult] = await Promise.all([
    runCli("import", twoTopologiesPath),
    runCli("import", twoTopologiesPath, "--topology", "2"),
    runCli("import", createTempFile("A.java", "class A {}")),
  ]);
  expect(first.stderr).toContain("Choose 1 (line 1, 1 component) or 2 (line 2, 1 component) with --topology");
  expect([first, second].map(({ stdout }) => JSON.parse(stdout).components[0].executors)).toEqual([undefined, 2]);
  expect(noGraphResult).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^tuplescope: .*no setSpout or setBolt call.*\n$/),
  });
});

test("import offers sample rows for a key that Java does not show, and takes them with --sample", async () => {
  const wiring = 'b.setSpout("s", new S());\nb.setBolt("sum", new Sum(), 3).fieldsGrouping("s", new Fields("flag"));';
  const path = createTempFile("Post.java", wiring);
  const [offer, imported, refused] = await Promise.all([
    runCli("import", path),
    runCli("import", path, "--sample", "s=0", "--sample", "s=1"),
    runCli("import", path, "--sample", "sum=0"),
  ]);
  expect(offer.stderr).toContain("--sample s=ROW");
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('where ID is "s"') });
  const { stdout } = await runCli("run", createTempFile("post.json", imported.stdout), "--json", "--max-tuples", "100");
  const tasks = JSON.parse(stdout).tasks.filter(({ component }) => component === "sum");
  expect(tasks.map(({ executed }) => executed)).toEqual([0, 50, 50]);
});

test("import decodes a source file with --encoding gbk", async () => {
  const path = createTempFile("Old.java", Buffer.from('builder.setSpout("\xb7\xe7", new Words());', "latin1"));
  expect((await runCli("import", path)).stderr).toContain("not valid UTF-8");
  expect(JSON.parse((await runCli("import", path, "--encoding", "gbk")).stdout).components[0].id).toBe("风");
});

test("--properties gives Java's open values at import, or at an export to Flux", async () => {
  const source = createTempFile("Shop.java", 'b.setSpout("s", new S(), options.threads());');
  const properties = createTempFile("shop.properties", "options.threads()=4");
  const [withValue, withoutValue] = await Promise.all([
    runCli("import", source, "--properties", properties),
    runCli("import", source),
  ]);
  expect([JSON.parse(withValue.stdout).components[0].executors, withValue.stderr]).toEqual([4, ""]);
  expect(withoutValue.stderr).toContain("With --properties, you can give a value for options.threads().");

  const design = createTempFile("shop.tuplescope.json", withoutValue.stdout);
  const [refused, exported] = await Promise.all([
    runCli("export", design),
    runCli("export", design, "--properties", properties),
  ]);
  expect(refused).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("options.threads()") });
  expect(exported.stdout).toContain("parallelism: 4");
});
