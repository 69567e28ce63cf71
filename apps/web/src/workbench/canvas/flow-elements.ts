import {
  type Design,
  type DesignSelection,
  findSideStreams,
  formatEdgeName,
  type Position,
} from "@tuplescope/topology";
import type { Edge, EdgeChangeset, Node, NodeChangeset } from "@xyflow/react";
import type { MouseEvent } from "react";
import { create } from "zustand";
import { editDesign, getCurrentDesign, useDesign } from "../../state/design/store";
import { applyViewLayout, useViewLayout } from "../../state/design/view-layout";
import { setSelection, useUi } from "../../state/view/store";
import { useDetail } from "../viewport/level-of-detail";
import { parseElementIndex, toComponentId, toEdgeId, toNodeId, toNoteNodeId } from "../viewport/node-ids";
import { recordMeasuredHeights, useDragPositions } from "../viewport/scene";
import { canvasTexts } from "./messages";

export type NoteFlowNode = Node<{ index: number }, "note">;
/**
 * `lane` separates parallel edges between the same two components. A side stream is quiet, meaning faint and without a
 * label, unless it has a problem, or it or one of its ends is selected.
 */
export type FlowEdge = Edge<{ index: number; lane: number; isSideStream: boolean; isQuiet: boolean }, "subscription">;

/** React Flow's nodes and edges, derived from the design. They add only drag state and measured sizes. */
export const useFlowElements = create<{ nodes: Node[]; edges: FlowEdge[] }>(() => ({ nodes: [], edges: [] }));

function buildNodes(design: Design, selection: DesignSelection, previousNodes: Node[]): Node[] {
  const previousNodesById = new Map(previousNodes.map((node) => [node.id, node]));
  const buildNode = (
    id: string,
    type: string,
    data: Node["data"],
    position: Position,
    selected: boolean,
    ariaLabel: string,
  ) => {
    const previousNode = previousNodesById.get(id);
    if (!previousNode) return { id, type, data, position, selected, ariaLabel };
    const keepsPosition =
      previousNode.dragging || (previousNode.position.x === position.x && previousNode.position.y === position.y);
    return keepsPosition && previousNode.selected === selected && previousNode.ariaLabel === ariaLabel
      ? previousNode
      : { ...previousNode, selected, ariaLabel, position: keepsPosition ? previousNode.position : position };
  };
  const selectedIds = new Set(selection.components);
  const componentsById = new Map(design.components.toReversed().map((component) => [component.id, component]));
  return [
    ...(design.notes ?? []).map(({ position }, index) =>
      buildNode(
        toNoteNodeId(index),
        "note",
        { index },
        position,
        selection.notes.includes(index),
        canvasTexts.note({ number: index + 1 }),
      ),
    ),
    ...[...componentsById.values()]
      .reverse()
      .map(({ id, position = { x: 0, y: 0 } }) =>
        buildNode(toNodeId(id), "component", {}, position, selectedIds.has(id), id),
      ),
  ];
}

function buildEdges(design: Design, selection: DesignSelection, previousEdges: FlowEdge[]): FlowEdge[] {
  const getPairKey = (index: number) => JSON.stringify([design.edges[index]!.from, design.edges[index]!.to]);
  const edgeIndexesByPair = Map.groupBy(design.edges.keys(), getPairKey);
  const sideStreams = findSideStreams(design.edges);
  const problemEdges = new Set(useDesign.getState().problems.map(({ edge }) => edge));
  return design.edges.map((edge, index) => {
    const selected = selection.edges.includes(index);
    const isHighlighted =
      selected || problemEdges.has(index) || [edge.from, edge.to].some((id) => selection.components.includes(id));
    const parallelIndexes = edgeIndexesByPair.get(getPairKey(index))!;
    const flowEdge: FlowEdge = {
      id: toEdgeId(index),
      type: "subscription",
      source: toNodeId(edge.from),
      target: toNodeId(edge.to),
      selected,
      ariaLabel: formatEdgeName(edge),
      data: {
        index,
        lane: parallelIndexes.indexOf(index) - (parallelIndexes.length - 1) / 2,
        isSideStream: sideStreams.has(index),
        isQuiet: sideStreams.has(index) && !isHighlighted,
      },
    };
    return JSON.stringify(flowEdge) === JSON.stringify(previousEdges[index]) ? previousEdges[index]! : flowEdge;
  });
}

