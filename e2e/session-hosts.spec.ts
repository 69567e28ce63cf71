import { join } from "node:path";
import { EXAMPLE_GROUPS } from "@tuplescope/lessons/examples";
import { test as appTest, expect } from "./app";
import { connectToProcessHost, connectToWorkerHost, HostDriver, serveWorkerPage } from "./session-hosts/hosts";

const test = appTest.extend<{ hostType: string; host: HostDriver }, { workerPageUrl: string }>({
  hostType: "",
  timezoneId: "Asia/Kolkata",
  workerPageUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
    async ({}, use, { project }) => {
      const server = await serveWorkerPage(join(project.outputDir, "session-hosts"));
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: "worker" },
  ],
  async host({ hostType, page, workerPageUrl, server }, use) {
    if (hostType === "Web Worker") return use(new HostDriver(await connectToWorkerHost(page, workerPageUrl)));
    using connection = connectToProcessHost(server.url);
    await use(new HostDriver(connection));
  },
});

const columns = [
  { name: "key", type: "string" },
  { name: "n", type: "int" },
];
const fileDesign = {
  components: [
    { id: "rows", type: "table", config: { columns, file: { name: "rows.csv" } } },
    { id: "count", type: "count" },
  ],
  edges: [{ from: "rows", to: "count", grouping: "fields", fields: ["key"] }],
};

/** Sends the numbers up to 100,000 through three scripts. `code` is the second script's. */
function createScriptDesign(code) {
  const ids = ["numbers", "before", "suspect", "after"];
  const createScript = (id, scriptCode) => ({
    id,
    type: "script",
    config: { code: scriptCode, streams: { default: [{ name: "num", type: "int" }] } },
  });
  const relayCode = "function execute(tuple) { emit([tuple.num]); }";
  return {
    components: [
      { id: "numbers", type: "numbers", config: { to: 100_000 } },
      createScript("before", relayCode),
      createScript("suspect", code),
      createScript("after", relayCode),
    ],
    edges: ids.slice(1).map((to, index) => ({ from: ids[index], to })),
  };
}

