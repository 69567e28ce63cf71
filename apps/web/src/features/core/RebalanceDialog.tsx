import { NativeSelect } from "@mantine/core";
import { GROUPINGS, getCandidateTasks } from "@tuplescope/components";
import { formatMessage, parseKey } from "@tuplescope/core";
import {
  computeAssignment,
  findRestartedWorkers,
  formatEdgeName,
  LIMITS,
  type ResolvedEdge,
  updateComponent,
} from "@tuplescope/topology";
import { useState } from "react";
import { useDesign } from "../../state/design/store";
import { applyClusterAction } from "../../state/run/controls";
import { useAssignment, useRun } from "../../state/run/store";
import { useRunQuery } from "../../state/run/use-run-query";
import { Dialog } from "../../ui/dialogs/Dialog";
import { closeDialog } from "../../ui/dialogs/store";
import { formatKeyLabel } from "../../ui/format";
import { NumberField } from "../../ui/forms/NumberField";
import { SubmitButton } from "../../ui/forms/SubmitButton";
import { Section } from "../../ui/Section";
import { changeComponent } from "../../workbench/editing/actions";
import { createRoutingKey } from "../../workbench/inspector/explain-route";
import { rebalanceMessages, rebalanceTexts } from "./messages";

const MAX_PREVIEW_KEYS = 200;
const MAX_LISTED_MOVES = 12;

function RebalanceForm() {
  const design = useDesign((state) => state.design);
  const assignment = useAssignment();
  const scale = useRun((state) => state.frame?.snapshot.parallelismOverrides);
  const [workers, setWorkers] = useState(assignment.workerCount);
  const [requestedExecutors, setRequestedExecutors] = useState<Record<string, number>>({});
  const [waitSecs, setWaitSecs] = useState(1);
  const nextAssignment = computeAssignment(design, {
    workers,
    executors: { ...scale?.executors, ...requestedExecutors },
  });
  const restartedWorkerIds = findRestartedWorkers(assignment, nextAssignment);
  const components = [...nextAssignment.components.values()].filter(({ system }) => !system);
  const restartedComponents = components.filter(({ executors }) =>
    executors.some(({ worker }) => restartedWorkerIds.includes(worker)),
  );

  return (
    <Section title={rebalanceTexts.rebalanceTitle()}>
      <div className="cards narrow">
        <NumberField
          isRequired
          label={rebalanceTexts.workers()}
          description={rebalanceTexts.workersHint()}
          value={workers}
          min={1}
          max={LIMITS.workers}
          onChange={(value) => setWorkers(value!)}
        />
        {components.map(({ id, taskCount, executors }) => {
          const requestedCount = Object.hasOwn(requestedExecutors, id) ? requestedExecutors[id]! : executors.length;
          return (
            <NumberField
              isRequired
              key={id}
              label={rebalanceTexts.executors({ id })}
              description={
                requestedCount > taskCount
                  ? rebalanceTexts.cappedExecutorsHint({ count: taskCount })
                  : rebalanceTexts.executorsHint({ count: taskCount })
              }
              value={requestedCount}
              min={1}
              max={LIMITS.tasksPerComponent}
              onChange={(value) => setRequestedExecutors({ ...requestedExecutors, [id]: value! })}
            />
          );
        })}
        <NumberField
          isRequired
          label={rebalanceTexts.waitSecs()}
          description={rebalanceTexts.waitSecsHint()}
          value={waitSecs}
          min={0}
          max={3600}
          onChange={(value) => setWaitSecs(value!)}
        />
      </div>
      <div className="dialog-footer">
        <span>
          {formatMessage(
            restartedWorkerIds.length === 0
              ? rebalanceMessages.noRestart()
              : rebalanceMessages.restart({
                  workerCount: restartedWorkerIds.length,
                  workers: restartedWorkerIds,
                  components: restartedComponents.map(({ id }) => id),
                }),
          )}
        </span>
        <SubmitButton
          onClick={async () => {
            const rebalance = { workers, executors: requestedExecutors, waitSecs };
            if (await applyClusterAction({ rebalance })) closeDialog();
          }}
        >
          {rebalanceTexts.rebalance()}
        </SubmitButton>
      </div>
    </Section>
  );
}

function ResubmitForm({ edge }: { edge: ResolvedEdge }) {
  const design = useDesign((state) => state.design);
  const { id } = edge.to!;
  const currentAssignment = useAssignment().components.get(id)!;
  const [tasks, setTasks] = useState(currentAssignment.taskCount + 1);
  const nextAssignment = computeAssignment(updateComponent(design, id, { tasks })).components.get(id)!;
  const observedKeys = useRunQuery({ type: "keys", edge: edge.index, limit: MAX_PREVIEW_KEYS });

  const types = edge.key.map(({ type }) => type);
  const keys = (observedKeys?.rows ?? []).map(({ key }) => {
    const routingKey = createRoutingKey(edge, parseKey(key, types));
    const [from, to] = [currentAssignment, nextAssignment].map(
      (componentAssignment) => getCandidateTasks(edge.groupingDefinition, routingKey, componentAssignment.taskCount)[0],
    );
    return {
      title: formatKeyLabel(key),
      from: currentAssignment.firstTask + from!,
      to: nextAssignment.firstTask + to!,
    };
  });
  const moves = keys.filter(({ from, to }) => from !== to);
  const isTruncated = (observedKeys?.distinct ?? 0) > keys.length;
  const describeMoves = isTruncated ? rebalanceMessages.movedTopKeys : rebalanceMessages.movedKeys;

  return (
    <div className="stack" data-form>
      <NumberField
        isRequired
        label={rebalanceTexts.tasks({ id })}
        w={160}
        value={tasks}
        min={1}
        max={LIMITS.tasksPerComponent}
        onChange={(value) => setTasks(value!)}
      />
      <ul className="chips" aria-label={rebalanceTexts.movingKeys()}>
        {moves.slice(0, MAX_LISTED_MOVES).map(({ title, from, to }) => (
          <li key={title} className="mono">
            {title} #{from} → #{to}
          </li>
        ))}
      </ul>
      <div className="dialog-footer">
        <span>{formatMessage(describeMoves({ movedCount: moves.length, keyCount: keys.length }))}</span>
        <SubmitButton
          variant="default"
          onClick={() => {
            closeDialog();
            changeComponent(id, { tasks });
          }}
        >
          {rebalanceTexts.resubmit()}
        </SubmitButton>
      </div>
    </div>
  );
}

export default function RebalanceDialog() {
  const edges = useDesign((state) => state.topology.edges);
  const keyedEdges = edges.filter(({ grouping, replaced }) => GROUPINGS[grouping].routesBy === "key" && !replaced);
  const [selectedIndex, setSelectedIndex] = useState(0);
  const edge = keyedEdges[selectedIndex];
  return (
    <Dialog title={rebalanceTexts.title()} size="xl">
      <div data-form>
        <RebalanceForm />
      </div>
      {edge && (
        <Section title={rebalanceTexts.resubmitTitle()}>
          {keyedEdges.length > 1 && (
            <NativeSelect
              aria-label={rebalanceTexts.edge()}
              value={selectedIndex}
              data={keyedEdges.map(({ source }, index) => ({ value: String(index), label: formatEdgeName(source) }))}
              onChange={(event) => setSelectedIndex(Number(event.target.value))}
            />
          )}
          <ResubmitForm key={edge.index} edge={edge} />
        </Section>
      )}
    </Dialog>
  );
}
