import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTempDirectory, createTempFile } from "../../testing";

/** Runs the CLI with `args` in a shell, in which `script` calls it as `"$@"`. */
function runInShell(script, ...args) {
  const binPath = join(import.meta.dirname, "../../../../../bin/tuplescope.js");
  const options = { encoding: "utf8", cwd: createTempDirectory() };
  return spawnSync("sh", ["-c", script, "sh", process.execPath, binPath, ...args], options);
}

const writeDesign = () =>
  createTempFile("a.tuplescope.json", {
    components: [
      { id: "in", type: "lines", config: { text: "word ".repeat(2000) } },
      { id: "count", type: "count" },
    ],
    edges: [{ from: "in", to: "count" }],
  });

test.runIf(existsSync("/dev/full")).each(["check", "run", "export", "--help"])(
  "%s exits 1 on a full disk",
  (command) => {
    expect(runInShell('"$@" > /dev/full', command, writeDesign())).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Writing to standard output failed: ENOSPC"),
    });
  },
);

test.skipIf(process.platform === "win32")("a partial write exits 1", () => {
  expect(runInShell('ulimit -f 1; "$@" > out.yaml', "export", writeDesign()).status).toBe(1);
});
