import { Button } from "@mantine/core";
import { formatCount } from "@tuplescope/core";
import { findExecutor, type ResolvedComponent } from "@tuplescope/topology";
import { useAssignment, useRun } from "../../state/run/store";
import { useRunQuery } from "../../state/run/use-run-query";
import { setSelection, useUi } from "../../state/view/store";
import { formatClock, formatTuple } from "../../ui/format";
import { Section } from "../../ui/Section";
import { StateList } from "../../ui/StateList";
import { slowdownTexts } from "../timing/messages";
import { SpeedSelect } from "../timing/SpeedSelect";
import { KeyButton } from "../widgets/KeyButton";
import { taskTexts } from "./messages";
import { TaskPartitions } from "./topic/TaskPartitions";

const METRIC_NAMES = ["executed", "emitted", "transferred", "acked", "failed"] as const;
const MAX_VISIBLE_ENTRIES = 8;

export default function TaskInspector({
  component: { id, definition, stateKeyFields },
  task,
}: {
  component: ResolvedComponent;
  task: number;
}) {
  const componentAssignment = useAssignment().components.get(id)!;
  const counts = useRun((state) => state.frame?.components.get(id));
  const detail = useRunQuery({ type: "task", id: task });
  const readOnly = useUi((state) => state.readOnly);
  const taskIndex = task - componentAssignment.firstTask;
  const executor = findExecutor(componentAssignment, task);
  const inProgressCount = executor && counts?.inProgress?.[componentAssignment.executors.indexOf(executor)];
  const isRunActive = useRun((state) => state.runId !== undefined && state.frame?.snapshot.status !== "ended");
  const isSpout = definition?.kind === "spout";

  return (
    <>
      <header>
        <span className="caption">{taskTexts.kind({ id })}</span>
        <h2>{taskTexts.title({ task })}</h2>
        {executor && (
          <p className="muted">
            {taskTexts.placement({
              firstTask: executor.firstTask,
              lastTask: executor.lastTask,
              worker: executor.worker,
            })}
          </p>
        )}
      </header>
      <Button variant="default" className="start" onClick={() => setSelection({ components: [id] })}>
        {readOnly ? taskTexts.close() : taskTexts.settings({ id })}
      </Button>
      {isRunActive && !readOnly && (
        <SpeedSelect target={{ component: id, taskIndex }} label={slowdownTexts.taskSpeed({ task })} />
      )}
      {!!counts?.restarts[taskIndex] && (
        <p className="callout" data-severity="warning">
          {taskTexts.restarted()}
        </p>
      )}
      <dl className="value-list">
        {METRIC_NAMES.slice(isSpout ? 1 : 0).map((name) => (
          <div key={name}>
            <dt>{taskTexts[name]()}</dt>
            <dd>{formatCount(counts?.[name][taskIndex] ?? 0)}</dd>
          </div>
        ))}
        {inProgressCount !== undefined && (
          <div>
            <dt>{taskTexts.inProgress()}</dt>
            <dd>{formatCount(inProgressCount)}</dd>
          </div>
        )}
      </dl>
      <TaskPartitions componentAssignment={componentAssignment} taskIndex={taskIndex} topic={counts?.topic} />
      {!!detail?.keys.length && (
        <Section title={detail.keysExact ? taskTexts.topKeys() : taskTexts.approximateTopKeys()}>
          <dl className="value-list">
            {detail.keys.slice(0, MAX_VISIBLE_ENTRIES).map(([key, count]) => (
              <div key={JSON.stringify(key)}>
                <dt>
                  <KeyButton keyText={key} />
                </dt>
                <dd>{formatCount(count)}</dd>
              </div>
            ))}
          </dl>
        </Section>
      )}
      {detail?.state && (
        <Section title={taskTexts.state()}>
          <StateList keyFields={stateKeyFields} state={detail.state} limit={MAX_VISIBLE_ENTRIES} />
        </Section>
      )}
      {!!detail?.recent.length && (
        <Section title={isSpout ? taskTexts.recentlyEmitted() : taskTexts.recentlyExecuted()}>
          <dl className="value-list">
            {detail.recent.toReversed().map(({ values, from, executedMs, emittedMs }, tupleIndex) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: tuples have no unique key
              <div key={tupleIndex}>
                <dt className="mono">{formatTuple(values)}</dt>
                <dd className="muted">
                  {isSpout
                    ? formatClock(executedMs ?? emittedMs)
                    : taskTexts.origin({ task: from, time: formatClock(executedMs ?? emittedMs) })}
                </dd>
              </div>
            ))}
          </dl>
        </Section>
      )}
    </>
  );
}
