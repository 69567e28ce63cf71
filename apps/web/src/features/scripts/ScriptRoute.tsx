import { formatMessage, getErrorMessage, type Value } from "@tuplescope/core";
import { toKeyText } from "@tuplescope/metrics";
import { type Design, getTaskIds, type ResolvedEdge } from "@tuplescope/topology";
import { useEffect, useState } from "react";
import { useDesign } from "../../state/design/store";
import { useAssignment } from "../../state/run/store";
import { useRunQuery } from "../../state/run/use-run-query";
import { isSameKey } from "../../ui/format";
import { TYPING_PAUSE_MS } from "../../ui/forms/field-draft";
import { inspectorTexts } from "../../workbench/inspector/messages";
import { runTrial } from "../analysis/run-trial";
import { scriptRouteMessages as messages } from "./messages";
import { createRouteTrialDesign, formatTupleLiteral } from "./route-trial";
import { formatFailure, type ScriptFailure } from "./use-failure";

/** The number of the run's most frequent keys among which the explained key is looked up. */
const OBSERVED_KEY_COUNT = 100;
const MAX_LISTED_TASKS = 12;

/** `counts` has the number of copies for each of the subscriber's tasks. */
type RouteResult = { counts: number[] } | { failure: ScriptFailure };

function runRouteTrial(design: Design, signal: AbortSignal): Promise<RouteResult> {
  let failure: ScriptFailure | undefined;
  return runTrial<RouteResult>(
    design,
    {},
    {
      signal,
      isBackground: true,
      onSnapshot({ termination }) {
        if (termination?.reason === "failed") failure = { cause: termination.message, line: termination.line };
      },
      async readResult(query) {
        if (failure) return { failure };
        return { counts: (await query({ type: "keys", edge: 0, limit: 1 }))?.rows[0]?.counts ?? [] };
      },
    },
  ).catch((error) => ({ failure: { cause: getErrorMessage(error) } }));
}

/** Runs the script in a trial, so that it has the sandbox and the limits of any run. Undefined until that has ended. */
function useRouteResult(design: Design): RouteResult | undefined {
  const designJson = JSON.stringify(design);
  const [latest, setLatest] = useState<{ designJson: string; result: RouteResult }>();
  useEffect(() => {
    const abortController = new AbortController();
    const timer = setTimeout(async () => {
      const result = await runRouteTrial(JSON.parse(designJson), abortController.signal);
      if (!abortController.signal.aborted) setLatest({ designJson, result });
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      abortController.abort();
    };
  }, [designJson]);
  return latest?.designJson === designJson ? latest.result : undefined;
}

function listTargets(counts: readonly number[], taskIds: readonly number[]) {
  const targets = counts.flatMap((count, index) => {
    if (count === 0) return [];
    return count === 1 ? `#${taskIds[index]}` : `#${taskIds[index]} ×${count}`;
  });
  const listedTargets = targets.length > MAX_LISTED_TASKS ? [...targets.slice(0, MAX_LISTED_TASKS), "…"] : targets;
  return { taskCount: targets.length, tasks: { sequence: listedTargets } };
}

/** Shows what the script of `edge` returns for the tuple `values`, and where the current run has sent its key. */
export default function ScriptRoute({ edge, values }: { edge: ResolvedEdge; values: Value[] }) {
  const design = useDesign((state) => state.design);
  const taskIds = getTaskIds(useAssignment().components.get(edge.source.to)!);
  const result = useRouteResult(createRouteTrialDesign(design, edge, values));
  const key = toKeyText(edge.keyColumns.map((column) => values[column] as Value));
  const observedRow = useRunQuery({ type: "keys", edge: edge.index, limit: OBSERVED_KEY_COUNT })?.rows.find((row) =>
    isSameKey(row.key, key),
  );

  const formatDestination = () => {
    if (!result) return "…";
    if ("failure" in result) return formatFailure(result.failure);
    return formatMessage(messages.firstDestination(listTargets(result.counts, taskIds)));
  };
  return (
    <output className="code-block" aria-label={inspectorTexts.route()} aria-busy={!result}>
      {`chooseTasks(${formatTupleLiteral(edge, values)}, [${taskIds.length > 4 ? `${taskIds[0]}, …, ${taskIds.at(-1)}` : taskIds.join(", ")}])\n`}
      <b>→ {formatDestination()}</b>
      {observedRow &&
        `\n${formatMessage(messages.observed({ tasks: listTargets(observedRow.counts, taskIds).tasks }))}`}
    </output>
  );
}
