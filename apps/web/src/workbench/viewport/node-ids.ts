import { getCurrentDesign } from "../../state/design/store";

/**
 * React Flow's ids have a prefix, because components and notes share one namespace. A component's node is identified by
 * its index, so that a rename does not remount it and cancel the click that committed the rename.
 */
export const toNodeId = (componentId: string) =>
  `c:${getCurrentDesign().components.findIndex(({ id }) => id === componentId)}`;
export const toNoteNodeId = (noteIndex: number) => `n:${noteIndex}`;
export const toEdgeId = (edgeIndex: number) => `e:${edgeIndex}`;

export const parseElementIndex = (id: string) => Number(id.slice(2));

/** Returns "", which no component has, if `nodeId` is a note's or its component has been deleted. */
export function toComponentId(nodeId: string): string {
  return (nodeId.startsWith("c:") && getCurrentDesign().components[parseElementIndex(nodeId)]?.id) || "";
}
