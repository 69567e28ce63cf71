import type { EdgeProps } from "@xyflow/react";
import { memo, useLayoutEffect, useRef } from "react";
import { useDesign } from "../../state/design/store";
import { EdgeLabel } from "./EdgeLabel";
import { useEdgeGeometry } from "./edge-geometry";
import type { FlowEdge } from "./flow-elements";
import { useCanvasFrames } from "./frames";
import type { Route } from "./routing/route";

/** The arrowhead for each direction of entry, with its tip at the origin. edge.css scales it with the font size. */
const ARROW_PATHS = { x: "M-9 -4.5 0 0 -9 4.5z", y: "M-4.5 -9 0 0 4.5 -9z" };

/** React Flow draws the anchors for reconnecting at the handles. This moves them to the ends of `route`. */
function useAnchorOffsets(route: Route | undefined, { sourceX, sourceY, targetX, targetY }: EdgeProps<FlowEdge>) {
  const groupRef = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const style = groupRef.current?.parentElement?.style;
    if (!route || !style) return;
    const [start, end] = [route.points[0]!, route.points.at(-1)!];
    style.setProperty("--source-offset", `${start.x - sourceX}px ${start.y - sourceY}px`);
    style.setProperty("--target-offset", `${end.x - targetX}px ${end.y - targetY}px`);
  }, [route, sourceX, sourceY, targetX, targetY]);
  return groupRef;
}

export const SubscriptionEdge = memo((props: EdgeProps<FlowEdge>) => {
  const { index, isQuiet } = props.data!;
  const route = useEdgeGeometry((state) => state.routes[index]);
  const problem = useDesign((state) => state.problems.find((candidate) => candidate.edge === index));
  const hasFollowedKey = useCanvasFrames(({ frame }) => frame?.snapshot.edges[index]?.followed?.some(Boolean));
  const groupRef = useAnchorOffsets(route, props);
  if (!route) return null;
  const end = route.points.at(-1)!;
  const stateAttributes = {
    "data-followed": hasFollowedKey || undefined,
    "data-selected": props.selected || undefined,
    "data-severity": problem?.severity,
  };

  return (
    <g ref={groupRef} className="edge" data-quiet={isQuiet || undefined} {...stateAttributes}>
      <path className="edge-hit-area" d={route.path} />
      <path className="edge-line react-flow__edge-path" data-edge-index={index} d={route.path} />
      <path className="edge-arrow" d={ARROW_PATHS[route.endAxis]} style={{ translate: `${end.x}px ${end.y}px` }} />
      <EdgeLabel index={index} problem={problem} stateAttributes={stateAttributes} />
    </g>
  );
});
