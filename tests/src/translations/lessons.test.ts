import { describe, expect, test, vi } from "vitest";
import { listTranslatedLocales, readCatalog } from "./catalogs";

/** Evaluates the examples, the course and the slides again, as a page with the catalogue `templates` does. */
async function importInLanguage(locale, templates) {
  vi.resetModules();
  const core = await import("../../../packages/core/src");
  core.setTranslation(templates && { locale, templates });
  const { openSandbox } = await import("@tuplescope/components/sandbox");
  return {
    host: { sandbox: await openSandbox() },
    ...(await import("@tuplescope/lessons")),
    ...(await import("@tuplescope/lessons/course")),
    ...(await import("@tuplescope/lessons/examples")),
    ...(await import("@tuplescope/lessons/lessons")),
    ...(await import("@tuplescope/lessons/submissions")),
    ...(await import("@tuplescope/engine")),
    ...(await import("../../../packages/metrics/src")),
    ...(await import("../../../packages/protocol/src")),
    ...(await import("../../../apps/web/src/features/classroom/room/slide")),
  };
}

const english = await importInLanguage("en");
const pagesByLocale = {};
for (const locale of listTranslatedLocales())
  pagesByLocale[locale] = await importInLanguage(locale, readCatalog(locale).messages);
const chinese = pagesByLocale["zh-CN"];

const runDesign = ({ createReport, runToCompletion, host }, design, options?) =>
  createReport(runToCompletion(design, { host, ...options }));
const getLesson = (page, lessonId) => page.LESSONS.find(({ id }) => id === lessonId);

/** Java's `List.of(word).hashCode()`. */
const hashWord = (word) => (31 + word.split("").reduce((hash, char) => (31 * hash + char.charCodeAt(0)) | 0, 0)) | 0;

test.each(Object.entries({ en: english, ...pagesByLocale }))(
  "in %s, the default example's note names its most frequent word and the task that counts it",
  (_, page) => {
    const { design, key } = page.DEFAULT_EXAMPLE;
    const [word] = key;
    // The acker is task 1, and `count` has tasks 2 to 5. `& 3` is floorMod by 4.
    const expectedTaskId = 2 + (hashWord(word) & 3);
    expect(design.notes[0].text).toContain(word);
    expect(design.notes[0].text.match(/\d+/g)).toEqual([String(expectedTaskId)]);

    const { tasks } = runDesign(page, design, { tupleLimit: page.createTupleLimit(100) });
    const counterTasks = tasks.filter(({ component }) => component === "count");
    expect(counterTasks.filter(({ state }) => state[word]).map(({ id }) => id)).toEqual([expectedTaskId]);
    const counts = counterTasks.flatMap(({ state }) => Object.entries(state));
    expect(counts.toSorted(([, a], [, b]) => b - a)[0][0]).toBe(word);
    expect(counterTasks.every(({ executed }) => executed > 0)).toBe(true);
  },
);

describe.each(Object.entries(pagesByLocale))("in %s", (_, page) => {
  test.each(page.LESSONS)("$id is a valid lesson, with the step keys of the English one", (lesson) => {
    expect(page.computeStepKeys(page.parseLesson(page.formatLesson(lesson)))).toEqual(
      english.computeStepKeys(getLesson(english, lesson.id)),
    );
  });
});

describe("in Chinese", () => {
  test("all prose of the examples and the course is translated", () => {
    const exampleTexts = chinese.EXAMPLE_GROUPS.flatMap(({ examples }) => examples).flatMap(
      ({ title, summary, design }) => [title, summary, ...design.notes.map(({ text }) => text)],
    );
    const stepTexts = chinese.LESSONS.flatMap(({ steps }) => steps).flatMap((step) => [
      step.text,
      step.explanation,
      step.hint ?? "",
      ...(step.choices ?? step.goals).map(({ text }) => text),
    ]);
    const headings = [...chinese.COURSE, ...chinese.LESSONS].flatMap(({ title, summary = "" }) => [title, summary]);
    const isUntranslated = (text) => /[a-z]/i.test(text) && !/\p{sc=Han}/u.test(text);
    expect([...exampleTexts, ...stepTexts, ...headings].filter(isUntranslated)).toEqual([]);
  });

  test.each([
    ["重复", "处理太慢导致重复"],
    ["超时，bolt", "处理太慢导致重复"],
    ["慢的executor", "背压"],
  ])("a search for %s matches within a sentence", (query, expectedTitle) => {
    const titles = chinese.EXAMPLE_GROUPS.flatMap(({ title, examples }) =>
      examples.filter((example) => chinese.matchesSearch(example, title, query)),
    ).map(({ title }) => title);
    expect(titles).toContain(expectedTitle);
    expect(titles).not.toContain("词频统计");
  });

  test("a submission is graded against the English lesson", async () => {
    const lesson = getLesson(chinese, "streams");
    const text = chinese.formatSubmission(lesson, "李明", [{ guess: 1 }, { design: lesson.steps[1].solution }]);
    const grader = await english.Grader.create(getLesson(english, "streams"), async (design) =>
      runDesign(english, design),
    );
    expect(await grader.gradeSubmission(english.parseSubmission(text))).toEqual({
      marks: ["right", "solved"],
      notes: [],
    });
  });

  describe("a watcher of an English presenter", () => {
    /** Returns the `ActiveStep` of `lesson` after a run of the question's design or of the challenge's solution. */
    function playStep(page, lesson, stepIndex) {
      const [step, design] = [lesson.steps[stepIndex], page.getStepDesign(lesson, stepIndex)];
      const report = runDesign(page, step.solution ?? design);
      return step.type === "question"
        ? { lesson, stepIndex, answer: page.evaluateQuestion(step, report) }
        : { lesson, stepIndex, challengeResult: page.gradeChallenge(step, design, step.solution, report) };
    }

    test.each(english.LESSONS)("sees $id as a Chinese presenter shows it, before and after each run", (lesson) => {
      const chineseLesson = getLesson(chinese, lesson.id);
      for (const stepIndex of lesson.steps.keys()) {
        for (const [englishStep, chineseStep] of [
          [
            { lesson, stepIndex },
            { lesson: chineseLesson, stepIndex },
          ],
          [playStep(english, lesson, stepIndex), playStep(chinese, chineseLesson, stepIndex)],
        ]) {
          const receivedSlide = english.slideSchema.parse(JSON.parse(JSON.stringify(english.createSlide(englishStep))));
          expect(chinese.translateSlide(receivedSlide)).toEqual(chinese.createSlide(chineseStep));
        }
      }
    });

    test("sees the presenter's values in a Chinese list", () => {
      const slide = english.createSlide(playStep(english, getLesson(english, "global-and-all"), 0));
      expect(chinese.translateSlide(slide).explanation).toContain("**100、0 和 0**");
    });

    test("sees the presenter's text of an edited copy of a built-in lesson", () => {
      const slide = english.createSlide({ lesson: { ...english.LESSONS[0], title: "Week 1" }, stepIndex: 0 });
      expect(chinese.translateSlide(slide)).toEqual(slide);
    });
  });
});
