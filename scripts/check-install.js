// Installs Tuplescope outside the checkout, from a tarball and from a git URL, and uses each as a user would.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const scratch = mkdtempSync(join(tmpdir(), "tuplescope-install-"));
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const design = {
  components: [
    { id: "reader", type: "lines", config: { text: "the storm is the storm" } },
    {
      id: "split",
      type: "script",
      config: {
        code: 'function execute({ line }) { for (const word of line.split(" ")) emit([word]); }',
        streams: { default: [{ name: "word", type: "string" }] },
      },
    },
    { id: "count", type: "count", tasks: 4 },
  ],
  edges: [
    { from: "reader", to: "split" },
    { from: "split", to: "count", grouping: "fields", fields: ["word"] },
  ],
};

async function check(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  writeFileSync(join(folder, "design.json"), JSON.stringify(design));
  run(folder, "npm", "install", "--no-audit", "--no-fund", source);
  const bin = join(folder, "node_modules/.bin/tuplescope");
  assert.deepEqual(JSON.parse(run(folder, bin, "run", "design.json", "--json")).tasks[0].state, { the: 2, storm: 2 });

  const server = spawn(bin, ["--port", "0"], { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")));
    const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(url)).text());
    assert.equal((await fetch(url + script)).status, 200);
  } finally {
    server.kill();
  }
  console.log(`Installed from ${name}: it runs a design and serves the app.`);
}

try {
  const packed = run(".", "npm", "pack", "--silent", "--pack-destination", scratch);
  await check("tarball", join(scratch, packed.trim().split("\n").at(-1)));
  await check("git", `git+${pathToFileURL(".").href.replace(/\/$/, "")}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
