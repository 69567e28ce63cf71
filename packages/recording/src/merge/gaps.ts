import type { Gap } from "@tuplescope/metrics";
import type { WorkerRecording } from "../format/schema";
import { listTaskIds } from "./placement";

/** Workers start, and write their files, at different times. A difference of up to this much is no gap. */
export const MAX_WRITE_SKEW_MS = 10_000;

export interface TimeSpan {
  startAtMs: number;
  endAtMs: number;
}

/** Returns the recordings of each task, in the order of `recordings`. */
export function groupByTask(recordings: readonly WorkerRecording[]): Map<number, WorkerRecording[]> {
  const recordingsByTask = new Map<number, WorkerRecording[]>();
  for (const recording of recordings)
    for (const id of listTaskIds(recording)) recordingsByTask.getOrInsert(id, []).push(recording);
  return recordingsByTask;
}

/** Joins the gaps of one cause that overlap, such as those of all tasks in a rebalance. */
function joinOverlappingGaps(gaps: Gap[]): Gap[] {
  const joinedGaps: Gap[] = [];
  const latestByCause = new Map<Gap["cause"], Gap>();
  for (const gap of gaps.sort((a, b) => a.startMs - b.startMs)) {
    const latestGap = latestByCause.get(gap.cause);
    if (latestGap && gap.startMs <= latestGap.endMs) {
      latestGap.endMs = Math.max(latestGap.endMs, gap.endMs);
      latestGap.taskIds.push(...gap.taskIds);
    } else {
      joinedGaps.push(gap);
      latestByCause.set(gap.cause, gap);
    }
  }
  return joinedGaps.map((gap) => ({ ...gap, taskIds: [...new Set(gap.taskIds)].sort((a, b) => a - b) }));
}

/** Returns the parts of `span` in which some of `taskIds` were not recorded. `recordings` must be in start order. */
export function findGaps(recordings: readonly WorkerRecording[], taskIds: readonly number[], span: TimeSpan): Gap[] {
  const { startAtMs, endAtMs } = span;
  const recordingsByTask = groupByTask(recordings);
  const signatures = new Map(
    recordings.map((recording) => [
      recording,
      String(recording.executors.map(({ firstTask, lastTask }) => `${firstTask}-${lastTask}`).sort()),
    ]),
  );
  const gaps: Gap[] = [];
  for (const taskId of taskIds) {
    const addGap = (cause: Gap["cause"], fromAtMs: number, toAtMs: number) => {
      const startMs = Math.max(0, fromAtMs - startAtMs);
      if (toAtMs >= startAtMs)
        gaps.push({ cause, startMs, endMs: Math.max(startMs, toAtMs - startAtMs), taskIds: [taskId] });
    };
    const ownRecordings = recordingsByTask.get(taskId);
    if (!ownRecordings) {
      addGap("missing", startAtMs, endAtMs);
      continue;
    }
    const [{ startedAtMs }, { writtenAtMs }] = [ownRecordings[0]!, ownRecordings.at(-1)!];
    if (startedAtMs - startAtMs > MAX_WRITE_SKEW_MS) addGap("interrupted", startAtMs, startedAtMs);
    for (const [index, next] of ownRecordings.slice(1).entries()) {
      const previous = ownRecordings[index]!;
      const cause = signatures.get(previous) === signatures.get(next) ? "restart" : "rebalance";
      addGap(cause, previous.writtenAtMs, next.startedAtMs);
    }
    if (endAtMs - writtenAtMs > MAX_WRITE_SKEW_MS) addGap("interrupted", writtenAtMs, endAtMs);
  }
  return joinOverlappingGaps(gaps);
}
