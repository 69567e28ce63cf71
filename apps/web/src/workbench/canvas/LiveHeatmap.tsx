import { sumValues } from "@tuplescope/core";
import { type ComponentAssignment, getSettings, type ResolvedComponent } from "@tuplescope/topology";
import { useDesign } from "../../state/design/store";
import { useAssumptions } from "../../state/design/use-assumptions";
import { isMarkedRestarted } from "../../state/run/restart-marks";
import { useUi } from "../../state/view/store";
import { Heatmap } from "../heatmap/Heatmap";
import { selectLoads } from "../heatmap/heat-scale";
import { Skew } from "../heatmap/Skew";
import { useIsPicture } from "../viewport/level-of-detail";
import { useCanvasFrames } from "./frames";

export interface NodeContentProps {
  component: ResolvedComponent;
  componentAssignment: ComponentAssignment;
}

export function useHeatmapData({ component: { id, definition }, componentAssignment }: NodeContentProps) {
  const { frame, baselineFrame } = useCanvasFrames();
  const counts = frame?.components.get(id);
  const snapshot = frame?.snapshot;
  const spanMs = (snapshot?.timeMs ?? 0) - (baselineFrame?.snapshot.timeMs ?? 0);
  return {
    snapshot,
    componentAssignment,
    isSpout: definition?.kind === "spout",
    sample:
      counts?.executed.length === componentAssignment.taskCount
        ? { counts, previousCounts: baselineFrame?.components.get(id), spanMs }
        : undefined,
    mode: useUi((state) => state.heatMode),
    queueSize: useDesign((state) => getSettings(state.design).queueSize),
  };
}

export function LiveSkew({ component, isShort }: Pick<NodeContentProps, "component"> & { isShort?: boolean }) {
  const counts = useCanvasFrames((state) => state.frame?.components.get(component.id));
  const mode = useUi((state) => state.heatMode);
  const loads = counts ? selectLoads(mode, counts, component.definition?.kind === "spout") : [];
  const isAssumed = useAssumptions().components.has(component.id);
  if (!isAssumed && loads.length > 1 && sumValues(loads) > 0) return <Skew loads={loads} isShort={isShort} />;
  const { id, source, definition } = component;
  return source.type !== id && !definition?.isStandIn && <span className="skew node-type">{source.type}</span>;
}

export function LiveHeatmap(props: NodeContentProps & { fontSize?: number }) {
  const { snapshot, ...heatmapData } = useHeatmapData(props);
  const task = useUi((state) => state.task);
  const isPicture = useIsPicture();
  const followedCountsByEdge = props.component.inputs.flatMap(({ index }) =>
    snapshot?.edges[index]?.followed ? [snapshot.edges[index].followed] : [],
  );
  return (
    <Heatmap
      {...heatmapData}
      fontSize={props.fontSize}
      isWorkerRestarted={(worker) => isMarkedRestarted(snapshot, worker)}
      hasEnded={snapshot?.status === "ended"}
      followedCounts={followedCountsByEdge[0]?.map((_, taskIndex) =>
        sumValues(followedCountsByEdge.map((edgeCounts) => edgeCounts[taskIndex]!)),
      )}
      selectedTask={isPicture ? undefined : (snapshot?.step?.task ?? task)}
    />
  );
}
