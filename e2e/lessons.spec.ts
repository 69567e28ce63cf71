import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "./app";

const getLessonPane = (page) => page.getByRole("complementary", { name: "Lesson" });

function gradeSubmission(lessonId, bytes) {
  const path = test.info().outputPath("student.submission.json");
  writeFileSync(path, bytes);
  const cliPath = `${import.meta.dirname}/../bin/tuplescope.js`;
  return execFileSync(process.execPath, [cliPath, "grade", lessonId, path], { encoding: "utf8" });
}

test("a lesson grades an incorrect prediction, then a solved challenge", async ({ app, page }) => {
  const pane = getLessonPane(page);
  await app.open();
  await app.runCommand("Lessons");
  await page.getByText("Is shuffle fine for a counter?").click();
  await expect(page).toHaveURL(/#lesson=shuffled-counter$/);
  await expect(app.getButton("Run and see")).toBeDisabled();

  await pane.getByRole("radio", { name: "100" }).check();
  await app.getButton("Run and see").click();
  await expect(pane).toContainText("Not this time");
  await expect(pane).toContainText("the cats were counted as 30 and 30");
  await expect(pane.locator("label", { has: page.getByLabel("What happened") })).toHaveText("50");
  expect(await app.getTaskCounts("count")).toEqual([50, 50]);
  await app.expectAccessible();

  // Progress is persisted, so the same URL now opens the challenge step.
  await page.reload();
  await expect(pane).toContainText("Make the total right");
  await app.selectNode("count");
  await app.inspector.getByLabel("Executors").fill("1");
  await expect(pane).toContainText("The “executors” setting of count has to stay as it was.");
  await expect(app.getButton("Run and check")).toBeDisabled();
  await app.getButton("Start over").click();

  await app.getEdge("words → count").click();
  await app.getButton("Global").click();
  await page.getByLabel("Speed").selectOption("max");
  await app.getButton("Run and check").click();
  await expect(pane.getByRole("listitem").filter({ has: page.getByLabel("Not met") })).toContainText("Both counting");
  await expect(page.locator(".save-status")).toHaveText("Saved");

  // The attempt survives a reload, and the lesson's solution does not count.
  await page.reload();
  await expect(app.getEdge("words → count")).toContainText(/global/i);
  await page.getByLabel("Speed").selectOption("max");
  await app.getButton("Give me a hint").click();
  await app.getButton("Show me a solution").click();
  await expect(pane).toContainText("This is the lesson's solution.");
  await page.reload();
  await page.getByLabel("Speed").selectOption("max");
  await app.getButton("Run and check").click();
  await expect(pane).toContainText("This is the lesson's solution.");
  await app.getButton("All lessons").click();
  await expect(page.getByRole("dialog")).toContainText("0 of 16 finished");
  await page.keyboard.press("Escape");
  await app.getButton("Start over").click();

  await app.getEdge("words → count").click();
  await app.getButton("Fields").click();
  await expect(pane).toContainText("Solved.");
  await expect(pane).toContainText("The loads are 40 and 60");
  await app.expectAccessible();

  await app.getButton("Hand in").click();
  await page.getByLabel("Your name").fill("李雷");
  await app.expectAccessible();
  const submission = await app.captureDownload(() => app.getButton("Save the submission").click());
  expect(submission.name).toBe("shuffled-counter-李雷.submission.json");
  expect(gradeSubmission("shuffled-counter", submission.bytes)).toMatch(
    /李雷,.*,graded,0,1,1,1,wrong,solved,.*solution/,
  );

  await app.getButton("All lessons").click();
  await expect(page.getByRole("dialog")).toContainText("1 of 16 finished");
  await app.getButton("Forget my progress").click();
  await expect(page.getByRole("dialog").getByLabel("Finished")).toHaveCount(0);
  await app.getButton("Undo forgetting").click();
  await expect(page.getByRole("dialog")).toContainText("1 of 16 finished");
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await app.runCommand("My designs");
  await expect(page.getByRole("dialog").locator(".choice")).toHaveCount(1);
  await app.getButton("New design").click();
  await expect(pane).toBeHidden();
  await expect(page).toHaveURL(app.url);
});

test("a lesson can be drafted as a file and shared as a link", async ({ app, page, browser }) => {
  await app.open();
  await app.runCommand("Lessons");
  const { name, bytes } = await app.captureDownload(() => app.getButton("Write one on this design").click());
  expect(name).toBe("word-count.lesson.json");
  await page.keyboard.press("Escape");

  const lesson = { ...JSON.parse(bytes.toString()), title: "<img src=x> Week 3" };
  await app.dropFile(name, JSON.stringify({ ...lesson, steps: [{ ...lesson.steps[0], figure: "skew(cuont)" }] }));
  await expect(page.getByRole("alert")).toContainText('steps[0].figure names component "cuont"');
  await app.dropFile("week 3.json", JSON.stringify({ steps: [], ...lesson }).replace("[", `[${" ".repeat(5000)}`));
  await app.getButton("Share it").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const studentPage = await browser.newPage();
  await studentPage.goto(link);
  await expect(getLessonPane(studentPage).getByRole("heading")).toHaveText("<img src=x> Week 3");
  await studentPage.getByRole("radio", { name: "One task gets clearly more" }).check();
  await studentPage.getByRole("button", { name: "Run and see" }).click();
  await studentPage.getByRole("button", { name: "Skip to the end" }).click();
  await expect(getLessonPane(studentPage)).toContainText("You called it.");
  await studentPage.close();
});

test("a link opens its step, and a reload stays on it", async ({ app, page }) => {
  await page.goto(`${app.url}#lesson=hashing&step=2`);
  await expect(app.getButton("Step 2")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expect(app.getButton("Step 2")).toHaveAttribute("aria-pressed", "true");
});

test("a submission holds the first guess, even if the browser stores nothing", async ({ app, page }) => {
  await page.addInitScript(() => {
    const throwError = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get: throwError });
  });
  await page.goto(`${app.url}#lesson=shuffled-counter`);
  for (const guess of ["50", "100"]) {
    await getLessonPane(page).getByRole("radio", { name: guess }).check();
    await page.getByLabel("Speed").selectOption("max");
    await app.getButton("Run and see").click();
    await expect(getLessonPane(page)).toContainText("the cats were counted");
    await app.getButton("Step 1").click();
  }
  await app.getButton("Hand in").click();
  await page.getByLabel("Your name").fill("Ann");
  const { bytes } = await app.captureDownload(() => page.getByLabel("Your name").press("Enter"));
  expect(gradeSubmission("shuffled-counter", bytes)).toContain(",graded,1,1,0,1,right,missing,");
});
