import { type Message, sumValues } from "@tuplescope/core";
import { getConcurrency, hasMessageIds, hasTimingSettings, replaysFailures } from "@tuplescope/topology";
import { runWarningMessages } from "../model/messages";
import { describeGap } from "../model/observation";
import type { ComponentMetrics, ExecutorMetrics, RunMetrics } from "../model/run-metrics";
import { getCostUs, US_PER_SECOND } from "../model/time";

/** A rate counts as sustained if the work took at most this multiple of the time that the rate allows. */
const MAX_SLOWDOWN = 1.02;

function sumCounter(
  components: readonly ComponentMetrics[],
  counter: "emitted" | "failed" | "lost" | "replayed",
): number {
  return sumValues(components.flatMap(({ tasks }) => tasks.map((task) => task[counter])));
}

function findUpstreamSpouts(bolt: ComponentMetrics, { components }: RunMetrics): ComponentMetrics[] {
  const upstream = new Set([bolt]);
  for (const { inputs } of upstream) for (const { edge } of inputs) upstream.add(components.get(edge.source.from)!);
  return [...upstream].filter(({ isSpout }) => isSpout);
}

function* findBoltLosses(bolt: ComponentMetrics, spouts: readonly ComponentMetrics[]): Generator<Message> {
  const { id } = bolt.component;
  const lostCount = sumCounter([bolt], "lost");
  if (lostCount > 0)
    yield runWarningMessages.lostTuples({ bolt: id, lostCount, replayCount: sumCounter(spouts, "replayed") });
  const taskCount = bolt.tasks.filter(({ hasLostState }) => hasLostState).length;
  if (taskCount > 0) yield runWarningMessages.lostState({ bolt: id, taskCount });
  // A failure that reached a spout is reported for that spout.
  const failedCount = sumCounter([bolt], "failed");
  if (failedCount > 0 && sumCounter(spouts, "failed") === 0)
    yield runWarningMessages.failedInputs({ bolt: id, failedCount });
}

/** A spout without `messageIds` that tracks its own tuples may also replay them, which no counter shows. */
function* findSpoutLosses(spout: ComponentMetrics): Generator<Message> {
  const { id, source } = spout.component;
  const failedCount = sumCounter([spout], "failed");
  if (failedCount > 0 && hasMessageIds(source) && !replaysFailures(source))
    yield runWarningMessages.failedTrees({ spout: id, failedCount });
}

function* findSpoutLag(spout: ComponentMetrics): Generator<Message> {
  if (!spout.pacing) return;
  const rate = spout.component.source.rate!;
  const scheduledUs = (sumCounter([spout], "emitted") / rate) * US_PER_SECOND;
  const slowdown = 1 + spout.pacing.lagUs / scheduledUs;
  if (slowdown > MAX_SLOWDOWN)
    yield runWarningMessages.spoutBehindRate({ spout: spout.component.id, rate, actualRate: rate / slowdown });
}

/** Returns the time that `executor` needs for the tuples that it has received, and the mean duration of one. */
function estimateWork({ tasks, queueLength, backlogUs }: ExecutorMetrics, { component }: ComponentMetrics) {
  const executedCount = sumValues(tasks.map(({ executed }) => executed));
  const threadCount = backlogUs === undefined ? 1 : getConcurrency(component.source) * tasks.length;
  const stepCount = executedCount + (backlogUs === undefined ? sumValues(tasks.map(({ ticks }) => ticks)) : 0);
  const busyUs = sumValues(tasks.map((task) => task.busyUs));
  const tupleUs = stepCount > 0 ? (busyUs * threadCount) / stepCount : getCostUs(component);
  return { workUs: Math.max(((executedCount + queueLength) * tupleUs) / threadCount, backlogUs ?? 0), tupleUs };
}

/** A queue lets the spouts keep their rate while a bolt falls behind: it needs longer than they took to emit. */
function* findBoltLag(bolt: ComponentMetrics, spouts: readonly ComponentMetrics[]): Generator<Message> {
  if (spouts.length === 0 || !spouts.every(({ pacing }) => pacing)) return;
  const spout = spouts.reduce((a, b) => (b.pacing!.lastEmitUs > a.pacing!.lastEmitUs ? b : a));
  const rate = spout.component.source.rate!;
  const inputUs = spout.pacing!.lastEmitUs + (US_PER_SECOND / rate) * spout.executors.length;
  const { workUs, tupleUs } = bolt.executors
    .map((executor) => estimateWork(executor, bolt))
    .reduce((a, b) => (b.workUs > a.workUs ? b : a));
  // The time of one tuple is latency, not backlog.
  if (workUs - tupleUs <= inputUs * MAX_SLOWDOWN) return;
  const actualRate = (sumCounter([spout], "emitted") / workUs) * US_PER_SECOND;
  yield runWarningMessages.boltBehindRate({ bolt: bolt.component.id, spout: spout.component.id, rate, actualRate });
}

/** Returns the gaps in the recording of `run`, what it has lost, and then the rates that it has not sustained. */
export function findRunWarnings(run: RunMetrics): Message[] {
  const losses = run.observation?.gaps.map(describeGap) ?? [];
  const lags: Message[] = [];
  if (!run.slowdowns && hasTimingSettings(run.topology.design)) lags.push(runWarningMessages.timingIgnored());
  for (const component of run.components.values()) {
    const spouts = findUpstreamSpouts(component, run);
    losses.push(...(component.isSpout ? findSpoutLosses(component) : findBoltLosses(component, spouts)));
    lags.push(...(component.isSpout ? findSpoutLag(component) : findBoltLag(component, spouts)));
  }
  return [...losses, ...lags];
}
