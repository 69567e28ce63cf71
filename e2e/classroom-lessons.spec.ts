import { expect } from "./app";
import { getSharingIndicator, startSharing, test } from "./room";

const getChoice = ({ page }, name) => page.getByRole("radio", { name });
const getVoteCounts = ({ page }) => page.locator(".vote-histogram li > b");

test("the class votes on a question, and solves a challenge in their own copies", async ({
  app,
  page,
  room,
  watcher,
  openStudent,
}) => {
  await page.goto(`${app.url}#lesson=streams`);
  await expect(app.getNode("count")).toBeVisible();
  await startSharing(app, { allowPractice: true });
  await app.getButton("Share it").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(`${room.watchLink}#lesson=streams`);
  await page.keyboard.press("Escape");

  const classmate = await openStudent();
  await Promise.all([watcher.open(), classmate.open()]);
  await expect(page.getByText("0 of 2 voted")).toBeVisible();
  await getChoice(watcher, "a line each").check();
  await expect(page.getByText("1 of 2 voted")).toBeVisible();
  await watcher.page.reload();
  await expect(getChoice(watcher, "a line each")).toBeChecked();
  await getChoice(watcher, "18").check();
  await expect(getVoteCounts(app)).toHaveCount(0);
  await app.getButton("Show the votes").click();
  await expect(getVoteCounts(app)).toHaveText(["0", "1"]);
  await expect(getVoteCounts(watcher)).toHaveCount(0);

  // A prediction in a student's own copy is a vote too.
  await classmate.getButton("Try it yourself").click();
  await expect(classmate.page.getByRole("link", { name: "Back to the class" })).toBeVisible();
  await getChoice(classmate, "a line each").check();
  await expect(page.getByText("2 of 2 voted")).toBeVisible();
  await expect(getSharingIndicator(app)).toHaveAccessibleName(/2 watching, including 1 in their own copy/);

  // The presenter makes no prediction, and uses the toolbar.
  await app.getButton("Run").click();
  await expect(watcher.page.getByText("You called it.")).toBeVisible();
  const expectRevealed = async () => {
    for (const viewer of [app, watcher]) {
      await expect(getVoteCounts(viewer)).toHaveText(["1", "1"]);
      await expect(viewer.page.locator(".vote-histogram [data-correct] p")).toHaveText("18");
    }
  };
  await expectRevealed();
  await Promise.all([app.expectAccessible(), watcher.expectAccessible()]);
  await page.reload();
  await expectRevealed();

  await app.getButton("Step 2").click();
  await expect(page.getByText("0 of 2 solved it")).toBeVisible();
  await classmate.getButton("Step 2").click();
  await classmate.getButton("Give me a hint").click();
  await classmate.getButton("Show me a solution").click();
  await expect(classmate.page.getByText("One bolt split")).toBeVisible();

  await watcher.page.setViewportSize({ width: 1280, height: 720 });
  await watcher.getButton("Try it yourself").click();
  await expect(watcher.getButton("Step 2")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("0 of 2 solved it")).toBeVisible();
  await watcher.inspector.getByLabel("Stream").selectOption("even");
  await watcher.getButton("Run and check").click();
  await expect(page.getByText("1 of 2 solved it")).toBeVisible();

  await getSharingIndicator(app).click();
  await app.getButton("Stop sharing").click();
  await expect(watcher.page.getByText("stopped sharing, which also ends the class’s own runs")).toBeVisible();
  await expect(classmate.page.getByText("Own runs are off")).toBeVisible();
  await expect(page.getByLabel("Let the class run")).not.toBeChecked();
});
