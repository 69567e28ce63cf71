import type { Component, Design, Edge } from "@tuplescope/topology";
import { createEdge, createNumbersSpout, createScriptEdge } from "../design-builders";
import { createAnnotatedDesign, type Example } from "./example";
import { scriptGroupingTexts as texts } from "./messages";

const HASH_RING_CODE = `const POINTS_PER_TASK = 200;
let ring;

// Java's hashes of similar keys are close together, so they are scrambled.
function scrambleHash(hash) {
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

// A task's points depend only on its index, so a new task moves no others.
function createRing(taskCount) {
  const points = [];
  for (let index = 0; index < taskCount; index++) {
    for (let point = 0; point < POINTS_PER_TASK; point++) {
      points.push({ hash: scrambleHash(hashCode(\`task \${index} point \${point}\`)), index });
    }
  }
  return points.sort((a, b) => a.hash - b.hash);
}

// A key belongs to the next point on the ring.
function chooseTasks(tuple, tasks) {
  ring ??= createRing(tasks.length);
  const hash = scrambleHash(hashCode(tuple.num));
  let low = 0;
  let high = ring.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ring[middle].hash < hash) low = middle + 1;
    else high = middle;
  }
  return [tasks[ring[low % ring.length].index]];
}
`;

const HOT_KEYS_CODE = `const keyCounts = new Map();
let tupleCount = 0;
let sentCounts;

function chooseTasks(tuple, tasks) {
  sentCounts ??= tasks.map(() => 0);
  const keyCount = (keyCounts.get(tuple.key) ?? 0) + 1;
  keyCounts.set(tuple.key, keyCount);
  tupleCount++;

  // A key is hot once it exceeds a fifth of one task's fair share.
  const isHot = keyCount >= 10 && keyCount > tupleCount / tasks.length / 5;
  const index = isHot
    ? sentCounts.indexOf(Math.min(...sentCounts))
    : floorMod(hashFields(tuple, "key"), tasks.length);
  sentCounts[index]++;
  return [tasks[index]];
}
`;

const KEY_GROUPS_CODE = `const MAX_PARALLELISM = 128;

function rotateLeft(bits, distance) {
  return (bits << distance) | (bits >>> (32 - distance));
}

// MurmurHash3 of one int, made non-negative.
function computeMurmurHash(code) {
  code = Math.imul(rotateLeft(Math.imul(code, 0xcc9e2d51), 15), 0x1b873593);
  code = (Math.imul(rotateLeft(code, 13), 5) + 0xe6546b64) ^ 4;
  code = Math.imul(code ^ (code >>> 16), 0x85ebca6b);
  code = Math.imul(code ^ (code >>> 13), 0xc2b2ae35);
  return Math.abs(code ^ (code >>> 16)) % 2 ** 31;
}

// Each task owns a range of key groups.
function chooseTasks(tuple, tasks) {
  const keyGroup = computeMurmurHash(hashCode(tuple.key)) % MAX_PARALLELISM;
  return [tasks[Math.floor((keyGroup * tasks.length) / MAX_PARALLELISM)]];
}
`;

const TAGGING_CODE = `function execute(tuple) {
  emit([tuple.num, context.taskIndex]);
}
`;

const MOVE_COUNTING_CODE = `const keys = { moved: 0, stayed: 0 };

function execute(tuple) {
  const outcome = tuple.index === context.taskIndex ? "stayed" : "moved";
  keys[outcome]++;
  emit([outcome]);
}
`;

const createScriptBolt = (id: string, executors: number, code: string, fields: Record<string, string>): Component => ({
  id,
  type: "script",
  executors,
  config: { code, streams: { default: Object.entries(fields).map(([name, type]) => ({ name, type })) } },
});

/** Routes each number to 4 tasks and then to 5, and counts the numbers whose task index has changed. */
function createResizeBranch(name: string, connect: (from: string, to: string) => Edge): Design {
  const [beforeId, afterId, countId] = [`${name}-4`, `${name}-5`, `${name}-moves`];
  return {
    components: [
      createScriptBolt(beforeId, 4, TAGGING_CODE, { num: "int", index: "int" }),
      createScriptBolt(afterId, 5, MOVE_COUNTING_CODE, {
        outcome: "string",
      }),
      { id: countId, type: "count" },
    ],
    edges: [connect("numbers", beforeId), connect(beforeId, afterId), createEdge(afterId, countId, "global")],
  };
}

const resizeBranches = [
  createResizeBranch("ring", (from, to) => createScriptEdge(from, to, HASH_RING_CODE, "num")),
  createResizeBranch("fields", (from, to) => createEdge(from, to, "fields", "num")),
];

const consistentHashingDesign: Design = {
  components: [createNumbersSpout(1000, { rate: 300 }), ...resizeBranches.flatMap(({ components }) => components)],
  edges: resizeBranches.flatMap(({ edges }) => edges),
};

const hotKeysDesign: Design = {
  components: [
    { id: "keys", type: "keys", rate: 5000, config: { keys: 10_000, skew: 1.5, count: 100_000 } },
    { id: "hot-keys", type: "count", executors: 10, tickSecs: 1, config: { onTick: true } },
    { id: "merge", type: "merge" },
    { id: "fields", type: "count", executors: 10 },
    { id: "partial-key", type: "collect", executors: 10 },
  ],
  edges: [
    createScriptEdge("keys", "hot-keys", HOT_KEYS_CODE, "key"),
    createEdge("hot-keys", "merge", "fields", "key"),
    createEdge("keys", "fields", "fields", "key"),
    createEdge("keys", "partial-key", "partialKey", "key"),
  ],
};

const keyGroupsDesign: Design = {
  components: [
    createNumbersSpout(800, { rate: 200, config: { from: 1, to: 800, modulo: 8 }, outputFields: ["key", "num"] }),
    ...["key-groups", "fields"].map((id) => ({ id, type: "count", executors: 8 })),
  ],
  edges: [
    createScriptEdge("numbers", "key-groups", KEY_GROUPS_CODE, "key"),
    createEdge("numbers", "fields", "fields", "key"),
  ],
};

export const SCRIPT_GROUPING_EXAMPLES: Example[] = [
  {
    title: texts.consistentHashingTitle(),
    summary: texts.consistentHashingSummary(),
    design: createAnnotatedDesign("consistent-hashing", texts.consistentHashingNote(), consistentHashingDesign),
    edge: 1,
    tab: "results",
  },
  {
    title: texts.hotKeysTitle(),
    summary: texts.hotKeysSummary(),
    design: createAnnotatedDesign("spread-hot-keys", texts.hotKeysNote(), hotKeysDesign),
    edge: 0,
    key: ["k1"],
  },
  {
    title: texts.keyGroupsTitle(),
    summary: texts.keyGroupsSummary(),
    design: createAnnotatedDesign("key-groups", texts.keyGroupsNote(), keyGroupsDesign),
    edge: 0,
  },
];
