import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { createRepository, readCommands } from "./fixtures/shell";

test("the engineer's guide finds the hot key, patches the source, and plans for the fixed jar", async () => {
  const { cwd, runShell, serveBriefly, readFile } = createRepository({});
  const [cdCommand, buildCommand, watchCommand, ...commands] = readCommands("guides/hot-key.md");
  const directory = cdCommand.replace("cd ", "");
  cpSync(new URL(`../../${directory}`, import.meta.url), `${cwd}/${directory}`, { recursive: true });
  const runInExample = (command) => runShell(`${cdCommand} && ${command}`);
  const runSuccessfully = (command) => {
    const result = runInExample(command);
    expect(result, command).toMatchObject({ status: 0 });
    return result.stdout;
  };

  runSuccessfully(buildCommand);
  expect(await serveBriefly(`${cdCommand} && ${watchCommand} --port 0`)).toContain("http://localhost:");
  const [watchReport] = commands.map(runSuccessfully);
  expect(watchReport).toMatch(/“\/home” is (39|40|41)% of what store gets/);
  expect(readFile(`${directory}/src/main/java/pageviews/PageViews.java`)).toContain(
    '.partialKeyGrouping("views", new Fields("page"))',
  );

  // Two tasks of at least 2 ms each take at most 1,000 tuples a second of a key that has 40% of them.
  const { ceiling } = JSON.parse(runInExample("tuplescope plan fixed.json --rate views=5000 --json").stdout);
  expect(ceiling).toMatchObject({ component: "store", key: ["/home"] });
  expect(ceiling.rate).toBeLessThan(1000 / 0.38);
});