for (const hostType of ["child process", "Web Worker"]) {
  test.describe(`a session in a ${hostType}`, () => {
    test.use({ hostType });

    test("steps forward and back through a data file, then counts all of it", async ({ host }) => {
      // Of every six rows, three have the first key, two the second and one the third. The file spans several chunks.
      const keys = ["風", "风暴", "storm", "風", "风暴", "風"];
      const rows = Array.from({ length: 240_000 }, (_, n) => `${keys[n % keys.length]},${n}`);
      const run = await host.startRun({ design: fileDesign, paused: true }, { rows: `key,n\n${rows.join("\n")}` });

      await run.sendCommand({ type: "step" });
      const firstSnapshot = await run.waitForSnapshot({ handledCount: 1, step: { emits: [{ values: ["風", 0] }] } });
      await run.sendCommand({ type: "step" });
      await run.waitForSnapshot({ handledCount: 2 });
      await run.sendCommand({ type: "back" });
      // The feed describes the latest movement, which is now a reversal.
      expect(await run.waitForSnapshot({ handledCount: 1 })).toEqual({ ...firstSnapshot, feed: expect.anything() });

      await run.sendCommand({ type: "speed", speed: "max" });
      await run.sendCommand({ type: "resume" });
      await run.waitForSnapshot({
        termination: { reason: "complete" },
        components: [{ emitted: [240_000] }, { executed: [240_000] }],
      });
      expect((await run.sendQuery({ type: "keys", edge: 0, limit: 10 })).rows).toMatchObject([
        { key: ["風"], counts: [120_000] },
        { key: ["风暴"], counts: [80_000] },
        { key: ["storm"], counts: [40_000] },
      ]);
      await expect(run.sendCommand({ type: "intervene", intervention: { killWorker: 0 } })).rejects.toThrow(
        "session.runEnded",
      );

      await run.stop();
      await expect(run.sendQuery({ type: "log" })).rejects.toThrow("unknownRun");
    });

    test("is lost if its data file was not sent", async ({ host }) => {
      const run = await host.startRun({ design: fileDesign });
      expect((await run.waitForLoss()).defaultText).toContain("rows.csv");
    });

    test("runs a trial of a script whose dates are in UTC", async ({ host }) => {
      const code = "function execute() { log(new Date(0).getHours(), +new Date(1970, 0, 2)); }";
      const run = await host.startRun({ design: createScriptDesign(code), speed: "max", trial: { tuples: 1 } });
      await run.waitForSnapshot({ status: "ended" });
      expect((await run.sendQuery({ type: "report" })).log).toMatchObject([{ message: `0 ${24 * 3_600_000}` }]);
      expect(await run.sendQuery({ type: "outcome", component: "suspect" })).toBeTruthy();
    });

    test("interrupts an endless loop, and names the script", async ({ host }) => {
      const run = await host.startRun({ design: createScriptDesign("function execute() { for (;;); }") });
      await run.waitForSnapshot({
        termination: { reason: "failed", component: "suspect", message: { code: "sandbox.callTimeout" } },
      });
    });

    test("is terminated if an edge's script is stuck in a built-in, and names the edge", async ({ host }) => {
      const design = createScriptDesign("function execute({ num }) { emit([num]); }");
      const code = 'function chooseTasks() { "a".repeat(1e7).indexOf("a".repeat(1e6) + "b"); }';
      Object.assign(design.edges[1], { grouping: "script", code });
      expect(await (await host.startRun({ design, speed: "max" })).waitForLoss()).toMatchObject({
        code: "supervisor.stuckScript",
        params: { component: "before → suspect" },
      });
    });

    for (const callNumber of [1, 50_000]) {
      test(`is terminated if call ${callNumber} is stuck in a built-in, and names the script`, async ({ host }) => {
        // The search makes about 10^13 comparisons inside one call of `indexOf`, which QuickJS cannot interrupt.
        const code = `let callCount = 0;
          function execute({ num }) {
            if (++callCount === ${callNumber}) "a".repeat(1e7).indexOf("a".repeat(1e6) + "b");
            emit([num]);
          }`;
        const stuckRun = await host.startRun({ design: createScriptDesign(code), speed: "max" });
        const otherRun = await host.startRun({ design: fileDesign, speed: "max" }, { rows: "key,n\na,1" });
        await otherRun.waitForSnapshot({ termination: { reason: "complete" } });
        expect(await stuckRun.waitForLoss()).toMatchObject({
          code: "supervisor.stuckScript",
          params: { component: "suspect" },
        });
        expect((await otherRun.sendQuery({ type: "keys", edge: 0, limit: 1 })).rows).toMatchObject([{ key: ["a"] }]);
      });
    }
  });
}

test("every example has the same results in a Web Worker as on the server", async ({ page, workerPageUrl, server }) => {
  test.slow();
  using connection = connectToProcessHost(server.url);
  const hosts = [new HostDriver(connection), new HostDriver(await connectToWorkerHost(page, workerPageUrl))];
  const runDesign = async (host, design) => {
    const run = await host.startRun({ design, speed: "max", bound: 5000 });
    // The feed holds the tuples since the previous snapshot, which depends on timing.
    const { feed, ...counts } = await run.waitForSnapshot({ status: "ended" });
    const report = await run.sendQuery({ type: "report" });
    const outcomes = [];
    for (const id of new Set(design.edges.map(({ to }) => to)))
      outcomes.push(await run.sendQuery({ type: "outcome", component: id }));
    await run.stop();
    // The server's values have been through JSON.
    return JSON.parse(JSON.stringify({ counts, report, outcomes }));
  };
  for (const { design, tab } of EXAMPLE_GROUPS.flatMap(({ examples }) => examples)) {
    if (tab === "problems") {
      // This example shows an error, so both hosts refuse it.
      const [expected, actual] = await Promise.all(
        hosts.map((host) => host.startRun({ design }).catch(({ cause }) => cause)),
      );
      expect(actual, design.name).toEqual({ ...expected, code: expect.any(String) });
      continue;
    }
    const [expected, actual] = await Promise.all(hosts.map((host) => runDesign(host, design)));
    expect(expected.counts.handledCount, design.name).toBeGreaterThan(0);
    expect.soft(actual, design.name).toEqual(expected);
  }
});
