import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createTempDirectory, createTempFile, runCli, startServer } from "../../testing";

const WORD_COUNT_PATH = fileURLToPath(new URL("../../../../../examples/word-count.tuplescope.json", import.meta.url));

const createDesignFile = (bolt, settings = {}) =>
  createTempFile("design.json", {
    version: 2,
    components: [
      { id: "lines", type: "lines" },
      { id: "bolt", ...bolt },
    ],
    edges: [{ from: "lines", to: "bolt" }],
    ...settings,
  });

const runExport = (...args) => runCli("export", ...args, "--format", "html");

async function exportPage(...args) {
  const { code, stdout, stderr } = await runExport(...args);
  expect(code, stderr).toBe(0);
  return stdout;
}

const listExtensions = (html) => [...html.matchAll(/extensions\.push\("(\w+)"\);<\/script>/g)].map((match) => match[1]);
const readContent = (html) => JSON.parse(/id="tuplescope-content">(.*?)<\/script>/.exec(html)[1]);

test("the word count's page is at most 300 KB in gzip, and has no extension", async () => {
  const html = await exportPage(WORD_COUNT_PATH);
  expect(gzipSync(html).length).toBeLessThanOrEqual(300_000);
  expect(listExtensions(html)).toEqual([]);
  expect(html).not.toMatch(/webLesson|字段分组/);
});

test("a page in Chinese has its translation, within the same size", async () => {
  const html = await exportPage(WORD_COUNT_PATH, "--language", "zh-CN");
  expect(html).toContain("字段分组");
  expect(gzipSync(html).length).toBeLessThanOrEqual(300_000);
});

test.each([
  ["sandbox", { type: "script", config: { code: "function execute() {}", streams: {} } }],
  ["patterns", { type: "extract", config: { pattern: "a" } }],
])("a page includes the %s extension if its design needs it", async (name, bolt) => {
  expect(listExtensions(await exportPage(createDesignFile(bolt)))).toEqual([name]);
});

test.each([
  ["script", ["sandbox"]],
  ["fields", []],
])("a page whose edge has code and the %s grouping includes %j", async (grouping, expectedExtensions) => {
  const design = {
    components: [
      { id: "in", type: "numbers" },
      { id: "out", type: "collect" },
    ],
    edges: [{ from: "in", to: "out", grouping, code: "const chooseTasks = (tuple, tasks) => tasks;" }],
  };
  expect(listExtensions(await exportPage(createTempFile("edge.json", design)))).toEqual(expectedExtensions);
});

test("a design's text cannot end an element or open a comment", async () => {
  // Storm allows no slash in a name.
  const [name, text] = ["<!--<script>$&", "</script></title><!--<script>$&"];
  const html = await exportPage(
    createDesignFile({ type: "count" }, { name, notes: [{ text, position: { x: 0, y: 0 } }] }),
  );
  expect(html.match(/<!--|<\/script|<\/title>/gi)).toEqual(["</title>", "</script", "</script"]);
  expect(JSON.parse(readContent(html).design)).toMatchObject({ name, notes: [{ text }] });
});

test("imported config is in a page only with --include-source", async () => {
  const path = createTempFile(
    "topology.yaml",
    "name: t\nconfig:\n  db.password: hunter2\nspouts:\n  - id: s\n    className: org.apache.storm.testing.TestWordSpout\n",
  );
  expect(await exportPage(path)).not.toContain("hunter2");
  expect(await exportPage(path, "--include-source")).toContain("hunter2");
});

test("recorded keys are in a page only with --include-keys", async () => {
  const streams = [
    {
      name: "default",
      fields: [{ name: "user" }],
      recordedKeys: [{ columns: [{ name: "user", type: "string" }], rows: [[1, "secret"]] }],
    },
  ];
  const path = createDesignFile({ type: "standInBolt", config: { streams } });
  expect(await exportPage(path, "--include-source")).not.toContain("secret");
  expect(await exportPage(path, "--include-keys")).toContain("secret");
});

test("a data file is in a page only with --include-data", async () => {
  const args = [createDesignFile({ type: "count" }), "--input", `lines=${createTempFile("lines.txt", "secret\n")}`];
  expect(await runExport(...args)).toMatchObject({ stdout: "", stderr: expect.stringContaining("Add --include-data") });
  const html = await exportPage(...args, "--include-data");
  expect(readContent(html).dataFiles).toEqual([["lines", btoa("secret\n")]]);
  expect(listExtensions(html)).toEqual(["readers"]);
});

test("--out writes a new file, and keeps an existing one", async () => {
  const path = `${createTempDirectory()}/lesson.html`;
  await exportPage("keys-and-tasks", "--out", path);
  expect((await runExport(WORD_COUNT_PATH, "--out", path)).stderr).toContain("never overwritten");
  expect(readContent(readFileSync(path, "utf8"))).toEqual({ builtInLessonId: "keys-and-tasks" });
});

test.each([
  [[WORD_COUNT_PATH, "--format", "html", "--control", "tasks=absent"], '"tasks=count"'],
  [[WORD_COUNT_PATH, "--format", "html", "--language", "xx"], 'There is no translation "xx"'],
  [[WORD_COUNT_PATH, "--include-data"], "--include-data applies only to --format html"],
  [["keys-and-tasks", "--format", "html", "--control", "speed"], "--control applies to a design"],
])("export %j is refused", async (args, expectedText) => {
  const { code, stdout, stderr } = await runCli("export", ...args);
  expect(code).not.toBe(0);
  expect(stdout).toBe("");
  expect(stderr).toContain(expectedText);
});

test("the server lets only the embed be framed", async () => {
  const { url } = await startServer();
  const readFramePolicy = async (path) => {
    const { headers } = await fetch(url + path, { method: "HEAD" });
    return [headers.get("x-frame-options"), headers.get("content-security-policy").includes("frame-ancestors 'none'")];
  };
  expect(await readFramePolicy("/embed.html")).toEqual([null, false]);
  for (const path of ["/", "/index.html", "/?/embed.html"]) expect(await readFramePolicy(path)).toEqual(["DENY", true]);
});

test("a sandboxed frame can load the embed's scripts, and nothing else", async () => {
  const { url } = await startServer();
  const getStatus = async (path) => (await fetch(url + path, { method: "HEAD", headers: { origin: "null" } })).status;
  expect(await getStatus("/player/design/main.js")).toBe(200);
  for (const path of ["/", "/api/opened", "/api/opened?/player/design/main.js"])
    expect(await getStatus(path)).toBe(403);
});
