import {
  Background,
  type Node,
  ReactFlow,
  type ReactFlowInstance,
  type ReactFlowProps,
  useViewportStore,
} from "@xyflow/react";
import { type CSSProperties, useEffect, useLayoutEffect, useRef, useState } from "react";
import { useRun } from "../../state/run/store";
import { useUi } from "../../state/view/store";
import { createLazyComponent } from "../../ui/lazy/lazy-component";
import { ZOOM_LIMITS } from "../viewport/fit";
import {
  computeMinFontSize,
  useDetail,
  useIsLargeDesign,
  useIsPicture,
  useMinFontSize,
} from "../viewport/level-of-detail";
import { computeFittedViewport, releaseFit, resizeViewport, setFlowInstance } from "../viewport/viewport";
import { ComponentNode } from "./ComponentNode";
import { type FlowEdge, onEdgesChange, onNodeClick, onNodesChange, useFlowElements } from "./flow-elements";
import { onMove } from "./frames";
import { canvasTexts, flowTexts } from "./messages";
import { NoteNode } from "./NoteNode";
import { SubscriptionEdge } from "./SubscriptionEdge";

const TravelLayer = createLazyComponent(() => import("./travel/TravelLayer"));

const NODE_TYPES = { component: ComponentNode, note: NoteNode };
const EDGE_TYPES = { subscription: SubscriptionEdge };
const MULTI_SELECT_KEYS = ["Shift", "Meta", "Control"];

const ARIA_LABELS: ReactFlowProps["ariaLabelConfig"] = {
  "node.a11yDescription.default": flowTexts.nodeHelp(),
  "node.a11yDescription.keyboardDisabled": flowTexts.nodeHelp(),
  "node.a11yDescription.ariaLiveMessage": ({ x, y }) => flowTexts.nodeMoved({ x, y }),
  "edge.a11yDescription.default": flowTexts.edgeHelp(),
  "minimap.ariaLabel": flowTexts.minimap(),
  "handle.ariaLabel": flowTexts.handle(),
};

const onInit = (flow: ReactFlowInstance<Node, FlowEdge>) => setFlowInstance(flow as unknown as ReactFlowInstance);

/** `event` is null if the program moved the viewport. */
function onViewportMove(event: unknown): void {
  if (event) releaseFit();
  onMove();
}

/** Publishes the font size for the current zoom, before the browser paints that zoom. */
function useZoomFontSize(): void {
  // The font size also depends on this value.
  useUi((state) => state.largeText);
  const zoomFontSize = useViewportStore(({ transform }) => computeMinFontSize(transform[2]));
  useLayoutEffect(() => useDetail.setState({ zoomFontSize }), [zoomFontSize]);
}

/**
 * Draws the current design and its run, inside a `ReactFlowProvider`. It can be panned, zoomed and selected in, and
 * edits nothing unless `flowProps` enables that. It imports nothing from the inspector, the panel or the editing actions.
 */
export function TopologyView(flowProps: ReactFlowProps<Node, FlowEdge>) {
  const { nodes, edges } = useFlowElements();
  const [isLarge, isPicture, minFontSize] = [useIsLargeDesign(), useIsPicture(), useMinFontSize()];
  const [defaultViewport] = useState(computeFittedViewport);
  const hasRun = useRun((state) => state.frame !== undefined);
  const paneRef = useRef<HTMLDivElement>(null);
  useZoomFontSize();
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => resizeViewport(entry!.contentRect));
    observer.observe(paneRef.current!);
    return () => observer.disconnect();
  }, []);

  return (
    <div
      ref={paneRef}
      className="canvas-pane"
      data-picture={isPicture || undefined}
      style={{ "--min-font": `${minFontSize}px`, "--line-scale": minFontSize / 11 } as CSSProperties}
    >
      <ReactFlow<Node, FlowEdge>
        aria-label={canvasTexts.topology()}
        ariaLabelConfig={ARIA_LABELS}
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        onInit={onInit}
        onNodesChange={onNodesChange}
        onEdgesChange={onEdgesChange}
        onNodeClick={onNodeClick}
        onMove={onViewportMove}
        onNodeDrag={onMove}
        nodesDraggable={false}
        nodesConnectable={false}
        deleteKeyCode={null}
        multiSelectionKeyCode={MULTI_SELECT_KEYS}
        onlyRenderVisibleElements={isLarge}
        defaultViewport={defaultViewport}
        zoomOnDoubleClick={false}
        elevateEdgesOnSelect={false}
        minZoom={ZOOM_LIMITS.min}
        maxZoom={ZOOM_LIMITS.max}
        attributionPosition="bottom-right"
        {...flowProps}
      >
        {!isLarge && <Background gap={20} />}
        {hasRun && <TravelLayer />}
      </ReactFlow>
    </div>
  );
}
