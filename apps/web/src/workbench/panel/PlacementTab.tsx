import { Button } from "@mantine/core";
import { ACKER_COMPONENT_ID } from "@tuplescope/topology";
import { useShallow } from "zustand/react/shallow";
import { runCommand } from "../../state/commands/commands";
import { useDesign } from "../../state/design/store";
import { applyClusterAction } from "../../state/run/controls";
import { getUnsupportedReason, useAssignment, useRun } from "../../state/run/store";
import { useUi } from "../../state/view/store";
import { WORKER_COLOR_COUNT } from "../heatmap/heat-scale";
import { slowdownTexts } from "../timing/messages";
import { AckerLoad, CoreUse } from "../timing/ResourceLoad";
import { SpeedSelect } from "../timing/SpeedSelect";
import { placementTexts } from "./messages";

export default function PlacementTab() {
  const { workerCount, executors, components } = useAssignment();
  const firstAckerTask = components.get(ACKER_COMPONENT_ID)?.firstTask;
  const hasAckerCost = useDesign((state) => !!state.design.ackerCostMs);
  const isRunActive = useRun((state) => state.runId !== undefined && state.frame?.snapshot.status !== "ended");
  const restartedWorkerIds = useRun(useShallow((state) => state.frame?.snapshot.restarts.at(-1)?.workers));
  const addresses = useRun(useShallow((state) => state.frame?.snapshot.observation?.workerAddresses));
  const showControls = !useUi((state) => state.readOnly) && isRunActive;
  const unsupportedReason = useRun((state) => getUnsupportedReason("intervene", state));
  const workerAssignments = Array.from({ length: workerCount }, (_, worker) => ({
    worker,
    assignedExecutors: executors.filter((executor) => executor.worker === worker),
  }));

  return (
    <>
      <div className="panel-note row spread">
        <span>
          {(addresses ? placementTexts.observedNote : placementTexts.note)({
            executorCount: executors.length,
            workerCount,
          })}{" "}
          {!addresses && firstAckerTask !== undefined && !hasAckerCost && placementTexts.ackers()}
        </span>
        {showControls && (
          <Button
            variant="default"
            flex="none"
            disabled={!!unsupportedReason}
            title={unsupportedReason}
            onClick={() => runCommand("rebalance")}
          >
            {placementTexts.rebalance()}
          </Button>
        )}
      </div>
      <div className="cards">
        {workerAssignments.map(({ worker, assignedExecutors }) => (
          <section key={worker} className="card" aria-label={placementTexts.worker({ worker })}>
            <div className="row spread" style={{ flexWrap: "wrap" }}>
              <b>
                {addresses?.[worker] === null ? placementTexts.unrecordedWorkers() : placementTexts.worker({ worker })}{" "}
                {addresses?.[worker] && <span className="muted">{addresses[worker]} </span>}
                {restartedWorkerIds?.includes(worker) && <span className="muted">{placementTexts.restarted()}</span>}
              </b>
              {showControls && (
                <div className="row">
                  <SpeedSelect target={{ worker }} label={slowdownTexts.workerSpeed({ worker })} />
                  <Button
                    variant="subtle"
                    size="compact-xs"
                    aria-label={placementTexts.killWorker({ worker })}
                    disabled={!!unsupportedReason}
                    title={unsupportedReason}
                    onClick={() => applyClusterAction({ killWorker: worker })}
                  >
                    {placementTexts.kill()}
                  </Button>
                </div>
              )}
            </div>
            <CoreUse worker={worker} />
            <ul className="chips">
              {assignedExecutors.map(({ component, firstTask, lastTask }) => (
                <li key={firstTask} className="executor" data-worker={worker % WORKER_COLOR_COUNT}>
                  {component}{" "}
                  <span className="muted">#{firstTask === lastTask ? firstTask : `${firstTask}–${lastTask}`}</span>
                  {component === ACKER_COMPONENT_ID && <AckerLoad index={firstTask - firstAckerTask!} />}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
