import { openSandbox } from "@tuplescope/components/sandbox";
import { formatMessage } from "@tuplescope/core";
import { describe, expect, test } from "vitest";
import { compareVariants, createWordsSpout, measureDesign } from "../testing";
import { assessChange } from "./assess-change";
import { describeOmittedDisruptions, describeTrialInput } from "./metric-rows";
import { applyVariant } from "./variants";

const host = { sandbox: await openSandbox() };
const BY_WORD = { grouping: "fields", fields: ["word"] };
const SHUFFLE = { grouping: "shuffle" };
const MERGE = { grouping: "partialKey", merge: true };
/** 40 × "ash" and 20 each of three other words. Five is coprime to four tasks, so a shuffle sends each word to all. */
const words = createWordsSpout("ash ash elm fir oak", 20);
const counter = { id: "bolt", type: "count", executors: 4 };
const sink = { id: "sink", type: "collect" };

/** Connects `components` in a chain, whose first edge is `firstEdge`. */
const createChain = (firstEdge, ...components) => ({
  loadAwareShuffle: false,
  components,
  edges: components
    .slice(1)
    .map(({ id }, index) => ({ from: components[index].id, to: id, ...(index === 0 && firstEdge) })),
});

const createScript = (code, overrides = {}) => ({
  id: "bolt",
  type: "script",
  executors: 4,
  config: { code, streams: { default: [{ name: "text", type: "string" }] } },
  ...overrides,
});

/** Returns the status and the explanation of `variant`, compared with `design`. */
function compareVariant(design, variant) {
  const { status, explanation } = compareVariants(design, [{}, variant], {}, host).comparisons[1];
  return [status, formatMessage(explanation)];
}

function assessVariant(design, variant) {
  const measureBolt = (measuredDesign) => measureDesign(measuredDesign, "bolt", {}, host);
  return assessChange(measureBolt(design), measureBolt(applyVariant(design, 0, variant))).effect;
}

const DEDUPLICATE =
  "const known = new Set(); function execute({ word }) { if (!known.has(word)) emit([word]); known.add(word); }";

describe("emitted tuples", () => {
  test("a deduplicating script disagrees under shuffle, although the union of its state is the same", () => {
    const design = createChain(BY_WORD, words, createScript(DEDUPLICATE));
    expect(compareVariant(design, SHUFFLE)).toEqual([
      "disagree",
      "bolt emits 16 tuples on the stream “default”, not 4.",
    ]);
    expect(compareVariant(design, { tasks: 7 })[0]).toBe("agree");
  });

  test("state that is hidden in a closure shows in the emits, in any input order", () => {
    const code =
      "const isNew = ((known) => (word) => known.size < known.add(word).size)(new Set()); function execute({ word }) { if (isNew(word)) emit([word]); }";
    const design = createChain(BY_WORD, { ...words, executors: 3 }, createScript(code));
    expect(compareVariant(design, SHUFFLE)[0]).toBe("disagree");
  });

  test("as many tuples with other values disagree", () => {
    const design = createChain(
      BY_WORD,
      words,
      createScript("let n = 0; function execute({ word }) { emit([word + ++n]); }"),
    );
    expect(compareVariant(design, { grouping: "global" })).toEqual([
      "disagree",
      expect.stringContaining("other values"),
    ]);
  });

  test("a merge on ticks skips the running counts that a filter alerts on", () => {
    const filter = { id: "filter", type: "filter", config: { field: "count", test: "is", value: "7" } };
    const design = createChain(BY_WORD, words, counter, filter, sink);
    expect(compareVariant(design, MERGE)).toEqual(["disagree", expect.stringMatching(/^sink gets .*, not 4\.$/)]);
    expect(compareVariant(design, { tasks: 9 })).toEqual([
      "agree",
      "Same results in bolt. The same tuples reach sink, whichever task gets each.",
    ]);
    expect(compareVariant(createChain(BY_WORD, words, counter, filter), MERGE)[0]).toBe("disagree");
  });

  test("skipped running counts do not matter to a bolt that retains the latest", () => {
    const filter = { id: "filter", type: "filter", config: { value: "oak" } };
    const design = createChain(BY_WORD, words, counter, filter, { id: "totals", type: "totals" });
    expect(compareVariant(design, MERGE)).toEqual(["agree", "Same results in bolt and totals."]);
  });

  test("a stateless bolt with no subscriber is compared by its emits", () => {
    const design = createChain(SHUFFLE, words, { id: "bolt", type: "split", executors: 2 });
    expect(compareVariant(design, { grouping: "all" })).toEqual(["disagree", expect.stringContaining("200 tuples")]);
  });

  test("a stand-in upstream that emits the same tuples excuses no difference", () => {
    const standIn = {
      id: "parse",
      type: "standInBolt",
      config: { streams: [{ name: "default", fields: [{ name: "word" }] }] },
    };
    const design = createChain(BY_WORD, standIn, createScript(DEDUPLICATE));
    design.components.push(words);
    design.edges.push({ from: "words", to: "parse" });
    expect(compareVariant(design, SHUFFLE)[0]).toBe("disagree");
  });
});

