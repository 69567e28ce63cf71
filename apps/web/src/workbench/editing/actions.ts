import type { Definition } from "@tuplescope/components";
import {
  addComponent,
  applyPatch,
  type Component,
  connectComponents,
  type Design,
  type Edge,
  generateUniqueId,
  type Patch,
  type Position,
  propagateRenames,
  removeSelectedElements,
  renameComponent,
  repairEdge,
  updateComponent,
  updateEdge,
} from "@tuplescope/topology";
import { editDesign, getCurrentDesign, useDesign } from "../../state/design/store";
import { createLayoutTransform } from "../../state/layout/auto-layout";
import { findFreePosition } from "../../state/layout/node-placement";
import { setSelection, useUi } from "../../state/view/store";
import { showNotification } from "../../ui/notifications/notify";
import { fitView, revealSelection } from "../viewport/viewport";
import { editingMessages } from "./messages";

/**
 * Adds a component of type `definition` and selects it.
 *
 * @param position Defaults to an unoccupied position near the existing nodes.
 * @param from The id of an upstream component to connect in the same undo step.
 */
export function addComponentToDesign(definition: Definition, position?: Position, from?: string): void {
  const id = generateUniqueId(getCurrentDesign(), definition.type);
  const isApplied = editDesign((design) => {
    const updatedDesign = addComponent(design, id, definition, position ?? findFreePosition(definition.kind));
    return from === undefined ? updatedDesign : connectComponents(updatedDesign, from, id);
  });
  if (!isApplied) return;
  setSelection({ components: [id] });
  if (!position) revealSelection();
}

/** Like `editDesign`, and also updates the references to the streams and fields that `transform` renames. */
function editWithRenames(transform: (design: Design) => Design, gestureName?: string): boolean {
  return editDesign((design) => propagateRenames(useDesign.getState().topology, transform(design)), gestureName);
}

/** Returns whether the component `id` can be an edge's receiver, and shows the reason if it cannot. */
function checkReceiver(id: string): boolean {
  const isSpout = useDesign.getState().topology.components.get(id)?.definition?.kind === "spout";
  if (isSpout) showNotification(editingMessages.spoutInput({ id }));
  return !isSpout;
}

export function addEdge(from: string, to: string): void {
  if (checkReceiver(to) && editWithRenames((design) => connectComponents(design, from, to)))
    setSelection({ edges: [getCurrentDesign().edges.length - 1] });
}

/** Changes the endpoints or stream of the edge at `index`, and adjusts its grouping and fields to match. */
export function reconnectEdge(index: number, patch: Patch<Edge>): void {
  if (patch.to !== undefined && !checkReceiver(patch.to)) return;
  editWithRenames((design) => repairEdge(updateEdge(design, index, patch), index));
}

export function addNote(): void {
  const notes = getCurrentDesign().notes ?? [];
  if (!editDesign((design) => ({ ...design, notes: [...notes, { text: "", position: findFreePosition("note") }] })))
    return;
  setSelection({ notes: [notes.length] });
  revealSelection();
}

export function removeSelection(): void {
  editDesign((design) => removeSelectedElements(design, useUi.getState().selection));
}

/**
 * Applies `patch` to the component `id`, and propagates renamed streams and fields to the edges and settings that
 * reference them. Consecutive changes with the same `controlName` are merged into one undo step.
 */
export function changeComponent(id: string, patch: Patch<Component>, controlName = Object.keys(patch).join()): void {
  editWithRenames((design) => updateComponent(design, id, patch), `${id} ${controlName}`);
}

export function changeConfig(id: string, patch: Record<string, unknown>): void {
  const component = useDesign.getState().topology.components.get(id);
  if (!component) return;
  changeComponent(id, { config: applyPatch(component.source.config ?? {}, patch) }, `config ${Object.keys(patch)}`);
}

export function changeSettings(patch: Patch<Design>): void {
  editDesign((design) => applyPatch(design, patch), `design ${Object.keys(patch)}`);
}

export function changeComponentId(from: string, to: string): void {
  const wasSelected = useUi.getState().selection.components.includes(from);
  if (editDesign((design) => renameComponent(design, from, to)) && wasSelected) setSelection({ components: [to] });
}

/** Recomputes every position as one undo step, then fits the viewport. */
export async function applyAutoLayout(): Promise<void> {
  editDesign(await createLayoutTransform(getCurrentDesign()));
  requestAnimationFrame(fitView);
}
