import { expect, test } from "vitest";
import { resolveTopology } from "../resolution/resolve";
import { findProblems } from "./problems";

const createDesign = (spout, config = {}) => ({
  components: [
    { id: "reader", ...spout },
    { id: "split", type: "split", config },
  ],
  edges: [{ from: "reader", to: "split" }],
});
const createLinesDesign = (text, config) => createDesign({ type: "lines", config: { text } }, config);
const listProblems = (design) => findProblems(resolveTopology(design));

test.each([
  ["学而时习之，不亦说乎？", [{ cutAt: "words" }, { cutAt: "separator", separator: "，" }]],
  ["Storm 是一个分布式系统", [{ cutAt: "words" }]],
  ["red;green\nblue;red", [{ cutAt: "separator", separator: ";" }]],
])("split offers other boundaries for %j, and each removes the warning", (text, expectedConfigs) => {
  const design = createLinesDesign(text);
  const [problem] = listProblems(design);
  expect(problem).toMatchObject({ code: "unspaced-text", severity: "warning", component: "split" });
  const fixedDesigns = problem.fixes.map(({ apply }) => apply(design));
  expect(fixedDesigns.map(({ components }) => components[1].config)).toEqual(expectedConfigs);
  expect(fixedDesigns.flatMap(listProblems)).toEqual([]);
});

test.each(["one, two", "word", "苹果\n香蕉", "我们 喜欢 拓扑", "a b\nc d\n学而时习之"])(
  "%j gets no warning",
  (text) => {
    expect(listProblems(createLinesDesign(text))).toEqual([]);
  },
);

test("an explicit cutAt gets no warning", () => {
  expect(listProblems(createLinesDesign("学而时习之", { cutAt: "whitespace" }))).toEqual([]);
});

test("the sample is the column that split reads", () => {
  const table = { type: "table", config: { columns: [{ name: "id" }, { name: "text" }], rows: [["a", "学而时习之"]] } };
  expect(listProblems(createDesign(table))).toEqual([]);
  expect(listProblems(createDesign(table, { field: "text" }))).toMatchObject([{ code: "unspaced-text" }]);
});

test("a separator without its cutAt is an error", () => {
  expect(listProblems(createLinesDesign("a b", { separator: ";" }))).toMatchObject([{ code: "bad-config" }]);
});
