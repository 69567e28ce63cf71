import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findHardcodedText } from "./find-hardcoded-text";

const WEB_SOURCE_DIRECTORY = join(import.meta.dirname, "../../../apps/web/src");
/** route-trial.ts holds a script. */
const EXEMPT_PATH_PATTERN = /(messages|\.test|testing|test-setup|route-trial)\.tsx?$/;

/** The first lines of literals that look like prose, but are code or a file format. */
const EXEMPT_TEXTS = [
  "executor first task",
  "executor last task",
  "notification-content",
  "Mark",
  "select, [role=menu]",
  ", select",
  "chooseTasks(",
  'builder.setBolt("count", new WordCount(), 4)',
];

test("the web app declares all of its text in a messages.ts", () => {
  const findings = globSync("**/*.{ts,tsx}", { cwd: WEB_SOURCE_DIRECTORY })
    .filter((path) => !EXEMPT_PATH_PATTERN.test(path))
    .flatMap((path) =>
      findHardcodedText(path, readFileSync(join(WEB_SOURCE_DIRECTORY, path), "utf8"))
        .filter(({ text }) => !EXEMPT_TEXTS.includes(text.split("\n")[0]))
        .map(({ line, text }) => `${path}:${line} ${text}`),
    );
  expect(findings).toEqual([]);
});

test.each([
  ["<b>idle</b>", ["idle"]],
  ['<b title="none">{isIdle ? "idle" : count}</b>', ["none", "idle"]],
  ['({ label: "detect", id: "detect" })', ["detect"]],
  ['texts.run({ subject: "the spout" })', ["the spout"]],
  ['showPrompt("Cancel")', ["Cancel"]],
  ['<b className="muted hint">{mode === "rate" && texts.rate()}</b>', []],
  ["<code>mvn package</code>", []],
])("%s has the hard-coded texts %j", (source, expectedTexts) => {
  expect(findHardcodedText("sample.tsx", source).map(({ text }) => text)).toEqual(expectedTexts);
});
