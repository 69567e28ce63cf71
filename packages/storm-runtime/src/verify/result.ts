import { DETAIL_QUERIES, type KeyRow, type Report, type RunMetrics } from "@tuplescope/metrics";
import type { Topology } from "@tuplescope/topology";

/** The maximum number of keys checked per edge, in descending order of frequency. */
const MAX_CHECKED_KEYS = 2000;

export interface EdgeResult {
  /** Tuple counts, indexed by sending task and then by receiving task. */
  sentCounts: number[][];
  keys: KeyRow[];
}

/** The result of a terminated run on either engine. */
export interface RunResult {
  report: Report;
  /** Keyed by edge index. */
  edges: Map<number, EdgeResult>;
}

export type QueryRunner = (
  query: { type: "report" } | { type: "senders"; edge: number } | { type: "keys"; edge: number; limit: number },
) => unknown;

/** Collects the report, and the routing counts of every active edge, through `runQuery`. */
export async function collectRunResult({ edges }: Topology, runQuery: QueryRunner): Promise<RunResult> {
  const result: RunResult = { report: (await runQuery({ type: "report" })) as Report, edges: new Map() };
  for (const { index: edge } of edges.filter(({ replaced }) => !replaced)) {
    const senders = (await runQuery({ type: "senders", edge })) as ReturnType<typeof DETAIL_QUERIES.senders>;
    const keys = (await runQuery({ type: "keys", edge, limit: MAX_CHECKED_KEYS })) as ReturnType<
      typeof DETAIL_QUERIES.keys
    >;
    result.edges.set(edge, { sentCounts: senders!.rows, keys: keys!.rows });
  }
  return result;
}

/** Collects the result of a run in this process. `compareRuns` on two such results applies every rule with no JVM. */
export function collectRunResultFromMetrics(run: RunMetrics): Promise<RunResult> {
  return collectRunResult(run.topology, (query) =>
    query.type === "report"
      ? DETAIL_QUERIES.report(run)
      : query.type === "senders"
        ? DETAIL_QUERIES.senders(run, query)
        : DETAIL_QUERIES.keys(run, query),
  );
}
