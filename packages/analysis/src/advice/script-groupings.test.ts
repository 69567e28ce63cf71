import { GROUPINGS } from "@tuplescope/components";
import { openSandbox } from "@tuplescope/components/sandbox";
import { expect, test } from "vitest";
import { compareVariants, createSpoutBoltDesign, createZipfSpout, getTrialAdvice } from "../testing";

const HASHING = GROUPINGS.script.createInitialCode(["key"]);
const ROUND_ROBIN = "let turn = 0; const chooseTasks = (tuple, tasks) => [tasks[turn++ % tasks.length]];";
const COUNTING = "const counts = {}; function execute({ key }) { counts[key] = (counts[key] ?? 0) + 1; }";

const createDesign = (bolt, code) =>
  createSpoutBoltDesign(
    createZipfSpout(50, 0, 2000, { rate: 100 }),
    { executors: 4, ...bolt },
    { grouping: "script", code },
  );

test.each([
  ["a counter", { type: "count" }],
  ["a counting script", { type: "script", config: { code: COUNTING } }],
  ["a stand-in with a state key", { type: "standInBolt", config: { stateKey: ["key"] } }],
])("the state of %s is reported as split only if the script splits a key", async (_, bolt) => {
  const listKinds = async (code) =>
    getTrialAdvice(createDesign(bolt, code), { sandbox: await openSandbox() }).map(({ kind }) => kind);
  expect(await listKinds(HASHING)).toEqual([]);
  expect(await listKinds(ROUND_ROBIN)).toEqual(["split-keys"]);
});

test("Compare finds that a hashing script has the loads and results of fields, and that a dropping one does not", async () => {
  const variants = [
    { grouping: "fields" },
    {},
    { code: "const chooseTasks = (t, tasks) => (t.key === 'k2' ? [] : [tasks[0]]);" },
  ];
  const design = createDesign({ type: "count" }, HASHING);
  const { outcomes, comparisons } = compareVariants(design, variants, {}, { sandbox: await openSandbox() });
  expect(outcomes[1].loads).toEqual(outcomes[0].loads);
  expect(comparisons.slice(1).map(({ resultsAgree }) => resultsAgree)).toEqual([true, false]);
});
