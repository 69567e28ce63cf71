import type { State } from "@tuplescope/components";
import type { RunMetrics, TaskMetrics } from "../model/run-metrics";

const ENTRIES_PER_BATCH = 1000;
/** A page ends with the batch that brings its text to this length. */
const PAGE_LENGTH = 256 * 1024;

/** A position in the state of all tasks, which is ordered by task id and then by entry. */
export interface StateCursor {
  taskId: number;
  offset: number;
}

/** Consecutive state entries of one task. */
export interface StateChunk {
  taskId: number;
  /** The members of a JSON object, without the braces. Empty only for an empty state. */
  membersJson: string;
}

export interface StatePage {
  chunks: StateChunk[];
  /** Omitted on the last page. */
  next?: StateCursor;
}

/** Yields the state entries of `task` from `offset`. An empty state yields one empty batch, and no state none. */
export function* readStateBatches(task: TaskMetrics, offset = 0): Generator<State["entries"]> {
  let allEntries: State["entries"] | undefined;
  for (let start = offset; ; start += ENTRIES_PER_BATCH) {
    let batch = task.getStateRange?.(start, start + ENTRIES_PER_BATCH);
    if (!batch) {
      allEntries ??= task.getState()?.entries;
      batch = allEntries?.slice(start, start + ENTRIES_PER_BATCH);
    }
    if (batch && (batch.length > 0 || start === 0)) yield batch;
    if (batch?.length !== ENTRIES_PER_BATCH) return;
  }
}

/** Returns the page of state that starts at `cursor`. */
export function createStatePage(run: RunMetrics, { cursor }: { cursor: StateCursor }): StatePage {
  const tasks = [...run.components.values()].flatMap(({ tasks }) => tasks.filter(({ id }) => id >= cursor.taskId));
  const chunks: StateChunk[] = [];
  let length = 0;
  for (const task of tasks.sort((a, b) => a.id - b.id)) {
    let offset = task.id === cursor.taskId ? cursor.offset : 0;
    for (const batch of readStateBatches(task, offset)) {
      if (length >= PAGE_LENGTH) return { chunks, next: { taskId: task.id, offset } };
      const membersJson = batch.map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value)}`).join();
      chunks.push({ taskId: task.id, membersJson });
      length += membersJson.length;
      offset += batch.length;
    }
  }
  return { chunks };
}

/** Yields the state of all tasks. It queries one page at a time, so neither side holds a copy of the whole state. */
export async function* readStateChunks(
  queryPage: (query: { type: "statePage"; cursor: StateCursor }) => Promise<StatePage>,
): AsyncGenerator<StateChunk> {
  for (let cursor: StateCursor | undefined = { taskId: 0, offset: 0 }; cursor;) {
    const page: StatePage = await queryPage({ type: "statePage", cursor });
    yield* page.chunks;
    cursor = page.next;
  }
}
