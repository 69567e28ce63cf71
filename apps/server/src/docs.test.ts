import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { createTempDirectory, createTempFile, runCli } from "./testing";

const repositoryRoot = fileURLToPath(new URL("../../../", import.meta.url));
const readRepositoryFile = (path) => readFileSync(join(repositoryRoot, path), "utf8");
const pages = [
  "README.md",
  ...readdirSync(join(repositoryRoot, "docs"), { recursive: true }).flatMap((name) =>
    name.endsWith(".md") ? `docs/${name}` : [],
  ),
];

const findCodeBlocks = (language) =>
  pages.flatMap((page) =>
    [...readRepositoryFile(page).matchAll(/^```(\w*)\n(.*?)^```/gms)].flatMap(([, blockLanguage, text]) =>
      blockLanguage === language ? { page, text } : [],
    ),
  );
// The tests in tests/src run the commands of the guides, in a repository.
const commands = findCodeBlocks("sh")
  .filter(({ page }) => !/guides|pull-requests/.test(page))
  .flatMap(({ text }) =>
    text
      .replaceAll("\\\n", "")
      .split("\n")
      .map((line) => line.replace(/\s+[#>|].*/, "")),
  );

const createCountDesign = (spout) => ({
  components: [spout, { id: "count", type: "count" }],
  edges: [{ from: spout.id, to: "count" }],
});

/** Fixtures for the files that the documented commands reference and that are not in the repository. */
const FIXTURE_FILES = {
  "clicks.tuplescope.json": createCountDesign({ id: "visits", type: "table" }),
  "march.csv": "user,page\nann,home\n",
  "words.tuplescope.json": createCountDesign({ id: "reader", type: "lines" }),
  "crawler.flux": `name: crawler\nspouts:\n  - id: urls\n    className: Urls\n    parallelism: \${spouts}\n`,
  "prod.properties": "spouts=2\n",
  "WordCount.java": ["a", "b"]
    .map((id) => `TopologyBuilder ${id} = new TopologyBuilder(); ${id}.setSpout("${id}", new Words());`)
    .join("\n"),
  "urls.csv": "url\nhttp://example.org/\n",
  "Crawl.java": 'TopologyBuilder b = new TopologyBuilder(); b.setSpout("urls", new Urls(), Sizes.SPOUTS);',
  "Sizes.java": "class Sizes { static final int SPOUTS = 2; }",
  "Post.java": `TopologyBuilder b = new TopologyBuilder(); b.setSpout("numbers", new Numbers());
    b.setBolt("sum", new Sum(), 3).fieldsGrouping("numbers", new Fields("flag"));`,
  "SplitBolt.java": "class SplitBolt extends BaseBasicBolt {}",
  "novel.txt": Uint8Array.of(0xb7, 0xe7),
};

/** Returns the fixtures of `command`, including an edited import if it names one. */
async function createFixtures(command) {
  if (!command.includes("crawler.tuplescope.json")) return FIXTURE_FILES;
  const importCommand =
    "tuplescope import crawler.flux --properties prod.properties --set urls.tasks=4 --set urls.config.count=9";
  const { stdout } = await runCli(...parseCommandArguments(importCommand, FIXTURE_FILES));
  return { ...FIXTURE_FILES, "crawler.tuplescope.json": stdout };
}

function parseCommandArguments(command, fixtures) {
  const resolveFixture = (name) =>
    Object.hasOwn(fixtures, name) ? createTempFile(basename(name), fixtures[name]) : name;
  const args = command
    .split(/\s+/)
    .slice(1)
    .map((arg) => arg.replace(/[^=]+$/, resolveFixture));
  return args.map((arg, index) => (args[index - 1] === "--out" ? createTempDirectory() : arg));
}

describe("documented commands", () => {
  test.each(commands.filter((line) => line.startsWith("npm run ")))("%s is defined in package.json", (command) => {
    expect(JSON.parse(readRepositoryFile("package.json")).scripts).toHaveProperty([command.split(" ")[2]]);
  });

  test.each(commands.filter((line) => line.startsWith("tuplescope")))("%s", async (command) => {
    const args = parseCommandArguments(command, await createFixtures(command));
    if (/ verify | --engine storm| grade | watch | (model|planned)\.json /.test(command)) {
      // These need Java, submissions or a recording, and other tests run them. Only their options are checked here.
      const { stdout } = await runCli(args[0], "--help");
      for (const option of command.split(" -- ")[0].match(/ --[\w-]+/g) ?? []) expect(stdout).toContain(option);
    } else if (/^[a-z]+$/.test(args[0] ?? "")) {
      expect(await runCli(...args)).toMatchObject({ code: 0, stdout: expect.stringMatching(/\S/) });
    } else {
      const roomArgs = args.includes("--room") ? ["--room-host", "127.0.0.1", "--room-port", "0"] : [];
      const serverRun = runCli(...args, "--port", "0", ...roomArgs);
      const output = await Promise.race([once(serverRun.child.stdout, "data"), serverRun.then(({ stderr }) => stderr)]);
      expect(String(output)).toContain("Tuplescope is at http://localhost:");
    }
  });
});

test.each(findCodeBlocks("json").filter(({ text }) => "components" in JSON.parse(text)))(
  "a design in $page runs to completion",
  async ({ text }) => {
    const { stdout, stderr } = await runCli("run", createTempFile("design.json", text), "--json");
    expect([stderr, JSON.parse(stdout).ended]).toEqual(["", "complete"]);
  },
);

const { groupingScripts, componentScripts } = Object.groupBy(findCodeBlocks("js"), ({ text }) =>
  text.includes("chooseTasks") ? "groupingScripts" : "componentScripts",
);

test.each(groupingScripts)("a grouping in $page routes each tuple", async ({ text }) => {
  const design = createCountDesign({
    id: "words",
    type: "lines",
    outputFields: ["word"],
    config: { text: "the\nstorm" },
  });
  Object.assign(design.edges[0], { grouping: "script", code: text });
  const { stdout } = await runCli("run", createTempFile("design.json", design));
  expect(stdout).toContain("Ended: complete, with 2 tuples executed.");
});

test.each(componentScripts)("a script in $page runs, and emits", async ({ text }) => {
  const isSpout = text.includes("nextTuple");
  const config = { code: text, streams: { default: [{ name: "value", type: isSpout ? "string" : "int" }] } };
  const design = isSpout
    ? { components: [{ id: "own", type: "scriptSpout", config }] }
    : {
        components: [
          { id: "source", type: "numbers", messageIds: true },
          { id: "own", type: "script", tickSecs: 1, config },
        ],
        edges: [{ from: "source", to: "own" }],
      };
  const { ended, tasks } = JSON.parse((await runCli("run", createTempFile("design.json", design), "--json")).stdout);
  expect([ended, tasks[0].emitted > 0]).toEqual(["complete", true]);
});

test.each(pages)("the relative links in %s resolve to existing files", (page) => {
  const targets = [...readRepositoryFile(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(repositoryRoot, page, "..", target)))).toEqual([]);
});
