import { ANALYSIS_QUERIES } from "@tuplescope/analysis";
import { DETAIL_QUERIES, type RunMetrics } from "@tuplescope/metrics";
import type { Query } from "./requests";

const QUERY_HANDLERS = { ...DETAIL_QUERIES, ...ANALYSIS_QUERIES };

/**
 * Answers `query` from any source of metrics. Some results are cached by the identity of `metrics`.
 * @returns null if the source does not support the query.
 */
export function answerQuery(metrics: RunMetrics, query: Query): unknown {
  if (query.type === "model" || !metrics.supportedQueries.has(query.type)) return null;
  return QUERY_HANDLERS[query.type](metrics, query as never);
}
