import { expect, test } from "./app";
import { test as roomTest } from "./room";
import { FULL_DESIGN, openPausedRun, visitDialogs, visitViews } from "./screens";
import { CHINESE_CATALOG_TEXT, ChinesePage, findClippedTexts, findUnknownPhrases } from "./translation";

const WORD_COUNT_DESIGN = {
  components: [
    { id: "reader", type: "lines", config: { text: "a b" } },
    { id: "split", type: "split" },
    { id: "count", type: "count" },
  ],
  edges: [
    { from: "reader", to: "split" },
    { from: "split", to: "count" },
  ],
};
const VIEWPORTS = { laptop: { width: 1280, height: 720 }, phone: { width: 390, height: 844 } };
/** Names, types and the ids of the first example, which are the same in every language. */
const UNTRANSLATED_TERMS =
  "English, Ctrl, React Flow attribution, topology, default, string, long, double, boolean, reader, split, line, word";

test("the switch keeps the design and is remembered, and English downloads no catalogue", async ({ app, page }) => {
  const catalogUrls = [];
  page.on("request", (request) => request.url().includes("zh-CN") && catalogUrls.push(request.url()));
  const chineseApp = new ChinesePage(page, app.url);
  await app.openDesign(FULL_DESIGN);
  await app.selectNode("count");
  await app.inspector.getByLabel("Id", { exact: true }).fill("tally");
  expect(catalogUrls).toEqual([]);

  await app.getButton("More").click();
  await page.getByRole("menuitem", { name: "简体中文" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(app.getNode("tally")).toBeVisible();
  await app.open();
  await expect(chineseApp.getButton("Run")).toHaveText(/运行/);
  await chineseApp.runCommand("English");
  await expect(app.getButton("Run")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test.describe("in a browser set to Chinese", () => {
  test.use({ locale: "zh-CN", contextOptions: { reducedMotion: "reduce" } });

  test("an input method fires no shortcut and commits nothing early, and split offers words", async ({
    app: { url },
    page,
  }) => {
    const app = new ChinesePage(page, url);
    await app.openDesign(WORD_COUNT_DESIGN);
    await app.selectNode("reader");
    const textArea = page.locator(".inspector textarea");
    await textArea.selectText();
    const session = await page.context().newCDPSession(page);
    await session.send("Input.imeSetComposition", { text: "wo,men,xi,huan", selectionStart: 0, selectionEnd: 0 });
    for (const [key, modifiers] of [["n"], ["Escape"], ["Backspace"], ["Enter", 2], ["k", 2]])
      await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, modifiers, windowsVirtualKeyCode: 229 });
    await expect(textArea).toBeFocused();
    await expect(page.locator(".react-flow__node")).toHaveCount(3);
    await expect(app.getButton("Run")).toBeVisible();
    await page.keyboard.insertText("我们喜欢我们");

    await app.selectNode("split");
    await app.getButton("Cut into words").first().click();
    await expect(page.getByLabel(app.translate("Cut at"))).toHaveValue("words");
    await app.getButton("Run").click();
    await app.selectNode("count");
    await expect
      .poll(async () => [...(await app.getMatrix())].map(([key, [count]]) => [key, count]))
      .toEqual(
        expect.arrayContaining([
          ["我们", 2],
          ["喜欢", 1],
        ]),
      );
  });

  test("split offers words for a data file that has no spaces", async ({ app: { url }, page }) => {
    const app = new ChinesePage(page, url);
    await app.openDesign(WORD_COUNT_DESIGN);
    await app.dropFile("论语.txt", "学而时习之，不亦说乎？\n", app.getNode("reader"));
    await page.getByRole("dialog").getByRole("button", { name: "reader" }).click();
    await app.selectNode("split");
    await app.getButton("Cut into words").click();
    await expect(page.getByLabel(app.translate("Cut at"))).toHaveValue("words");
    await expect(app.getButton("Cut into words")).toBeHidden();
  });

  roomTest("a watcher's page is in Chinese, and has the switch", async ({ page, room }) => {
    await page.goto(room.watchLink);
    await expect(page.locator(".watch-waiting")).toHaveText(/\p{sc=Han}/u);
    await page.getByRole("button", { name: "English" }).click();
    await expect(page.locator(".watch-waiting")).toHaveText(/^[ -~’…]+$/);
  });

  for (const [device, viewport] of Object.entries(VIEWPORTS)) {
    test(`no screen has English or clipped text on a ${device}`, async ({ app: { url }, page }) => {
      const app = new ChinesePage(page, url);
      const knownText = [CHINESE_CATALOG_TEXT, JSON.stringify(FULL_DESIGN), UNTRANSLATED_TERMS].join("\n");
      const checkScreen = async (name) => {
        expect.soft(await page.evaluate(findUnknownPhrases, knownText), `English in ${name}`).toEqual([]);
        expect.soft(await page.evaluate(findClippedTexts), `clipped in ${name}`).toEqual([]);
      };
      await page.setViewportSize(viewport);
      await app.open();
      await checkScreen("the first screen");
      await openPausedRun(app);
      await visitViews(app, checkScreen);
      await visitDialogs(app, checkScreen);
      for (const { id } of FULL_DESIGN.components) {
        await app.runCommand("Go to a component or an edge…");
        await app.pickOption(app.translate("Go to a component or an edge"), id);
        await checkScreen(`the inspector of ${id}`);
      }
      await app.dropFile("keys.csv", "key,count\na,1\n");
      await expect(page.locator(".data-preview")).toBeVisible();
      await checkScreen("a data file");
    });
  }
});
