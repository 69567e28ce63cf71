import { once } from "node:events";
import { connect, createServer } from "node:net";
import { chromium } from "@playwright/test";
import { test as base, DesignerPage, expect, startServer } from "./app";

export const wordCountDesign = {
  name: "nine-words",
  components: [
    { id: "reader", type: "lines", rate: 10, config: { text: "The storm is the storm\nsee the ant watch" } },
    { id: "split", type: "split" },
    { id: "count", type: "count", executors: 4 },
  ],
  edges: [
    { from: "reader", to: "split" },
    { from: "split", to: "count", grouping: "fields", fields: ["word"] },
  ],
};

class StudentPage extends DesignerPage {
  /** On a phone, a watcher's canvas is too small for cells, so this reads the full-size heatmap below it. */
  override async getTaskCounts(id) {
    const heatmap = this.page.locator(".heatmap-list .node", { has: this.page.getByText(id, { exact: true }) });
    if ((await heatmap.count()) === 0) return super.getTaskCounts(id);
    return (await heatmap.locator(".cell-count").allTextContents()).map((text) => Number(text) || 0);
  }
}

export const getSharingIndicator = ({ page }: DesignerPage) => page.locator(".sharing-indicator");

export async function startSharing(app: DesignerPage, { allowPractice = false } = {}) {
  await app.runCommand("Classroom");
  await app.getButton("Start sharing").click();
  if (allowPractice) await app.page.getByLabel("Let the class run").check();
  await app.getButton("Done").click();
}

/** Starts a TCP proxy to `url` on loopback. While paused it forwards nothing and closes nothing, like lost Wi-Fi. */
export async function startProxy(url: string) {
  const proxyUrl = new URL(url);
  const [targetPort, sockets] = [Number(proxyUrl.port), []];
  const server = createServer((client) => {
    const upstream = connect(targetPort, "127.0.0.1");
    for (const [source, target] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.push(source);
      source.on("data", (bytes) => target.write(bytes)).on("close", () => target.destroy());
      source.on("error", () => {});
    }
  }).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  proxyUrl.port = server.address().port;
  const setPaused = (isPaused: boolean) => {
    for (const socket of sockets) socket[isPaused ? "pause" : "resume"]();
  };
  return { url: proxyUrl.href, setPaused };
}

/**
 * `app` is the presenter, on a server with a room. `openStudent` returns a page in a new, phone-sized browser profile,
 * on an insecure origin, and `watcher` is one such page.
 */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  room: async ({}, use, testInfo) => {
    process.env.XDG_STATE_HOME = testInfo.outputPath("state");
    let server = await startServer("--room-host", "127.0.0.1", "--room-port", "0");
    const { url, stdout } = server;
    const watchLink = /http:\S+token=\w+/.exec(stdout)[0];
    const addressArgs = [
      "--port",
      new URL(url).port,
      "--room-host",
      "127.0.0.1",
      "--room-port",
      new URL(watchLink).port,
    ];
    async function restartServer(whileStopped: () => Promise<void>, ...args) {
      await server.stop();
      await whileStopped();
      server = await startServer(...addressArgs, ...args);
    }
    await use({ url, watchLink, restartServer });
    await server.stop();
  },
  app: ({ page, room }, use) => use(new DesignerPage(page, room.url)),
  openStudent: async ({ room, launchOptions }, use) => {
    const args = [...launchOptions.args, "--host-resolver-rules=MAP classroom.test 127.0.0.1", "--no-proxy-server"];
    const browser = await chromium.launch({ ...launchOptions, args });
    const errors = [];
    await use(async () => {
      const page = await (await browser.newContext({ viewport: { width: 390, height: 800 } })).newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      return new StudentPage(page, room.watchLink.replace("127.0.0.1", "classroom.test"));
    });
    await browser.close();
    expect(errors).toEqual([]);
  },
  watcher: async ({ openStudent }, use) => use(await openStudent()),
});
