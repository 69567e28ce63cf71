import type { ComponentSettings, TopologySettings } from "./run-on-storm";

export interface Change extends Pick<TopologySettings, "workers" | "ackers"> {
  components: Record<string, Pick<ComponentSettings, "grouping" | "executors" | "tasks">>;
}

export interface PredictionCase {
  name: string;
  /** The configuration that is watched, with spouts at a rate that it can keep up with. */
  watched: TopologySettings;
  /** What the configuration whose highest throughput is predicted does differently. */
  change: Change;
}

const ACKED = { ackers: 1, maxSpoutPending: 200 };
const UNIFORM_KEYS = { count: 100_000 };
const SKEWED_KEYS = { count: 10_000, skew: 1.1 };

const createSpout = (rate: number, keys: ComponentSettings["keys"] = UNIFORM_KEYS, id = "source") => ({
  id,
  rate,
  keys,
});

function createBolt(id: string, from: string, settings: Omit<ComponentSettings, "id" | "from">): ComponentSettings {
  return { id, from: from.split(" "), executors: 2, ...settings };
}

export const PREDICTION_CASES: PredictionCase[] = [
  {
    name: "shuffle",
    watched: { components: [createSpout(600), createBolt("work", "source", { sleepMs: 2 })] },
    change: { components: { work: { executors: 8 } } },
  },
  {
    name: "skewed",
    watched: {
      components: [createSpout(900, SKEWED_KEYS), createBolt("work", "source", { grouping: "fields", sleepMs: 1 })],
    },
    change: { components: { work: { executors: 7 } } },
  },
  {
    name: "colliding keys",
    watched: {
      components: [
        createSpout(800, { count: 5000, type: "long" }),
        createBolt("work", "source", { grouping: "fields", executors: 5, sleepMs: 3 }),
      ],
    },
    change: { components: { work: { executors: 12 } } },
  },
  {
    name: "partial key",
    watched: {
      components: [
        createSpout(600, { count: 1000, skew: 1.5, type: "record" }),
        createBolt("work", "source", { grouping: "fields", executors: 4, sleepMs: 2 }),
      ],
    },
    change: { components: { work: { grouping: "partialKey", executors: 8 } } },
  },
  {
    name: "fanned out",
    watched: {
      components: [
        createSpout(200),
        createBolt("split", "source", { sleepMs: 1, ratio: 6, keys: SKEWED_KEYS }),
        createBolt("count", "split", { grouping: "fields", executors: 3, sleepMs: 1 }),
      ],
    },
    change: { components: { count: { executors: 10 } } },
  },
  {
    name: "broadcast and global",
    watched: {
      components: [
        createSpout(300),
        createBolt("match", "source", { grouping: "all", sleepMs: 1, ratio: 0.25 }),
        createBolt("total", "match", { grouping: "global", sleepMs: 2 }),
      ],
    },
    change: { components: { match: { executors: 6 } } },
  },
  {
    name: "acked, bottleneck moves",
    watched: {
      ...ACKED,
      components: [
        createSpout(300),
        createBolt("parse", "source", { sleepMs: 4, ratio: 1 }),
        createBolt("store", "parse", { executors: 3, sleepMs: 2 }),
      ],
    },
    change: { components: { parse: { executors: 12 } } },
  },
  {
    name: "acked diamond, shared executors",
    watched: {
      ...ACKED,
      components: [
        createSpout(300, SKEWED_KEYS),
        createBolt("left", "source", { sleepMs: 1, ratio: 0.5 }),
        createBolt("right", "source", { sleepMs: 1, ratio: 2 }),
        createBolt("join", "left right", { grouping: "fields", executors: 4, tasks: 8, sleepMs: 2 }),
      ],
    },
    change: { components: { join: { executors: 3, tasks: 8 } } },
  },
  {
    name: "asynchronous",
    watched: {
      ...ACKED,
      components: [createSpout(500), createBolt("fetch", "source", { threads: 10, sleepMs: 20 })],
    },
    change: { components: { fetch: { executors: 5 } } },
  },
  {
    name: "asynchronous, skewed",
    watched: {
      ...ACKED,
      components: [
        createSpout(700, SKEWED_KEYS),
        createBolt("fetch", "source", { grouping: "fields", threads: 8, sleepMs: 10, ratio: 1 }),
        createBolt("index", "fetch", { executors: 4, sleepMs: 1 }),
      ],
    },
    change: { components: { fetch: { executors: 5 } } },
  },
  {
    name: "several workers",
    watched: {
      ...ACKED,
      workers: 2,
      components: [
        { ...createSpout(600, SKEWED_KEYS), executors: 2 },
        createBolt("work", "source", { grouping: "fields", executors: 4, sleepMs: 2 }),
      ],
    },
    change: { workers: 3, ackers: 3, components: { work: { executors: 9 } } },
  },
  {
    name: "several workers, local shuffle",
    watched: {
      ...ACKED,
      components: [createSpout(600), createBolt("work", "source", { executors: 4, sleepMs: 3 })],
    },
    change: { workers: 3, components: { work: { grouping: "localOrShuffle", executors: 9 } } },
  },
  {
    name: "bound by cores, few executors",
    watched: { components: [createSpout(500), createBolt("hash", "source", { executors: 1, steps: 600_000 })] },
    change: { components: { hash: { executors: 4 } } },
  },
  {
    name: "bound by cores",
    watched: { components: [createSpout(500), createBolt("hash", "source", { executors: 1, steps: 600_000 })] },
    change: { components: { hash: { executors: 32 } } },
  },
  {
    name: "bound by cores, acked, part waiting",
    watched: {
      ...ACKED,
      components: [
        createSpout(300),
        createBolt("enrich", "source", { sleepMs: 3, steps: 400_000, ratio: 1 }),
        createBolt("score", "enrich", { steps: 400_000 }),
      ],
    },
    change: { components: { enrich: { executors: 16 }, score: { executors: 4 } } },
  },
];

/** Returns `settings` after `change`. */
export function applyChange(settings: TopologySettings, { components, ...changedSettings }: Change): TopologySettings {
  return {
    ...settings,
    ...changedSettings,
    components: settings.components.map((component) => ({ ...component, ...components[component.id] })),
  };
}
