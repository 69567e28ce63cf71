import { computeNodeSizes, type Design, type Position, type Size } from "@tuplescope/topology";
import type { Rect } from "@xyflow/react";
import { create } from "zustand";
import { getCurrentDesign, useDesign } from "../../state/design/store";
import { applyViewLayout, useViewLayout } from "../../state/design/view-layout";
import { useRun } from "../../state/run/store";
import { type ComponentBox, computeComponentBox } from "./component-box";
import { getMinFontSize, useDetail } from "./level-of-detail";
import { viewportTexts } from "./messages";
import { toNodeId, toNoteNodeId } from "./node-ids";
import { computeNoteBox, MIN_NOTE_SIZE, type NoteBox } from "./note-box";

/** The box of every component and note at one font size, in canvas pixels. */
export interface Scene {
  fontSize: number;
  components: Map<string, ComponentBox>;
  notes: NoteBox[];
}

/** The positions of the nodes that are being dragged, by node id. */
export const useDragPositions = create(() => new Map<string, Position>());
/** By component id, how much taller than computed a node was when last at full detail, such as for a problem's text. */
export const useExtraHeights = create(() => new Map<string, number>());

function getNodeSizes(): Size[] {
  const { design, topology, assignment } = useDesign.getState();
  return computeNodeSizes(design, useRun.getState().rebalancedAssignment ?? assignment, topology);
}

export const getNoteText = (text: string | undefined) => text || viewportTexts.emptyNote();
export const listBoxes = ({ components, notes }: Scene): Rect[] => [...components.values(), ...notes];

/** Computes the scene at `fontSize`. `design` is the current design, with the positions to display. */
export function computeScene(fontSize: number, design: Design = applyViewLayout(getCurrentDesign())): Scene {
  const [sizes, dragPositions] = [getNodeSizes(), useDragPositions.getState()];
  const componentRects = design.components.map(({ id, position }, index): Rect => {
    return { x: 0, y: 0, ...(dragPositions.get(toNodeId(id)) ?? position), ...sizes[index]! };
  });
  const notes = (design.notes ?? []).map(({ text, position }, index) => ({
    text: getNoteText(text),
    position: dragPositions.get(toNoteNodeId(index)) ?? position,
  }));
  // Each box replaces its rectangle among the obstacles, so that two boxes never grow into the same space.
  const obstacles = [...componentRects, ...notes.map(({ position }) => ({ ...position, ...MIN_NOTE_SIZE }))];
  const components = new Map<string, ComponentBox>();
  for (const [index, { id }] of design.components.entries()) {
    const box = computeComponentBox(
      id,
      componentRects[index]!,
      fontSize,
      obstacles,
      useExtraHeights.getState().get(id) ?? 0,
    );
    obstacles[index] = box;
    if (!components.has(id)) components.set(id, box);
  }
  const maxX = Math.max(...componentRects.map(({ x, width }) => x + width));
  const noteBoxes = notes.map((note, index) => {
    const box = computeNoteBox(note, fontSize, obstacles, maxX);
    obstacles[componentRects.length + index] = box;
    return box;
  });
  return { fontSize, components, notes: noteBoxes };
}

/** The scene that the canvas displays. */
export const useScene = create<Scene>(() => computeScene(getMinFontSize()));

const updateScene = () => useScene.setState(computeScene(getMinFontSize()), true);

/** Records the rendered heights of component nodes, by component id. Only those at full detail can be unexpected. */
export function recordMeasuredHeights(heights: (readonly [componentId: string, height: number])[]): void {
  const extraHeights = useExtraHeights.getState();
  const changedEntries = heights.flatMap(([id, height]): [string, number][] => {
    const baseHeight = useScene.getState().components.get(id)?.baseHeight;
    if (baseHeight === undefined || height - baseHeight === (extraHeights.get(id) ?? 0)) return [];
    return [[id, height - baseHeight]];
  });
  if (changedEntries.length > 0) useExtraHeights.setState(new Map([...extraHeights, ...changedEntries]), true);
}

useDesign.subscribe((state, previousState) => {
  if (state.openCount !== previousState.openCount) useExtraHeights.setState(new Map(), true);
  else updateScene();
});
useRun.subscribe((state, previous) => state.rebalancedAssignment !== previous.rebalancedAssignment && updateScene());
for (const store of [useDetail, useViewLayout, useDragPositions, useExtraHeights]) store.subscribe(updateScene);
