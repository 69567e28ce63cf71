import { InputError, type Message } from "@tuplescope/core";
import type { Gap } from "@tuplescope/metrics";
import { getTaskIds } from "@tuplescope/topology";
import { getSubscriptionId, type RecordedComponent, type RecordedInput, type WorkerRecording } from "../format/schema";
import { findGaps, type TimeSpan } from "./gaps";
import { foldCoordination } from "./graph";
import { type MergedKeys, mergeKeys } from "./merge-keys";
import { mergeMessages as messages } from "./messages";
import { findPlacement, type Placement } from "./placement";

export interface MergedEdge extends RecordedInput {
  to: string;
  /** What each recording that has a sender of this edge holds. */
  parts: { recording: WorkerRecording; edge: WorkerRecording["edges"][number] }[];
  keys: MergedKeys | undefined;
}

/** All recordings of one submission of a topology. Its span is from the first tuple to the last write. */
export interface MergedRecording extends TimeSpan {
  /** As the latest recording has it, with system components and coordination streams. */
  topology: WorkerRecording["topology"];
  /** One for each start of a worker, in that order. */
  recordings: WorkerRecording[];
  /** The result of `foldCoordination`, in the order of the design's components. */
  components: RecordedComponent[];
  /** The inputs of `components`, in the order of the design's edges. */
  edges: MergedEdge[];
  placement: Placement;
  gaps: Gap[];
  /** Undefined while no spout has emitted. */
  firstTupleAtMs: number | undefined;
  /** Problems that `gaps` does not show. */
  warnings: Message[];
}

/** Counts are cumulative, so of several copies of one recording, the latest includes the others. */
function removeEarlierCopies(recordings: readonly WorkerRecording[]): WorkerRecording[] {
  const latestLast = recordings.toSorted(
    (a, b) => a.writtenAtMs - b.writtenAtMs || Number(a.isClosed) - Number(b.isClosed),
  );
  return [...new Map(latestLast.map((recording) => [recording.id, recording])).values()];
}

function checkSameTopology([first, ...others]: readonly WorkerRecording[]): void {
  const describeTasks = ({ topology }: WorkerRecording) =>
    JSON.stringify(topology.components.map(({ id, firstTask, taskCount }) => [id, firstTask, taskCount]));
  const [firstId, firstTasks] = [first!.topology.id, describeTasks(first!)];
  for (const other of others) {
    const files = { firstFile: first!.fileName, secondFile: other.fileName };
    if (other.topology.id !== firstId)
      throw new InputError(messages.differentTopologies({ ...files, firstId, secondId: other.topology.id }));
    if (describeTasks(other) !== firstTasks)
      throw new InputError(messages.differentComponents({ ...files, id: firstId }));
  }
}

function mergeEdges(components: readonly RecordedComponent[], recordings: readonly WorkerRecording[]): MergedEdge[] {
  const partsById = Map.groupBy(
    recordings.flatMap((recording) => recording.edges.map((edge) => ({ recording, edge }))),
    ({ edge }) => getSubscriptionId(edge),
  );
  return components.flatMap(({ id: to, inputs }) =>
    inputs.map((input) => {
      const parts = partsById.get(getSubscriptionId({ ...input, to })) ?? [];
      return { ...input, to, parts, keys: mergeKeys(parts.flatMap(({ edge }) => edge.keys ?? [])) };
    }),
  );
}

/**
 * Merges at least one recording, in any order.
 * @throws InputError if they are not all of one submission.
 */
export function mergeRecordings(allRecordings: readonly WorkerRecording[]): MergedRecording {
  checkSameTopology(allRecordings);
  const recordings = removeEarlierCopies(allRecordings).sort(
    (a, b) => a.startedAtMs - b.startedAtMs || (a.id < b.id ? -1 : 1),
  );
  const { topology } = recordings.at(-1)!;
  const components = foldCoordination(topology.components);
  const firstTupleTimes = recordings.flatMap(({ firstTupleAtMs }) => firstTupleAtMs ?? []);
  const firstTupleAtMs = firstTupleTimes.length > 0 ? Math.min(...firstTupleTimes) : undefined;
  const endAtMs = Math.max(...recordings.map(({ writtenAtMs }) => writtenAtMs));
  const span = { startAtMs: Math.min(firstTupleAtMs ?? recordings[0]!.startedAtMs, endAtMs), endAtMs };
  return {
    ...span,
    topology,
    recordings,
    components,
    edges: mergeEdges(components, recordings),
    placement: findPlacement(recordings),
    gaps: findGaps(recordings, components.flatMap(getTaskIds), span),
    firstTupleAtMs,
    warnings: recordings.flatMap(({ fileName, probeErrorCount: errorCount }) =>
      errorCount > 0 ? messages.probeErrors({ fileName, errorCount }) : [],
    ),
  };
}
