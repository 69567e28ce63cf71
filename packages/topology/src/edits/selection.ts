import type { Design, Position } from "../design/schema";
import { applyPatch, generateUniqueName, removeComponents, removeEdges } from "./graph";
import { createSetupMarker, createSetupResolver } from "./imported-setup";

/** A subset of a design: components by id, edges and notes by index. */
export interface DesignSelection {
  components: readonly string[];
  edges: readonly number[];
  notes: readonly number[];
}

export function removeSelectedElements(design: Design, selection: DesignSelection): Design {
  const notes = design.notes?.filter((_, index) => !selection.notes.includes(index));
  const remainingDesign = removeComponents(removeEdges(design, selection.edges), selection.components);
  return applyPatch(remainingDesign, { notes: notes?.length ? notes : undefined });
}

/** Returns the selected components and notes as a new design, with the edges between those components. */
export function extractSelection(design: Design, selection: DesignSelection): Design {
  const ids = new Set(selection.components);
  const markSetup = createSetupMarker(design);
  return {
    components: design.components.filter(({ id }) => ids.has(id)).map(markSetup),
    edges: design.edges.filter(({ from, to }) => ids.has(from) && ids.has(to)).map(markSetup),
    notes: design.notes?.filter((_, index) => selection.notes.includes(index)) ?? [],
  };
}

/** Adds the components, edges and notes of `fragment` with unique ids, translating their positions by `offset`. */
export function insertFragment(
  design: Design,
  fragment: Design,
  offset: Position,
): { design: Design; selection: DesignSelection } {
  const usedIds = new Set(design.components.map(({ id }) => id));
  const [markSetup, resolveSetup] = [createSetupMarker(fragment), createSetupResolver(design)];
  const newIds = new Map<string, string>();
  const translatePosition = ({ x, y }: Position) => ({ x: x + offset.x, y: y + offset.y });
  const components = fragment.components
    .map(markSetup)
    .map(resolveSetup)
    .map((component) => {
      const id = generateUniqueName(component.id, usedIds);
      usedIds.add(id);
      newIds.set(component.id, id);
      return applyPatch(component, { id, position: component.position && translatePosition(component.position) });
    });
  const edges = fragment.edges
    .map(markSetup)
    .map(resolveSetup)
    .flatMap((edge) => {
      const [from, to] = [newIds.get(edge.from), newIds.get(edge.to)];
      return from !== undefined && to !== undefined ? { ...edge, from, to } : [];
    });
  const existingNotes = design.notes ?? [];
  const notes = (fragment.notes ?? []).map((note) => ({ ...note, position: translatePosition(note.position) }));
  return {
    design: applyPatch(design, {
      components: [...design.components, ...components],
      edges: [...design.edges, ...edges],
      notes: notes.length > 0 ? [...existingNotes, ...notes] : design.notes,
    }),
    selection: {
      components: components.map(({ id }) => id),
      edges: [],
      notes: notes.map((_, index) => existingNotes.length + index),
    },
  };
}