function syncElements(): void {
  const isPicture = useDetail.getState().pictureFontSize !== undefined;
  const selection = isPicture ? { components: [], edges: [], notes: [] } : useUi.getState().selection;
  const design = applyViewLayout(getCurrentDesign());
  useFlowElements.setState(({ nodes, edges }) => ({
    nodes: buildNodes(design, selection, nodes),
    edges: buildEdges(design, selection, edges),
  }));
}

useDesign.subscribe((state, previousState) => {
  if (state.openCount !== previousState.openCount) useFlowElements.setState({ nodes: [], edges: [] });
  syncElements();
});
useUi.subscribe((state, previousState) => state.selection !== previousState.selection && syncElements());
useDetail.subscribe(
  (state, previousState) => state.pictureFontSize !== previousState.pictureFontSize && syncElements(),
);
useViewLayout.subscribe(syncElements);

/** Writes the positions of `nodes` to the design. Called only when a drag ends, so that a drag is one undo step. */
function commitPositions(nodes: Node[], gestureName: string | undefined): void {
  const positions = new Map(nodes.map(({ id, position: { x, y } }) => [id, { x: Math.round(x), y: Math.round(y) }]));
  const applyPosition = <Item extends { position?: Position | undefined }>(item: Item, id: string): Item =>
    positions.has(id) ? { ...item, position: positions.get(id) } : item;
  editDesign(
    (design) => ({
      ...design,
      components: design.components.map((component) => applyPosition(component, toNodeId(component.id))),
      ...(design.notes && { notes: design.notes.map((note, index) => applyPosition(note, toNoteNodeId(index))) }),
    }),
    gestureName,
  );
}

export function onNodesChange(changes: NodeChangeset): void {
  const previousNodes = useFlowElements.getState().nodes;
  const nodes = changes.applyTo(previousNodes);
  useFlowElements.setState({ nodes });

  recordMeasuredHeights(
    changes
      .getByType("dimensions")
      .flatMap(({ id, dimensions }) =>
        dimensions && toComponentId(id) ? [[toComponentId(id), dimensions.height] as const] : [],
      ),
  );

  const movedNodeIds = new Set(changes.getByType("position").flatMap(({ id, dragging }) => (dragging ? [] : id)));
  if (movedNodeIds.size > 0) {
    const isKeyboardMove = !previousNodes.some(({ dragging }) => dragging);
    commitPositions(
      nodes.filter(({ id }) => movedNodeIds.has(id)),
      isKeyboardMove ? "nudge" : undefined,
    );
  }
  if (changes.getByType("position").length > 0)
    useDragPositions.setState(
      new Map(nodes.flatMap(({ id, position, dragging }) => (dragging ? [[id, position]] : []))),
      true,
    );
  if (changes.getByType("select").length === 0) return;
  const getSelectedIds = (type: string) =>
    nodes.flatMap((node) => (node.selected && node.type === type ? node.id : []));
  const { edges } = useUi.getState().selection;
  setSelection({
    edges,
    components: getSelectedIds("component").map(toComponentId),
    notes: getSelectedIds("note").map(parseElementIndex),
  });
}

export function onEdgesChange(changes: EdgeChangeset<FlowEdge>): void {
  const edges = changes
    .applyTo(useFlowElements.getState().edges)
    .flatMap(({ id, selected }) => (selected ? parseElementIndex(id) : []));
  setSelection({ ...useUi.getState().selection, edges });
}

/** Selects the clicked task. Runs after React Flow's own handler, because selecting a node clears the selected task. */
export function onNodeClick(event: MouseEvent, { id, type }: Node): void {
  if (type !== "component" || event.shiftKey || event.ctrlKey || event.metaKey) return;
  const target = event.target as HTMLElement;
  const task = target.closest("button") ? undefined : target.closest<HTMLElement>("[data-task]")?.dataset.task;
  setSelection({ components: [toComponentId(id)] }, task === undefined ? undefined : Number(task));
}
