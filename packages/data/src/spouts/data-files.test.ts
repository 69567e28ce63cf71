import { expect, test } from "vitest";
import { acceptsDataFile, attachDataFile, getReadMode, requireDataFiles } from "./data-files";

const file = { name: "visits.csv" };
const columns = [{ name: "user", type: "string" }];
const createDesign = (spout) => ({ components: [spout], edges: [] });

test.each([
  ["lines", { text: "a", repeat: true }, { repeat: true, file }, "lines"],
  ["table", { rows: [["a"]], repeat: true }, { repeat: true, columns, file }, columns],
  ["standInSpout", { rows: [["a"]] }, { columns, file }, columns],
])("a data file replaces the inline data of %s", (type, config, expectedConfig, expectedReadMode) => {
  const spout = { id: "s", type, config };
  const [attachedSpout] = attachDataFile(createDesign(spout), spout, file, columns).components;
  expect(attachedSpout.config).toStrictEqual(expectedConfig);
  expect(getReadMode(attachedSpout)).toEqual(expectedReadMode);
});

test.each(["numbers", "unknown"])("the type %s accepts no data file", (type) => {
  expect(acceptsDataFile({ id: "s", type })).toBe(false);
});

test("a spout that records a data file requires an input", () => {
  const design = createDesign({ id: "s", type: "table", config: { file } });
  expect(() => requireDataFiles(design, [{ spout: "s" }])).not.toThrow();
  expect(() => requireDataFiles(design, [{ spout: "other" }])).toThrow(
    'The component "s" needs its data file, visits.csv. The file was not sent with the request.',
  );
});
