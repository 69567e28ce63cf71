import type { Grouping } from "@tuplescope/components";
import { type Component, type Design, disableLoadAwareShuffle } from "@tuplescope/topology";
import { createEdge, createLinesSpout, createNumbersSpout } from "../design-builders";
import { createAnnotatedDesign, type Example } from "./example";
import { parallelismPitfallTexts as texts } from "./messages";

const unboundedKeysSpout: Component = { id: "keys", type: "keys", rate: 1000, config: { keys: 1000, skew: 0 } };

function createTwoWorkerDesign(grouping: Grouping, tupleCount: number, rate: number): Design {
  return {
    workers: 2,
    components: [createNumbersSpout(tupleCount, { rate }), { id: "sink", type: "collect", executors: 4 }],
    edges: [createEdge("numbers", "sink", grouping)],
  };
}

function createScriptSpout(id: string, executorCount: number, fieldName: string, code: string): Component {
  return {
    id,
    type: "scriptSpout",
    executors: executorCount,
    rate: 100,
    config: { code, streams: { default: [{ name: fieldName, type: "int" }] } },
  };
}

const PARTITIONED_SPOUT_SCRIPT = `const PARTITIONS = 3;
const mine = [];
for (let p = context.taskIndex; p < PARTITIONS; p += context.taskCount) mine.push(p);
let sent = 0;

// Each partition holds 100 records, and one task reads it.
function nextTuple() {
  if (sent === 100 * mine.length) return false;
  emit([mine[sent++ % mine.length]]);
}
`;

const FILE_SPOUT_SCRIPT = `const DIVIDE = false;
let line = DIVIDE ? context.taskIndex : 0;

function nextTuple() {
  if (line >= 100) return false;
  emit([line]);
  line += DIVIDE ? context.taskCount : 1;
}
`;

export const PARALLELISM_PITFALLS: Example[] = [
  {
    title: texts.extraTasksTitle(),
    summary: texts.extraTasksSummary(),
    design: createAnnotatedDesign("extra-tasks", texts.extraTasksNote(), {
      queueSize: 64,
      components: [unboundedKeysSpout, { id: "count", type: "count", executors: 2, tasks: 8, costMs: 10 }],
      edges: [createEdge("keys", "count", "fields", "key")],
    }),
    tab: "load",
  },
  {
    title: texts.rebalanceIgnoredTitle(),
    summary: texts.rebalanceIgnoredSummary(),
    design: createAnnotatedDesign("rebalance-ignored", texts.rebalanceIgnoredNote(), {
      components: [
        { ...unboundedKeysSpout, rate: 100 },
        { id: "no-spare", type: "count", executors: 2 },
        { id: "spare", type: "count", executors: 2, tasks: 8 },
      ],
      edges: [createEdge("keys", "no-spare", "fields", "key"), createEdge("keys", "spare", "fields", "key")],
      workerRestartSecs: 1,
      events: [{ atSecs: 3, rebalance: { executors: { "no-spare": 6, spare: 6 }, waitSecs: 1 } }],
    }),
    tab: "placement",
  },
  {
    title: texts.keyStaysPutTitle(),
    summary: texts.keyStaysPutSummary(),
    design: createAnnotatedDesign("key-stays-put", texts.keyStaysPutNote(), {
      workers: 3,
      components: [
        createLinesSpout("cats", Array(60).fill("cat").join("\n"), { executors: 3, rate: 20 }),
        { id: "count", type: "count", executors: 4 },
      ],
      edges: [createEdge("cats", "count", "fields", "line")],
    }),
    edge: 0,
    key: ["cat"],
    tab: "senders",
  },
  {
    title: texts.localIsUnevenTitle(),
    summary: texts.localIsUnevenSummary(),
    design: createAnnotatedDesign(
      "local-is-uneven",
      texts.localIsUnevenNote(),
      disableLoadAwareShuffle(createTwoWorkerDesign("localOrShuffle", 1000, 200)),
    ),
    edge: 0,
    tab: "senders",
  },
  {
    title: texts.shuffleIsLocalTitle(),
    summary: texts.shuffleIsLocalSummary(),
    design: createAnnotatedDesign(
      "shuffle-is-local",
      texts.shuffleIsLocalNote(),
      createTwoWorkerDesign("shuffle", 1000, 200),
    ),
    tab: "senders",
  },
  {
    title: texts.slowTaskTitle(),
    summary: texts.slowTaskSummary(),
    design: createAnnotatedDesign("slow-task", texts.slowTaskNote(), {
      queueSize: 64,
      components: ["shuffle", "fields"].flatMap((grouping) => [
        createNumbersSpout(1_000_000, { id: `to-${grouping}`, rate: 200 }),
        { id: `by-${grouping}`, type: "sum", executors: 4, costMs: 10 },
      ]),
      edges: [createEdge("to-shuffle", "by-shuffle"), createEdge("to-fields", "by-fields", "fields", "num")],
      slowdowns: ["by-shuffle", "by-fields"].map((component) => ({ component, taskIndex: 0, factor: 5 })),
    }),
    tab: "load",
  },
  {
    title: texts.partitionsTitle(),
    summary: texts.partitionsSummary(),
    design: createAnnotatedDesign("partitions", texts.partitionsNote(), {
      components: [
        createScriptSpout("consumer", 5, "partition", PARTITIONED_SPOUT_SCRIPT),
        { id: "sink", type: "collect" },
      ],
      edges: [createEdge("consumer", "sink")],
    }),
    tab: "senders",
  },
  {
    title: texts.spoutsRepeatTitle(),
    summary: texts.spoutsRepeatSummary(),
    design: createAnnotatedDesign("spouts-repeat", texts.spoutsRepeatNote(), {
      components: [createScriptSpout("file", 3, "line", FILE_SPOUT_SCRIPT), { id: "count", type: "count" }],
      edges: [createEdge("file", "count", "fields", "line")],
    }),
  },
];
