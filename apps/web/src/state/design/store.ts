import { getErrorMessage } from "@tuplescope/core";
import {
  type Assignment,
  computeAssignment,
  type Design,
  type DesignSelection,
  findProblems,
  isSameDesign,
  type Problem,
  readDesign,
  resolveTopology,
  type SyntaxChecker,
  type Topology,
} from "@tuplescope/topology";
import { create } from "zustand";
import { flushDrafts } from "../../ui/forms/drafts";
import { showNotification } from "../../ui/notifications/notify";
import { setSelection, useUi } from "../view/store";
import { designMessages } from "./messages";
import { resolveOverlaps } from "./resolve-overlaps";
import { transformDisplayedDesign } from "./view-layout";

const MAX_UNDO_STEPS = 200;
/** Edits with the same gesture name that are less than this far apart form one undo step. */
const GESTURE_GAP_MS = 1000;

interface HistoryEntry {
  design: Design;
  selection: DesignSelection;
}

interface DesignState {
  /** Incremented when a design is opened, but not when the current design is edited. */
  openCount: number;
  design: Design;
  topology: Topology;
  assignment: Assignment;
  problems: Problem[];
  undoStack: HistoryEntry[];
  redoStack: HistoryEntry[];
}

let syntaxChecker: SyntaxChecker | undefined;

function deriveState(design: Design) {
  const topology = resolveTopology(design);
  return { design, topology, assignment: computeAssignment(design), problems: findProblems(topology, syntaxChecker) };
}

export const useDesign = create<DesignState>(() => ({
  openCount: 0,
  ...deriveState({ components: [], edges: [] }),
  undoStack: [],
  redoStack: [],
}));

/** Adds the syntax errors of scripts to the problems. The parser is loaded only for a design that needs it. */
export function setSyntaxChecker(checker: SyntaxChecker): void {
  syntaxChecker = checker;
  useDesign.setState(({ topology }) => ({ problems: findProblems(topology, checker) }));
}

export const getCurrentDesign = () => useDesign.getState().design;

export const hasComponents = () => getCurrentDesign().components.length > 0;

/** Checks only the first problem, because `problems` is sorted with errors first. */
export const hasErrors = ({ problems } = useDesign.getState()) => problems[0]?.severity === "error";

let lastGesture: { name: string; timestampMs: number } | undefined;

function captureHistoryEntry(): HistoryEntry {
  return { design: getCurrentDesign(), selection: useUi.getState().selection };
}

function pushHistoryEntry(stack: HistoryEntry[], entry: HistoryEntry): HistoryEntry[] {
  return [...stack.slice(1 - MAX_UNDO_STEPS), entry];
}

/** Deselects removed components. Edges and notes are selected by index, so any removal clears their selection. */
function dropStaleSelection(previousDesign: Design, nextDesign: Design): void {
  const { selection, task } = useUi.getState();
  const validSelection: DesignSelection = {
    components: selection.components.filter((id) => nextDesign.components.some((component) => component.id === id)),
    edges: nextDesign.edges.length < previousDesign.edges.length ? [] : selection.edges,
    notes: (nextDesign.notes?.length ?? 0) < (previousDesign.notes?.length ?? 0) ? [] : selection.notes,
  };
  setSelection(validSelection, validSelection.components.length > 0 ? task : undefined);
}

/** Replaces the current design and clears the undo history. Does not persist `design`. */
export function showDesign(design: Design): void {
  setSelection();
  lastGesture = undefined;
  useDesign.setState(({ openCount }) => ({
    openCount: openCount + 1,
    ...deriveState(design),
    undoStack: [],
    redoStack: [],
  }));
}

/** Applies a change from another tab or a presenter. It is an undo step, unless the UI is read-only. */
export function syncDesign(design: Design): void {
  const previousEntry = captureHistoryEntry();
  lastGesture = undefined;
  dropStaleSelection(previousEntry.design, design);
  useDesign.setState(({ undoStack }) => ({
    ...deriveState(design),
    undoStack: useUi.getState().readOnly ? [] : pushHistoryEntry(undoStack, previousEntry),
    redoStack: [],
  }));
}

/**
 * Applies `transform` to the current design. All user edits go through this function.
 *
 * @param gestureName Edits with the same name within `GESTURE_GAP_MS` of each other form one undo step.
 * @returns False if the UI is read-only, or if the result is unchanged or invalid.
 */
export function editDesign(transform: (design: Design) => Design, gestureName?: string): boolean {
  const previousEntry = captureHistoryEntry();
  const design = transformDisplayedDesign(previousEntry.design, transform);
  if (useUi.getState().readOnly || isSameDesign(design, previousEntry.design)) return false;
  try {
    // Validate first: a design that fails to parse must never be saved.
    readDesign(design);
  } catch (error) {
    showNotification(designMessages.editRejected({ cause: getErrorMessage(error) }), "error");
    return false;
  }
  const continuesGesture =
    lastGesture && lastGesture.name === gestureName && performance.now() - lastGesture.timestampMs < GESTURE_GAP_MS;
  lastGesture = gestureName === undefined ? undefined : { name: gestureName, timestampMs: performance.now() };
  dropStaleSelection(previousEntry.design, design);
  useDesign.setState(({ undoStack, assignment }) => ({
    ...deriveState(resolveOverlaps(design, assignment)),
    undoStack: continuesGesture ? undoStack : pushHistoryEntry(undoStack, previousEntry),
    redoStack: [],
  }));
  return true;
}

/** Calls `edit`, and returns a function that reverts it and its undo step, unless the store has changed since. */
export function editRevertibly(edit: () => void): () => void {
  const previousState = useDesign.getState();
  edit();
  const editedState = useDesign.getState();
  return () => {
    if (useDesign.getState() !== editedState) return;
    lastGesture = undefined;
    useDesign.setState(previousState, true);
  };
}

function restoreHistoryEntry(sourceStack: "undoStack" | "redoStack", targetStack: "undoStack" | "redoStack"): void {
  flushDrafts();
  const state = useDesign.getState();
  const entry = state[sourceStack].at(-1);
  if (!entry) return;
  lastGesture = undefined;
  useDesign.setState({
    ...deriveState(entry.design),
    [sourceStack]: state[sourceStack].slice(0, -1),
    [targetStack]: [...state[targetStack], captureHistoryEntry()],
  });
  setSelection(entry.selection);
}

export const undo = () => restoreHistoryEntry("undoStack", "redoStack");
export const redo = () => restoreHistoryEntry("redoStack", "undoStack");
