import {
  ANALYSIS_QUERIES,
  applyVariant,
  compareOutcomes,
  describeEdge,
  generateAdvice,
  planTrial,
  readSweep,
} from "@tuplescope/analysis";
import { CATALOG, findDefinition, GROUPING_NAMES } from "@tuplescope/components";
import { openSandbox } from "@tuplescope/components/sandbox";
import { acceptsDataFile, attachDataFile, getReadMode } from "@tuplescope/data";
import { Engine } from "@tuplescope/engine";
import { EXAMPLE_GROUPS } from "@tuplescope/lessons/examples";
import { collectRunResultFromMetrics, compareRuns, type RunResult } from "@tuplescope/storm-runtime/verify";
import {
  connectComponents,
  type Design,
  findAssumptions,
  findProblems,
  listScriptIds,
  readDesign,
  resolveTopology,
  swapStandIn,
} from "@tuplescope/topology";
import { describe, expect, test, vi } from "vitest";
import { COVERAGE_DESIGNS, createKeyedBoltDesign } from "./fixtures/coverage-designs";

const { SUFFIX } = vi.hoisted(() => ({ SUFFIX: "__copy" }));

vi.mock("../../packages/components/src/definitions", async (importOriginal) => {
  const original = await importOriginal();
  const copies = original.CATALOG.map((definition) => ({ ...definition, type: definition.type + SUFFIX }));
  // The types forbid this definition: it declares a state key, but its tasks have no `getState`.
  const keyedWithoutState = {
    ...original.CATALOG.find(({ type }) => type === "count"),
    type: "keyedWithoutState",
    createTaskFactory: () => () => ({ execute() {} }),
  };
  return { ...original, CATALOG: [...original.CATALOG, ...copies, keyedWithoutState] };
});

vi.mock("../../packages/components/src/groupings/definitions", async (importOriginal) => {
  const original = await importOriginal();
  const copies = Object.entries(original.GROUPINGS).map(([name, grouping]) => [name + SUFFIX, { ...grouping }]);
  return { ...original, GROUPINGS: { ...original.GROUPINGS, ...Object.fromEntries(copies) } };
});

const TRIAL_TUPLE_COUNT = 400;
/** Stops a run whose replays never end. Such a run has no outcome to compare. */
const MAX_STEP_COUNT = 30_000;
const hasCopy = (names: string[]) => (name: string) => names.includes(name + SUFFIX);
const ALL_TYPES = CATALOG.map(({ type }) => type);
const ORIGINAL_TYPES = ALL_TYPES.filter(hasCopy(ALL_TYPES));
const ORIGINAL_GROUPINGS = GROUPING_NAMES.filter(hasCopy(GROUPING_NAMES));
const DESIGNS: [string, Design][] = [
  ...EXAMPLE_GROUPS.flatMap(({ examples }) => examples.map(({ title, design }) => [title, design])),
  ...Object.entries(COVERAGE_DESIGNS),
];

/** Appends `suffix` to each component type and grouping name, and validates the result as a design file. */
function renameDefinitions(design: Design, suffix: string): Design {
  return readDesign({
    ...design,
    components: design.components.map((component) => ({ ...component, type: component.type + suffix })),
    edges: design.edges.map(({ grouping = "shuffle", ...edge }) =>
      grouping === "custom"
        ? { ...edge, grouping, routeAs: (edge.routeAs ?? "shuffle") + suffix }
        : { ...edge, grouping: grouping + suffix },
    ),
  });
}

/** Returns `value` as plain JSON data in which every copy has its original's name. */
function normalizeNames(value: unknown): unknown {
  const json = JSON.stringify(value, (_, item) => {
    if (item instanceof Map || item instanceof Set) return [...item];
    return typeof item === "bigint" ? `${item}n` : item;
  });
  return JSON.parse(json.replaceAll(SUFFIX, ""));
}

/** Replaces each fix of a problem or a piece of advice with the design that the fix produces. */
const applyFixes = (design: Design) => (finding) => ({
  ...finding,
  fixes: finding.fixes.map(({ label, apply }) => ({ label, design: apply(design) })),
});

function isRunnable(design: Design): boolean {
  return findProblems(resolveTopology(design)).every(({ severity }) => severity !== "error");
}

async function runTrial(design: Design, trialOptions = {}): Promise<Engine> {
  const { topology, options } = planTrial(resolveTopology(design), { tuples: TRIAL_TUPLE_COUNT, ...trialOptions });
  const hasScript = listScriptIds(design).length > 0;
  const engine = new Engine(topology, { ...options, host: hasScript ? { sandbox: await openSandbox() } : {} });
  engine.advance(Number.POSITIVE_INFINITY, MAX_STEP_COUNT);
  return engine;
}

function observeDesign(design: Design, suffix: string) {
  const topology = resolveTopology(design);
  const { edges, components } = findAssumptions(topology);
  const standIns = [...topology.components.values()].filter(({ definition }) => definition.isStandIn);
  return {
    problems: findProblems(topology).map(applyFixes(design)),
    assumptions: { edges, components },
    newEdges: design.edges.map(({ from, to }) => connectComponents({ ...design, edges: [] }, from, to).edges),
    dataFiles: design.components
      .filter(acceptsDataFile)
      .map((component) => [getReadMode(component), attachDataFile(design, component, { name: "data.csv" }, [])]),
    replacements: standIns.map(({ id, definition: { kind } }) =>
      ORIGINAL_TYPES.map((type) => findDefinition(type + suffix))
        .filter((definition) => definition.kind === kind && !definition.isStandIn)
        .map((definition) => swapStandIn(design, id, definition)),
    ),
  };
}