describe("a result that a correct variant may change is not compared", () => {
  const slowScript = (code, overrides) => createScript(code, { costMs: 50, ...overrides });
  test.each([
    ["ticks of bolt", [words, { ...counter, costMs: 50, tickSecs: 1, config: { onTick: true } }, sink]],
    ["reads the clock", [words, slowScript("function execute() { emit([String(Date.now())]); }")]],
    ["random numbers", [words, createScript("function execute({ word }) { if (Math.random() < 0.5) emit([word]); }")]],
    ["order in which tuples reach totals", [words, { ...counter, costMs: 50 }, { id: "totals", type: "totals" }, sink]],
    ["its own “last”", [words, createScript("let last; function execute({ word }) { last = word; }")]],
    ["logs other lines", [words, createScript("function execute({ word }) { log(context.taskId, word); }")]],
    ["stands in for a class", [words, counter, { id: "store", type: "standInBolt" }]],
  ])("%s", (reason, components) => {
    expect(compareVariant({ ...createChain(BY_WORD, ...components), queueSize: 4 }, { tasks: 1 })).toEqual([
      "unknown",
      expect.stringMatching(new RegExp(`not compared: .*${reason}`)),
    ]);
  });

  test("but a script's key in parts disagrees despite ticks, unless a merge adds up the parts", () => {
    const code =
      "const counts = {}; function execute({ word }) { counts[word] = (counts[word] ?? 0) + 1; emit([word, counts[word]]); }";
    const streams = {
      default: [
        { name: "word", type: "string" },
        { name: "count", type: "long" },
      ],
    };
    const script = createScript(code, { tickSecs: 1, config: { code, streams } });
    expect(compareVariant(createChain(BY_WORD, words, script), SHUFFLE)).toEqual([
      "disagree",
      "bolt has “counts[ash]” only in parts: 10, 10, 10 and 10.",
    ]);
    expect(compareVariant(createChain(BY_WORD, words, script, { id: "merge", type: "merge" }), SHUFFLE)[0]).toBe(
      "unknown",
    );
  });

  test("but a stand-in that the change cannot reach is irrelevant", () => {
    const design = createChain(BY_WORD, words, counter);
    design.components.push({ id: "audit", type: "standInBolt" });
    design.edges.push({ from: "words", to: "audit" });
    expect(compareVariant(design, MERGE)).toEqual(["agree", "Same results in bolt."]);
  });
});

test("an agreement that rests on a local shuffle says that other load can split the keys", () => {
  // Each worker has one counting task, and the idle local one gets every tuple.
  const design = { ...createChain(BY_WORD, words, counter), workers: 4, loadAwareShuffle: true };
  expect(compareVariant(design, SHUFFLE)).toEqual(["agree", expect.stringContaining("other input or load can split")]);
});

describe("sums of doubles", () => {
  const createSumDesign = (values) =>
    createChain(
      SHUFFLE,
      {
        id: "table",
        type: "table",
        config: { columns: [{ name: "x", type: "double" }], rows: values.map((x) => [x]) },
      },
      { id: "bolt", type: "sum", executors: 2 },
    );

  test("agree if they cancel to a rounding error", () => {
    expect(compareVariant(createSumDesign([0.7, 0.1, -0.7, -0.1]), { grouping: "global" })[0]).toBe("agree");
  });

  test("disagree on a difference above the rounding error, however small", () => {
    expect(compareVariant(createSumDesign([1e-20, 2e-20]), { grouping: "all" })[0]).toBe("disagree");
    expect(compareVariant(createSumDesign([1e6, 1e-6, -1e6]), { grouping: "all" })[0]).toBe("disagree");
  });
});

