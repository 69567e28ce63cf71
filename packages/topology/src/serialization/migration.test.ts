import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findProblems, formatDesign, getSettings, parseDesign, readDesign, resolveTopology } from "../index";

/** Saved by a release that wrote format version 1. */
const savedText = readFileSync(new URL("fixtures/version-1.tuplescope.json", import.meta.url), "utf8");
const savedJson = JSON.parse(savedText);
const events = [{ atSecs: 1, killWorker: 0 }];

test("a version 1 file opens whole, and keeps its even shuffle when it is saved again", () => {
  const design = parseDesign(savedText);
  expect(design).toEqual({ ...savedJson, version: 2, loadAwareShuffle: false });
  expect(parseDesign(formatDesign(design))).toEqual(design);
});

test.each([
  [{ version: 1, loadAwareShuffle: true }, true, 10],
  [{ version: 1, events }, false, 0],
  [{ version: 1, events: [] }, false, 10],
  [{ version: 2, events }, true, 10],
  [{ version: undefined, events }, true, 10],
])("with %j, loadAwareShuffle is %s and workerRestartSecs is %i", (overrides, loadAwareShuffle, workerRestartSecs) => {
  const settings = getSettings(readDesign({ ...savedJson, ...overrides }));
  expect(settings).toMatchObject({ loadAwareShuffle, workerRestartSecs });
});

test("a version 1 file with a queueSize of 1 opens, with an error", () => {
  const problems = findProblems(resolveTopology(readDesign({ ...savedJson, queueSize: 1 })));
  expect(problems).toMatchObject([{ severity: "error", code: "queue-size" }]);
});

test.each([{ version: 0 }, { version: "1" }, { loadAwareShuffle: "no" }, { events: 5 }])(
  "migration does not hide the invalid value %j",
  (overrides) => {
    expect(() => readDesign({ ...savedJson, ...overrides })).toThrow(Object.keys(overrides)[0]);
  },
);