/** Changes every count and state, so that each rule that `verify` applies reports a violation. */
function corruptResult({ report, edges }: RunResult): RunResult {
  const corruptCounts = (counts: number[]) => counts.map((count, index) => count + 2 * index + 1);
  const tasks = report.tasks.map((task) => ({
    ...task,
    ...Object.fromEntries(["executed", "emitted", "transferred", "acked"].map((name) => [name, task[name] + 1])),
    state: { corrupt: 1 },
  }));
  const corruptEdge = ({ sentCounts, keys }) => ({
    sentCounts: sentCounts.map(corruptCounts),
    keys: keys.map((row) => ({ ...row, counts: corruptCounts(row.counts) })),
  });
  return {
    report: { ...report, tasks },
    edges: new Map(edges.entries().map(([index, edge]) => [index, corruptEdge(edge)])),
  };
}

async function observeRun(design: Design) {
  const run = await runTrial(design);
  const result = await collectRunResultFromMetrics(run);
  return {
    result,
    advice: generateAdvice(run.topology, ANALYSIS_QUERIES.evidence(run))
      .map(({ kind, message, candidateFixes }) => ({ kind, message, fixes: candidateFixes.flat() }))
      .map(applyFixes(design)),
    verification: compareRuns(run.topology, result, corruptResult(result)),
  };
}

async function observeComparison(design: Design, edgeIndex: number, suffix: string) {
  const variants = [{}, { grouping: `partialKey${suffix}`, merge: true }, { grouping: `shuffle${suffix}`, tasks: 3 }];
  const variantDesigns = variants.map((variant) => applyVariant(design, edgeIndex, variant)).filter(isRunnable);
  const outcomes = await Array.fromAsync(variantDesigns, async (variantDesign) =>
    ANALYSIS_QUERIES.outcome(await runTrial(variantDesign), { component: design.edges[edgeIndex].to }),
  );
  return {
    descriptions: variantDesigns.map((variantDesign) => describeEdge(variantDesign, edgeIndex)),
    outcomes,
    comparisons: outcomes.includes(null) ? null : compareOutcomes(outcomes),
  };
}

async function observeSweep(design: Design) {
  const run = await runTrial(design, { sweep: 0 });
  return readSweep(async () => ANALYSIS_QUERIES.sweep(run));
}

/** Asserts that `observe` returns the same for `design` as for a design that uses only the copies. */
async function expectSameForCopies(design: Design, observe: (design: Design, suffix: string) => unknown) {
  const expected = await observe(renameDefinitions(design, ""), "");
  const actual = await observe(renameDefinitions(design, SUFFIX), SUFFIX);
  expect(normalizeNames(actual)).toEqual(normalizeNames(expected));
}

test("the runnable designs use every component type and every grouping", () => {
  const designs = Object.values(COVERAGE_DESIGNS).filter(isRunnable);
  const usedTypes = new Set(designs.flatMap(({ components }) => components.map(({ type }) => type)));
  const usedGroupings = new Set(designs.flatMap(({ edges }) => edges.map(({ grouping }) => grouping)));
  expect(usedTypes).toEqual(new Set(ORIGINAL_TYPES));
  expect(usedGroupings).toEqual(new Set([...ORIGINAL_GROUPINGS, "custom"]));
});

describe.each(DESIGNS)("copied definitions in %s", (_, design) => {
  test("give the same problems, fixes and edits", () => expectSameForCopies(design, observeDesign));

  if (!isRunnable(design)) return;

  test("give the same results, advice and verification", () => expectSameForCopies(design, observeRun));

  test("give the same comparison on every edge", () =>
    expectSameForCopies(design, (renamedDesign, suffix) =>
      Array.fromAsync(design.edges.keys(), (edgeIndex) => observeComparison(renamedDesign, edgeIndex, suffix)),
    ));
});

test.each(["fields", "partialKey", "shuffle"])("a copy of %s gives the same sweep", (grouping) =>
  expectSameForCopies(createKeyedBoltDesign("count", grouping), observeSweep),
);

test("a copy of count gets the verdicts and advice that its groupings deserve", async () => {
  const design = renameDefinitions({ ...createKeyedBoltDesign("count", "fields"), loadAwareShuffle: false }, SUFFIX);
  const { comparisons } = await observeComparison(design, 0, SUFFIX);
  expect(comparisons.map(({ status }) => status)).toEqual(["reference", "agree", "disagree"]);

  const { advice } = await observeRun(renameDefinitions(createKeyedBoltDesign("count", "partialKey"), SUFFIX));
  expect(advice.map(({ kind }) => kind)).toContain("no-merge");
});

test("a bolt with a state key and no state is compared without a verdict of disagreement", async () => {
  const design = createKeyedBoltDesign("keyedWithoutState", "shuffle");
  const { comparisons } = await observeComparison(design, 0, "");
  expect(comparisons).toHaveLength(3);
  expect(comparisons.map(({ status }) => status)).not.toContain("disagree");
  await expect(observeRun(design)).resolves.toHaveProperty("advice");
});