describe("replays", () => {
  const reliableWords = { ...words, messageIds: true, replay: true };

  test("injected faults are omitted, so they neither hide nor cause a difference", () => {
    const design = createChain(BY_WORD, reliableWords, { ...counter, faults: { fail: 0.2, forgetAck: 0.1 } });
    expect(compareVariants(design, [{}, { tasks: 7 }, MERGE, SHUFFLE]).statuses).toEqual([
      "reference",
      "agree",
      "agree",
      "disagree",
    ]);
    expect(describeOmittedDisruptions(design).code).toBe("compare.disruptionsOmitted");
  });

  test("counts that a script's failures inflate are not compared", () => {
    const code =
      "const counts = {}; let n = 0; function execute({ word }) { counts[word] = (counts[word] ?? 0) + 1; if (++n === 3) throw new FailedException(); }";
    const design = createChain(BY_WORD, reliableWords, createScript(code));
    expect(compareVariant(design, { tasks: 1 })).toEqual(["unknown", expect.stringContaining("words replayed tuples")]);
  });

  test("a replay storm is stopped, and has no throughput", () => {
    const design = {
      ...createChain(BY_WORD, reliableWords, { ...counter, executors: 1, costMs: 3000 }),
      messageTimeoutSecs: 1,
    };
    const storm = measureDesign(design, "bolt");
    expect(storm).toMatchObject({
      throughput: null,
      termination: { reason: "bound", message: { code: "engine.replayLimitReached" } },
    });
    expect(storm.loads[0]).toBeLessThan(100_000);
    const complete = measureDesign({ ...design, messageTimeouts: false }, "bolt");
    expect(formatMessage(describeTrialInput([storm, complete]))).toMatch(/^Each that finished ran .* 1 did not finish/);
    expect(assessChange(storm, complete).effect).toBe("unknown");
  });
});

describe("assessChange", () => {
  const COUNT =
    "const state = { counts: {} }; function execute({ word }) { state.counts[word] = (state.counts[word] ?? 0) + 1; }";
  const numbers = { id: "numbers", type: "numbers" };
  test.each([
    ["preserved", "more tasks for a counter", createChain(BY_WORD, words, counter), { tasks: 9 }],
    ["changed", "shuffle into a counter", createChain(BY_WORD, words, counter), SHUFFLE],
    ["corrected", "fields into a counter", createChain(SHUFFLE, words, counter), BY_WORD],
    ["corrected", "fields into a counting script", createChain(SHUFFLE, words, createScript(COUNT)), BY_WORD],
    ["changed", "shuffle into a counting script", createChain(BY_WORD, words, createScript(COUNT)), SHUFFLE],
    [
      "corrected",
      "fields into a deduplicating script",
      createChain(SHUFFLE, words, createScript(DEDUPLICATE)),
      BY_WORD,
    ],
    ["changed", "more tasks for a whole sum", createChain(SHUFFLE, numbers, { id: "bolt", type: "sum" }), { tasks: 2 }],
    [
      "preserved",
      "more tasks for a sum in parts",
      createChain(SHUFFLE, numbers, { id: "bolt", type: "sum", tasks: 2 }),
      { tasks: 3 },
    ],
  ])("is %s for %s", (effect, _, design, variant) => {
    expect(assessVariant(design, variant)).toBe(effect);
  });

  test("sees a change to a bolt that is not downstream of the measured one", () => {
    const design = createChain(BY_WORD, words, counter, { id: "totals", type: "totals" });
    design.components.push(sink);
    design.edges.push({ from: "bolt", to: "sink" });
    const tickedCounter = { ...counter, tickSecs: 1, config: { onTick: true } };
    const changedDesign = { ...design, components: design.components.with(1, tickedCounter) };
    expect(assessChange(measureDesign(design, "totals"), measureDesign(changedDesign, "totals")).effect).toBe(
      "changed",
    );
  });

  test("the variant that keeps a script's keys together is the reference", () => {
    const { statuses } = compareVariants(
      createChain(SHUFFLE, words, createScript(DEDUPLICATE)),
      [{}, BY_WORD],
      {},
      host,
    );
    expect(statuses).toEqual(["disagree", "reference"]);
  });
});
