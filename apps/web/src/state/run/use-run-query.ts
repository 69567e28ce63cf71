import type { Query, QueryResult } from "@tuplescope/protocol";
import { useEffect, useState } from "react";
import { queryRun } from "./controls";
import { useRun } from "./store";

const REFRESH_INTERVAL_MS = 250;

/** Returns the latest result of `query`. Repeats it when the frame changes, throttled while the run is running. */
export function useRunQuery<QueryType extends Query>(query: QueryType | undefined): QueryResult<QueryType> | undefined {
  const runId = useRun((state) => state.runId);
  const queryJson = query && JSON.stringify(query);
  const [latestResponse, setLatestResponse] = useState<{
    runId: string;
    queryJson: string;
    result: QueryResult<QueryType>;
  }>();

  useEffect(() => {
    if (!runId || !queryJson) return;
    let isActive = true;
    let isPending = false;
    let queriedFrame: unknown;
    const refreshResult = async () => {
      const { frame, offline } = useRun.getState();
      if (!isActive || isPending || offline || frame === queriedFrame) return;
      isPending = true;
      queriedFrame = frame;
      // Errors are ignored here, because `RunBanner` reports a lost run.
      const result = await queryRun<QueryType>(JSON.parse(queryJson)).catch(() => undefined);
      if (isActive && result) setLatestResponse({ runId, queryJson, result });
      setTimeout(
        () => {
          isPending = false;
          void refreshResult();
        },
        frame?.snapshot.status === "running" ? REFRESH_INTERVAL_MS : 0,
      );
    };
    void refreshResult();
    const unsubscribe = useRun.subscribe(refreshResult);
    return () => {
      isActive = false;
      unsubscribe();
    };
  }, [runId, queryJson]);

  return latestResponse && latestResponse.runId === runId && latestResponse.queryJson === queryJson
    ? latestResponse.result
    : undefined;
}
