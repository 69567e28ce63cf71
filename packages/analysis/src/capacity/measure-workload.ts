import { computePartialKeySeed } from "@tuplescope/components";
import { createRange, parseKey, sumValues, type Value } from "@tuplescope/core";
import {
  type ComponentMetrics,
  type EdgeMetrics,
  findRunWarnings,
  getCostUs,
  getCpuUs,
  type KeyMetrics,
  type KeyWork,
  type RunMetrics,
  type TaskMetrics,
  toKeyText,
  US_PER_MS,
} from "@tuplescope/metrics";
import { getConcurrency, getKeySchema, getSettings, type ResolvedEdge } from "@tuplescope/topology";
import { isKeyed, splitsKeys, TASKS_PER_SPLIT_KEY } from "../routing";
import type { ComponentWorkload, EdgeWorkload, HotKey, KeyDistribution, Workload } from "./workload";

/** The recorded keys that a workload lists, divided equally among the keyed edges. */
const RECORDED_KEY_BUDGET = 100_000;
/** The keys that are listed where a run has only its top keys. */
const TOP_KEY_LIMIT = 500;

type KeySummary = { keys: KeyDistribution; hotKey: HotKey | undefined };
/** Returns the number that decides a key's targets, given the key's Java hash code. */
type RoutingHasher = (hash: number, getKey: () => Value[]) => number;

function createRoutingHasher(edge: ResolvedEdge): RoutingHasher {
  if (!splitsKeys(edge)) return (hash) => hash;
  const keySchema = { ...getKeySchema(edge), columns: createRange(edge.key.length) };
  return (_, getKey) => computePartialKeySeed(getKey(), keySchema);
}

function summarizeKeyWork({ keys, costsUs }: KeyWork, limit: number, hashKey: RoutingHasher): KeySummary {
  const totalUs = sumValues(costsUs);
  const slots = createRange(costsUs.length)
    .sort((a, b) => costsUs[b]! - costsUs[a]!)
    .slice(0, limit);
  const shares = slots.map((slot) => costsUs[slot]! / totalUs);
  return {
    keys: { hashes: slots.map((slot) => hashKey(keys.getHash(slot), () => keys.getKey(slot))), shares },
    hotKey: slots.length > 0 ? { key: toKeyText(keys.getKey(slots[0]!)), share: shares[0]! } : undefined,
  };
}

function summarizeTopKeys(keyCounts: KeyMetrics, tupleCount: number, edge?: ResolvedEdge): KeySummary {
  const rows = keyCounts
    .getTopKeys(TOP_KEY_LIMIT)
    .map((row) => ({ ...row, share: sumValues(row.counts) / tupleCount }));
  const hashKey = edge && createRoutingHasher(edge);
  const types = edge?.key.map(({ type }) => type) ?? [];
  rows.sort((a, b) => b.share - a.share);
  return {
    keys: {
      hashes: rows.map(({ hash, key }) => hashKey?.(hash, () => parseKey(key, types)) ?? hash),
      shares: rows.map(({ share }) => share),
    },
    hotKey: rows[0] && { key: rows[0].key, share: rows[0].share },
  };
}

/** Returns the heaviest key of an edge that code routes, if the run shows that the code keeps it on a few tasks. */
function findConfinedKey({ edge, keyCounts }: EdgeMetrics): HotKey | undefined {
  if (["random", "constant"].includes(edge.groupingDefinition.routesBy)) return undefined;
  const [row] = keyCounts.getTopKeys(1);
  const reachedCount = row?.counts.filter((count) => count > 0).length ?? 0;
  if (!row || reachedCount > TASKS_PER_SPLIT_KEY || reachedCount === row.counts.length) return undefined;
  return { key: row.key, share: Math.max(...row.counts) / keyCounts.tupleCount };
}

/** A run that does not record its edges' work has the costs of a `costField` only in the bolt's busy time. */
function getMeanCostUs({ component, executors, tasks }: ComponentMetrics): number {
  const executedCount = sumValues(tasks.map(({ executed }) => executed));
  if (component.source.costField === undefined || executedCount === 0) return getCostUs(component);
  const concurrency = getConcurrency(component.source);
  const threadTimesUs = executors.map(
    ({ tasks }) => sumValues(tasks.map(({ busyUs }) => busyUs)) * (concurrency > 1 ? concurrency * tasks.length : 1),
  );
  return sumValues(threadTimesUs) / executedCount;
}

