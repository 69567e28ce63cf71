import type { Component, Design, Edge } from "@tuplescope/topology";
import { INPUTS, type Input } from "./inputs";

/** A bolt that subscribes to the component before it. `id` selects its class in Bench.java. */
export type Stage = Component & Pick<Edge, "grouping" | "fields">;

/** A workload for both Tuplescope and Storm: a spout that reads `input`, then a chain of bolts. */
export interface Job {
  name: string;
  input: Input;
  stages: Stage[];
  isAcked?: boolean;
  isLoadAware?: boolean;
  /** The multiple of Storm's rate that is aimed for. Only jobs without one count toward the geometric mean. */
  speedGoal?: number;
}

export const MAX_SPOUT_PENDING = 5000;
export const COUNTING_SCRIPT_CONFIG = {
  code: `const counts = new Map();
function execute({ word }) {
  const count = (counts.get(word) ?? 0) + 1;
  counts.set(word, count);
  emit([word, count]);
}`,
  streams: { default: [{ name: "word" }, { name: "count", type: "long" }] },
};

const createCountStage = (...fields: string[]): Stage => ({
  id: "count",
  type: "count",
  executors: 4,
  config: { field: fields },
  grouping: "fields",
  fields,
});

const split: Stage = { id: "split", type: "split", executors: 2, grouping: "shuffle" };
const count = createCountStage("word");
const totals: Stage = { id: "totals", type: "totals", grouping: "global" };
const merge: Stage = { id: "merge", type: "merge", executors: 2, grouping: "fields", fields: ["word"] };
const extract: Stage = { ...split, id: "extract", type: "extract", config: { urlPart: "host", as: "host" } };

export const WORD_COUNT_JOB: Job = { name: "Word count", input: INPUTS.words, stages: [split, count] };

export const JOBS: Job[] = [
  WORD_COUNT_JOB,
  { name: "Word count with totals", input: INPUTS.words, stages: [split, count, totals] },
  { name: "A million compound keys, CSV", input: INPUTS.csv, stages: [createCountStage("user", "item")] },
  { name: "A million compound keys, JSON Lines", input: INPUTS.json, stages: [createCountStage("user", "item")] },
  {
    name: "Partial key with a merge",
    input: INPUTS.words,
    stages: [split, { ...count, grouping: "partialKey" }, merge],
  },
  {
    name: "Load-aware shuffle into 64 executors",
    input: INPUTS.words,
    isLoadAware: true,
    stages: [split, { ...count, executors: 64, grouping: "shuffle" }],
  },
  { name: "A host extracted from URLs", input: INPUTS.urls, stages: [extract, createCountStage("host")] },
  { name: "Chinese text", input: INPUTS.chinese, stages: [split, count] },
  {
    name: "Acked word count, 1% failing",
    input: INPUTS.words,
    isAcked: true,
    stages: [split, { ...count, faults: { fail: 0.01 } }],
    speedGoal: 5,
  },
  {
    name: "A script that counts and emits",
    input: INPUTS.words,
    stages: [split, { ...count, type: "script", config: COUNTING_SCRIPT_CONFIG }, totals],
    speedGoal: 0.8,
  },
];

/** Returns the design of `job`. Its spout is called "reader". */
export function createJobDesign({ input, stages, isAcked = false, isLoadAware = false }: Job): Design {
  const reader = { id: "reader", type: input.format === "lines" ? "lines" : "table", messageIds: isAcked };
  return {
    loadAwareShuffle: isLoadAware,
    maxSpoutPending: MAX_SPOUT_PENDING,
    components: [reader, ...stages.map(({ grouping: _, fields: __, ...bolt }) => bolt)],
    edges: stages.map(({ id, grouping, fields }, index) => ({
      from: (stages[index - 1] ?? reader).id,
      to: id,
      grouping,
      fields,
    })),
  };
}
