import { Button } from "@mantine/core";
import { formatCount, formatDecimal, formatPercent, getLocale } from "@tuplescope/core";
import { useState } from "react";
import { useUi } from "../../state/view/store";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { formatRichText } from "../../ui/rich-text";
import { useClusterSnapshot } from "./cluster-snapshot";
import { readTopology } from "./read-topology";
import { clusterTexts as texts } from "./texts/messages";
import "./storm.css";

const METRIC_NAMES = ["executed", "emitted", "transferred", "acked", "failed"] as const;
/** Rendering more rows would drop frames. */
const MAX_ROWS = 500;

const isSystemExecutor = ({ component }: { component: string }) => component.startsWith("__");

export default function ClusterTab() {
  const { id, executors, sampleRate, matchesPredictedAssignment, readAt } = useClusterSnapshot(
    (state) => state.clusterSnapshot!,
  );
  const [isLoading, setLoading] = useState(false);
  const selectedIds = useUi((state) => state.selection.components);
  const refreshSnapshot = async () => {
    setLoading(true);
    await runAndReportErrors(() => readTopology(id));
    setLoading(false);
  };
  const getLoad = ({ metrics }: (typeof executors)[number]) => metrics?.executed ?? metrics?.emitted ?? 0;
  const maxLoadByComponent = new Map<string, number>();
  for (const executor of executors)
    maxLoadByComponent.set(
      executor.component,
      Math.max(getLoad(executor), maxLoadByComponent.get(executor.component) ?? 1),
    );
  const visibleExecutors = executors
    .filter(({ component }) => selectedIds.length === 0 || selectedIds.includes(component))
    .sort((a, b) => Number(isSystemExecutor(a)) - Number(isSystemExecutor(b)));

  return (
    <>
      <div className="panel-note row spread">
        <span>
          {formatRichText(texts.figures, {
            time: readAt.toLocaleTimeString(getLocale()),
            sampled: <b>{texts.sampled({ rate: formatPercent(sampleRate) })}</b>,
          })}
          {!matchesPredictedAssignment && ` ${texts.otherPlacement()}`}
          {visibleExecutors.length > MAX_ROWS && ` ${texts.truncated({ count: MAX_ROWS })}`}
        </span>
        <Button variant="default" flex="none" loading={isLoading} onClick={refreshSnapshot}>
          {texts.refresh()}
        </Button>
      </div>
      <table className="table cluster">
        <thead>
          <tr>
            {[
              texts.component(),
              texts.tasks(),
              texts.worker(),
              texts.load(),
              ...METRIC_NAMES.map((name) => texts[name]()),
              texts.capacity(),
            ].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {visibleExecutors.slice(0, MAX_ROWS).map((executor) => {
            const { component, firstTask, lastTask, address, metrics, capacity } = executor;
            const visibleMetrics = isSystemExecutor(executor) ? undefined : metrics;
            return (
              <tr key={firstTask}>
                <th scope="row">{component}</th>
                <td>#{firstTask === lastTask ? firstTask : `${firstTask}–${lastTask}`}</td>
                <td>{address}</td>
                <td>
                  <div
                    className="cluster-load"
                    style={{ width: `${(100 * getLoad(executor)) / maxLoadByComponent.get(component)!}%` }}
                  />
                </td>
                {METRIC_NAMES.map((name) => (
                  <td key={name}>{visibleMetrics?.[name] === undefined ? "" : formatCount(visibleMetrics[name])}</td>
                ))}
                <td>{visibleMetrics && capacity !== undefined && formatDecimal(capacity, 3)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
