import { getErrorMessage } from "@tuplescope/core";
import { getWatchRunId, type Snapshot } from "@tuplescope/protocol";
import { createAssignment, type Design, resolveObservedTopology } from "@tuplescope/topology";
import { showDesign, useDesign } from "../../state/design/store";
import { fillMissingPositions } from "../../state/layout/auto-layout";
import { getRunClient } from "../../state/run/run-client";
import { applySnapshot, clearMetrics, freezeMetrics, useRun } from "../../state/run/store";

/** The URL's fragment selects the topology, so that a reload and the back button keep it. */
export const getTopologyIndex = () => Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? 0);

/** The latest snapshot of each run, which may be newer than the one that `attach` has returned. */
const latestSnapshots = new Map<string, Snapshot>();

/** The real task ids and workers replace those that the design would get. */
function applyObservedSnapshot(snapshot: Snapshot): void {
  const { executors } = snapshot.observation!;
  if (JSON.stringify(executors) !== JSON.stringify(useDesign.getState().assignment.executors))
    useDesign.setState({ assignment: createAssignment(executors) });
  applySnapshot(snapshot);
}

/** Storm has accepted the topology, so it has no problems. */
function showObservedDesign(design: Design): void {
  clearMetrics();
  showDesign(design);
  useDesign.setState({ topology: resolveObservedTopology(design), problems: [] });
}

async function attachToTopology(): Promise<void> {
  const runId = getWatchRunId(getTopologyIndex());
  try {
    const { design, snapshot } = await getRunClient().attach(runId);
    latestSnapshots.set(runId, snapshot!);
    const positionedDesign = await fillMissingPositions(design);
    if (runId !== getWatchRunId(getTopologyIndex())) return;
    showObservedDesign(positionedDesign);
    applyObservedSnapshot(latestSnapshots.get(runId)!);
    useRun.setState({ runId, errorMessage: undefined, followedKey: snapshot!.followKey });
  } catch (error) {
    useRun.setState({ errorMessage: getErrorMessage(error) });
  }
}

/** Mirrors the watched topology into the design and run stores. */
export function subscribeToTopology(): void {
  const client = getRunClient();
  client.on("snapshot", (runId, snapshot) => {
    latestSnapshots.set(runId, snapshot);
    if (runId === useRun.getState().runId) applyObservedSnapshot(snapshot);
  });
  client.on("lost", (runId, errorMessage) => {
    if (runId !== useRun.getState().runId) return;
    freezeMetrics();
    useRun.setState({ errorMessage });
  });
  client.on("connection", (isConnected) => {
    const wasOffline = useRun.getState().offline;
    useRun.setState({ offline: !isConnected });
    if (!isConnected) freezeMetrics();
    else if (wasOffline) void attachToTopology();
  });
  window.addEventListener("hashchange", attachToTopology);
  void attachToTopology();
}
