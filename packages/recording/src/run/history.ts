import { createRange, sumValues } from "@tuplescope/core";
import type { HistoryPoint } from "@tuplescope/metrics";
import { getTaskIds } from "@tuplescope/topology";
import { MAX_WRITE_SKEW_MS } from "../merge/gaps";
import type { MergedRecording } from "../merge/merge-recordings";
import type { TaskSample } from "./task-samples";

const MINUTE_MS = 60_000;
/** The resolution of a recording's recent history. */
const MIN_STEP_MS = 1000;
const MAX_STEP_COUNT = 120;
/** The probe records no history of queues or latencies. */
const UNRECORDED_TOTALS = { queued: 0, acked: 0, latencyMs: 0 };

const isUpToDate = (writtenAtMs: number, endAtMs: number) => endAtMs - writtenAtMs <= MAX_WRITE_SKEW_MS;

/** Each worker's minute ends at its own last write, so that an earlier write does not look like a lower load. */
export function countLastMinute(samples: readonly TaskSample[], name: "executed" | "emitted", endAtMs: number): number {
  const latestAtMs = samples.at(-1)?.recording.writtenAtMs ?? endAtMs;
  const fromAtMs = (isUpToDate(latestAtMs, endAtMs) ? latestAtMs : endAtMs) - MINUTE_MS;
  return Math.round(sumValues(samples.map((sample) => sample[name] - sample.getCountsAt(name, [fromAtMs])[0]!)));
}

/** Returns each component's totals at even steps, up to the time for which every running worker has written. */
export function createHistory(merged: MergedRecording, samplesByTask: Map<number, TaskSample[]>): HistoryPoint[] {
  const { startAtMs, endAtMs, placement, components } = merged;
  const writeTimes = placement.workers.flatMap((recording) =>
    recording && isUpToDate(recording.writtenAtMs, endAtMs) ? recording.writtenAtMs : [],
  );
  const durationMs = Math.max(0, Math.min(endAtMs, ...writeTimes) - startAtMs);
  const stepCount = Math.min(MAX_STEP_COUNT, Math.ceil(durationMs / MIN_STEP_MS));
  const timesMs = createRange(stepCount + 1).map((step) => step && Math.round((durationMs * step) / stepCount));
  const timesAtMs = timesMs.map((timeMs) => startAtMs + timeMs);
  const seriesByComponent = components.map((component) => {
    const samples = getTaskIds(component).flatMap((id) => samplesByTask.get(id) ?? []);
    const sumSeries = (name: "executed" | "emitted") => {
      const series = samples.map((sample) => sample.getCountsAt(name, timesAtMs));
      return timesMs.map((_, step) => Math.round(sumValues(series.map((counts) => counts[step]!))));
    };
    return { executed: sumSeries("executed"), emitted: sumSeries("emitted") };
  });
  return timesMs.map((timeMs, step) => ({
    timeMs,
    components: seriesByComponent.map(({ executed, emitted }) => ({
      executed: executed[step]!,
      emitted: emitted[step]!,
      ...UNRECORDED_TOTALS,
    })),
  }));
}
