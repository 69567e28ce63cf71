import type { Design, Position } from "@tuplescope/topology";
import { create } from "zustand";

/** Positions that the canvas displays instead of a design's own, where those are illegible in the current window. */
export interface ViewLayout {
  /** The `getGeometryKey` of the design that the positions are for. */
  geometryKey: string;
  componentPositions: Position[];
  notePositions: Position[];
}

export const useViewLayout = create<{ viewLayout: ViewLayout | undefined }>(() => ({ viewLayout: undefined }));

/** Returns a string that changes when an element of `design` is added, removed, moved or resized. */
export function getGeometryKey({ components, notes = [] }: Design): string {
  return JSON.stringify([
    components.map(({ position, executors, tasks }) => [position, executors, tasks]),
    notes.map(({ position }) => position),
  ]);
}

/** Returns `design` with the positions of `viewLayout`, or `design` itself if that layout is for another geometry. */
export function applyViewLayout(design: Design, viewLayout = useViewLayout.getState().viewLayout): Design {
  if (!viewLayout || viewLayout.geometryKey !== getGeometryKey(design)) return design;
  const { componentPositions, notePositions } = viewLayout;
  return {
    ...design,
    components: design.components.map((component, index) => ({ ...component, position: componentPositions[index]! })),
    ...(design.notes && { notes: design.notes.map((note, index) => ({ ...note, position: notePositions[index]! })) }),
  };
}

/** Applies `transform`. An edit of the geometry starts from the displayed positions, and so saves them in the design. */
export function transformDisplayedDesign(design: Design, transform: (design: Design) => Design): Design {
  const displayedDesign = applyViewLayout(design);
  const result = transform(displayedDesign);
  if (displayedDesign === design || getGeometryKey(result) !== getGeometryKey(displayedDesign)) return result;
  return transform(design);
}
