import { InputError } from "@tuplescope/core";
import type { Query, Snapshot } from "@tuplescope/protocol";
import type { Run } from "../runs/run-registry";
import { roomMessages } from "./messages";
import { ThrottledQueue } from "./throttled-queue";

/** Maximum age of a cached result while the run advances. When it is paused or ended, results are exact. */
const MAX_AGE_MS = 250;
const MAX_ENTRIES = 200;
/** Query types allowed for watchers. "report" is excluded, because it contains the full state of every task. */
const WATCHER_QUERY_TYPES: Query["type"][] = [
  "keys",
  "senders",
  "stream",
  "task",
  "results",
  "traces",
  "trace",
  "log",
  "console",
];

interface CacheEntry {
  result: Promise<unknown>;
  /** The time at which `result` settled, and the run's latest snapshot then. Undefined while `result` is pending. */
  settled?: { timeMs: number; snapshot: Snapshot | undefined };
}

/** Caches and throttles watchers' queries on the presenter's run. Identical queries share one result. */
export class QueryCache {
  private readonly entries = new Map<string, CacheEntry>();
  private readonly queue = new ThrottledQueue(MAX_ENTRIES);

  constructor(private readonly run: Run) {}

  getResult(query: Query): Promise<unknown> {
    if (!WATCHER_QUERY_TYPES.includes(query.type))
      throw new InputError(roomMessages.queryNotAllowed({ queryType: query.type }));
    const cacheKey = JSON.stringify(query);
    const cachedEntry = this.entries.get(cacheKey);
    if (cachedEntry && this.isFresh(cachedEntry)) return cachedEntry.result;

    const entry: CacheEntry = { result: this.queue.enqueue(() => this.run.process.query(query)) };
    const markSettled = () => {
      entry.settled = { timeMs: performance.now(), snapshot: this.run.snapshot };
    };
    entry.result.then(markSettled, markSettled);
    this.entries.delete(cacheKey);
    this.entries.set(cacheKey, entry);
    if (this.entries.size > MAX_ENTRIES) this.entries.delete(this.entries.keys().next().value!);
    return entry.result;
  }

  private isFresh({ settled }: CacheEntry): boolean {
    const { snapshot } = this.run;
    if (!settled || settled.snapshot === snapshot) return true;
    return snapshot?.status === "running" && performance.now() - settled.timeMs < MAX_AGE_MS;
  }
}
