import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { createTempDirectory, createTempFile, runCli } from "../testing";

const writeCountDesign = (spout) =>
  createTempFile("own.tuplescope.json", {
    components: [
      { id: "in", ...spout },
      { id: "count", type: "count" },
    ],
    edges: [{ from: "in", to: "count", grouping: "shuffle" }],
  });

const getCounts = ({ stdout }) => JSON.parse(stdout).tasks.find((task) => task.component === "count").state;

async function runAndGetCounts(spout, ...args) {
  return getCounts(await runCli("run", writeCountDesign(spout), "--json", ...args));
}

describe("--input", () => {
  test("infers a table's columns from the header, and prints their types", async () => {
    const data = createTempFile("a=b.csv", "id;zip\r\n1234567890123456789;007\r\n1234567890123456788;1\r\n");
    expect(await runAndGetCounts({ type: "table", executors: 2 }, "--input", `in=${data}`)).toEqual({
      "1234567890123456789": 1,
      "1234567890123456788": 1,
    });
    const { stdout } = await runCli("run", writeCountDesign({ type: "table" }), "--input", `in=${data}`);
    expect(stdout).toContain("emits (id: long, zip: string)");
  });

  test("rejects a GBK file unless --encoding is given", async () => {
    const data = createTempFile("words.txt", Buffer.from("\xb7\xe7\n\xd3\xea\n\xb7\xe7\n", "latin1"));
    expect(await runCli("check", writeCountDesign({ type: "lines" }), "--input", `in=${data}`)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^tuplescope: .*words.txt: Line 1 is not valid UTF-8\. .*--encoding.*\n$/),
    });
    expect(await runAndGetCounts({ type: "lines" }, "--input", `in=${data}`, "--encoding", "gbk")).toEqual({
      风: 2,
      雨: 1,
    });
  });

  test("binds a text file or a CSV file to a stand-in spout", async () => {
    const standIn = { type: "standInSpout", config: { streams: [{ name: "default", fields: [{ name: "word" }] }] } };
    expect(await runAndGetCounts(standIn, "--input", `in=${createTempFile("a.txt", "x, y\nz")}`)).toEqual({
      "x, y": 1,
      z: 1,
    });
    expect(await runAndGetCounts(standIn, "--input", `in=${createTempFile("a.csv", "n,word\n1,z")}`)).toEqual({ z: 1 });
    const log = createTempFile("app.log.1.gz", gzipSync("09:30:01,250 up\n09:30:02,500 down\n"));
    expect(await runAndGetCounts(standIn, "--input", `in=${log}`)).toEqual({
      "09:30:01,250 up": 1,
      "09:30:02,500 down": 1,
    });
  });

  test("a repeated small file produces the same counts as the same inline text", async () => {
    const text = "a\nb\n\nc\n";
    const limitArgs = ["--max-tuples", "100"];
    const data = `in=${createTempFile("words.txt", text)}`;
    expect(await runAndGetCounts({ type: "lines", config: { repeat: true } }, "--input", data, ...limitArgs)).toEqual(
      await runAndGetCounts({ type: "lines", config: { repeat: true, text } }, ...limitArgs),
    );
  });

  test.each(["-", "/dev/stdin"])("reads gzip members from standard input as %s, and removes its copy", async (path) => {
    const [design, spoolDirectory] = [writeCountDesign({ type: "lines" }), createTempDirectory()];
    vi.stubEnv("TMPDIR", spoolDirectory);
    const run = runCli("run", design, "--json", "--input", `in=${path}`);
    vi.unstubAllEnvs();
    run.child.stdin.end(Buffer.concat([gzipSync("a\nb\n"), gzipSync("a\n")]));
    expect(getCounts(await run)).toEqual({ a: 2, b: 1 });
    expect(readdirSync(spoolDirectory)).toEqual([]);
  });

  test.skipIf(process.platform === "win32")("reads a named pipe", async () => {
    const path = join(createTempDirectory(), "log");
    execFileSync("mkfifo", [path]);
    const counts = runAndGetCounts({ type: "lines" }, "--input", `in=${path}`);
    writeFileSync(path, "a\na\n");
    expect(await counts).toEqual({ a: 2 });
  });

  test("rejects a truncated gzip file", async () => {
    const data = createTempFile("log.gz", gzipSync("a\nb\n").subarray(0, -6));
    expect(await runCli("check", writeCountDesign({ type: "lines" }), "--input", `in=${data}`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("log.gz: The gzip data is truncated or corrupt"),
    });
  });

  test("names the option that resolves an ambiguous file, and the run applies the options", async () => {
    const input = ["--input", `in=${createTempFile("a.csv", "x;1\ny;2\nx;3\nz")}`];
    const { stderr } = await runCli("check", writeCountDesign({ type: "table" }), ...input);
    expect(stderr).toContain("set the last line to 3. The option is --last-line.");
    const options = ["--last-line", "in=3", "--header-line", "none", "--separator", "none"];
    expect(await runAndGetCounts({ type: "table" }, ...input, ...options)).toEqual({ "x;1": 1, "y;2": 1, "x;3": 1 });
  });

  test("counts the grouped column whatever its position and letter case", async () => {
    const design = createTempFile("city.tuplescope.json", {
      components: [
        { id: "in", type: "table" },
        { id: "count", type: "count" },
      ],
      edges: [{ from: "in", to: "count", grouping: "fields", fields: ["city"] }],
    });
    const data = createTempFile("a.csv", "qty;CITY\n1,5;Ulm\n2;Ulm\n3;Graz\n");
    expect(getCounts(await runCli("run", design, "--json", "--input", `in=${data}`))).toEqual({ Ulm: 2, Graz: 1 });
  });

  test.each([
    [["--header-line", "first"], "--header-line first: The value must be a line number, or none."],
    [[], '"in" needs its data file, clicks.csv. Give it with --input in=DATAFILE'],
    [["--input", "out=x.csv"], 'The design has no spout "out". A file can be given to "in".'],
    [["--input", "count=x.csv"], "is of type count, which does not read a file"],
    [["--input", "in=no-such.csv"], "no-such.csv: The path cannot be accessed: no such file"],
    [["--encoding", "klingon"], '"klingon" is unknown'],
  ])("%j fails with a single-line error", async (args, message) => {
    const design = writeCountDesign({ type: "table", config: { file: { name: "clicks.csv", size: 9 } } });
    const { code, stdout, stderr } = await runCli("run", design, ...args);
    expect([code, stdout, stderr.trimEnd().split("\n")]).toEqual([1, "", [expect.stringContaining(message)]]);
  });
});
