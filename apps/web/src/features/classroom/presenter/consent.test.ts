import { DEFAULT_EXAMPLE } from "@tuplescope/lessons";
import type { Design } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { findUnconsentedSource, listContentKeys } from "./consent";

type Config = NonNullable<Design["components"][number]["config"]>;

const createDesign = (config: Config, type = "lines"): Design => ({
  components: [{ id: "reader", type, config }],
  edges: [],
});
const createFileDesign = (name: string, hashDigit: string, type?: string) =>
  createDesign({ file: { name, sha256: hashDigit.repeat(64) } }, type);

const consentedKeys = listContentKeys(createFileDesign("data.txt", "a"));

test.each(["lines", "table", "standInSpout", "standInBolt"])(
  "rejects a same-named file with another hash in %s",
  (type) => {
    for (const trustInlineData of [false, true]) {
      const source = findUnconsentedSource(createFileDesign("data.txt", "b", type), consentedKeys, trustInlineData);
      expect(source).toMatchObject({ kind: "file", name: "data.txt" });
    }
  },
);

test("accepts the consented content under any file name", () => {
  expect(findUnconsentedSource(createFileDesign("copy.txt", "a"), consentedKeys, false)).toBeUndefined();
});

test("consent to a file record without a hash does not cover the file that is attached later", () => {
  const design = createDesign({ file: { name: "data.txt" } });
  expect(findUnconsentedSource(design, listContentKeys(design), true)).toBeUndefined();
  expect(findUnconsentedSource(createFileDesign("data.txt", "a"), listContentKeys(design), true)).toBeDefined();
});

test.each<Config>([{ text: "private" }, { rows: [["private"]] }, { entries: [{ key: "private", value: "1" }] }])(
  "rejects the inline data %j unless it is consented or trusted",
  (config) => {
    const design = createDesign(config);
    expect(findUnconsentedSource(design, consentedKeys, false)).toMatchObject({ kind: "inline", name: "reader" });
    expect(findUnconsentedSource(design, consentedKeys, true)).toBeUndefined();
    expect(findUnconsentedSource(design, listContentKeys(design), false)).toBeUndefined();
  },
);

test("accepts empty inline data and bundled examples without consent", () => {
  expect(findUnconsentedSource(createDesign({ text: "", rows: [] }), [], false)).toBeUndefined();
  expect(findUnconsentedSource(DEFAULT_EXAMPLE.design, [], false)).toBeUndefined();
});