function summarizeEdgeKeys(edgeMetrics: EdgeMetrics, keyLimit: number): Partial<KeySummary> {
  const { edge, keyCounts, work } = edgeMetrics;
  if (!isKeyed(edge)) return { hotKey: findConfinedKey(edgeMetrics) };
  return work?.routedKeys
    ? summarizeKeyWork(work.routedKeys, keyLimit, createRoutingHasher(edge))
    : summarizeTopKeys(keyCounts, keyCounts.tupleCount, edge);
}

function measureEdge(edgeMetrics: EdgeMetrics, { components }: RunMetrics, keyLimit: number): EdgeWorkload {
  const { edge, keyCounts, sentCounts, transferred, betweenWorkers, work } = edgeMetrics;
  const { tupleCount } = keyCounts;
  const subscriber = components.get(edge.source.to)!;
  const emittedCount = sumValues(components.get(edge.source.from)!.tasks.map(({ emitted }) => emitted));
  const taskCounts = subscriber.tasks.map(() => 0);
  for (const [index, count] of sentCounts.entries()) taskCounts[index % taskCounts.length]! += count;
  const isRecorded = work !== undefined && tupleCount > 0;
  const costUs = isRecorded ? work.costUs / tupleCount : getMeanCostUs(subscriber);
  return {
    index: edge.index,
    tupleCount,
    taskCounts,
    reachesAllTasks: taskCounts.length > 1 && emittedCount > 0 && taskCounts.every((count) => count >= emittedCount),
    remoteShare: betweenWorkers / Math.max(1, transferred),
    costMs: costUs / US_PER_MS,
    cpuMs: (isRecorded ? work.cpuUs / tupleCount : getCpuUs(subscriber.component, costUs)) / US_PER_MS,
    ...summarizeEdgeKeys(edgeMetrics, keyLimit),
    limitedKey: work?.limitedKeys && summarizeKeyWork(work.limitedKeys, 1, (hash) => hash).hotKey,
  };
}

function measureTopic({ topic }: ComponentMetrics): ComponentWorkload["topic"] {
  if (!topic) return undefined;
  const partitionCounts = topic.partitions.map(({ endOffset }) => endOffset);
  return { partitionCounts, ...(topic.keyCounts && summarizeTopKeys(topic.keyCounts, sumValues(partitionCounts))) };
}

/** Leaves out the ticks, which go on long after a run's input has ended. A bolt with threads spends no time on them. */
function getTupleBusyUs(
  { component, isSpout }: ComponentMetrics,
  { busyUs, workUs = busyUs, ticks }: TaskMetrics,
): number {
  if (isSpout || workUs === 0 || getConcurrency(component.source) > 1) return busyUs;
  return busyUs * Math.max(0, 1 - (ticks * getCostUs(component)) / workUs);
}

function measureComponent(componentMetrics: ComponentMetrics, hasAckers: boolean): ComponentWorkload {
  const { component, isSpout, tasks, executors, latencies } = componentMetrics;
  const executorStats = executors.map(({ tasks }) => ({
    busyMs: sumValues(tasks.map((task) => getTupleBusyUs(componentMetrics, task))) / US_PER_MS,
    tupleCount: sumValues(tasks.map((task) => (isSpout ? task.emitted - task.replayed : task.executed))),
  }));
  const hasTrees = tasks.some(({ acked, failed }) => acked + failed > 0) || executors.some(({ pending }) => pending);
  return {
    id: component.id,
    tupleCount: sumValues(executorStats.map(({ tupleCount }) => tupleCount)),
    replayCount: sumValues(tasks.map(({ replayed }) => replayed)),
    isTracked: isSpout && hasAckers && hasTrees,
    isStateful: tasks.some(({ isStateful }) => isStateful),
    busiestExecutor: executorStats.reduce((a, b) => (b.busyMs > a.busyMs ? b : a)),
    topic: measureTopic(componentMetrics),
    latency: latencies?.count
      ? { medianMs: latencies.getPercentileUs(0.5) / US_PER_MS, p99Ms: latencies.getPercentileUs(0.99) / US_PER_MS }
      : undefined,
  };
}

export function measureWorkload(metrics: RunMetrics): Workload {
  const components = [...metrics.components.values()];
  const edges = [...metrics.edges.values()];
  const keyLimit = Math.ceil(RECORDED_KEY_BUDGET / edges.filter(({ edge }) => isKeyed(edge)).length);
  const hasAckers = getSettings(metrics.topology.design).ackers > 0;
  return {
    components: components.map((component) => measureComponent(component, hasAckers)),
    edges: edges.map((edge) => measureEdge(edge, metrics, keyLimit)),
    timedOutCount: sumValues(components.flatMap(({ tasks }) => tasks.map(({ timedOut }) => timedOut))),
    termination: metrics.termination,
    warnings: metrics.termination ? findRunWarnings(metrics) : [],
  };
}
