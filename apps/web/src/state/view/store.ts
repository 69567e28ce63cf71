import type { DesignSelection } from "@tuplescope/topology";
import type { ReactNode } from "react";
import { create } from "zustand";

export type HeatMode = "total" | "minute" | "rate" | "busy" | "queue";

const EMPTY_SELECTION: DesignSelection = { components: [], edges: [], notes: [] };

/** View state, which is neither persisted nor part of the undo history. */
interface UiState {
  selection: DesignSelection;
  /** The id of the selected task within the selected component. */
  task: number | undefined;
  tab: string;
  panelOpen: boolean;
  /** In the compact layout, whether the inspector rather than `tab` occupies the area below the canvas. */
  isInspectorRequested: boolean;
  /** Whether the palette lists names and help, rather than only icons. */
  isPaletteExpanded: boolean;
  heatMode: HeatMode;
  isMinimapToggled: boolean;
  /** Disables editing and run control. */
  readOnly: boolean;
  /** Enlarges text for a projector. */
  largeText: boolean;

  /** A pane between the canvas and the inspector. */
  sidePanel: ReactNode;
}

export const useUi = create<UiState>(() => ({
  selection: EMPTY_SELECTION,
  task: undefined,
  tab: "keys",
  panelOpen: true,
  isInspectorRequested: false,
  isPaletteExpanded: false,
  heatMode: "total",
  isMinimapToggled: false,
  readOnly: false,
  largeText: false,

  sidePanel: null,
}));

/** Replaces the selection and the selected `task`. With no arguments, clears both. */
export function setSelection(selection: Partial<DesignSelection> = {}, task?: number): void {
  const fullSelection = { ...EMPTY_SELECTION, ...selection };
  useUi.setState({ selection: fullSelection, task, isInspectorRequested: getSelectionSize(fullSelection) > 0 });
}

export function getSelectionSize({ components, edges, notes }: DesignSelection): number {
  return components.length + edges.length + notes.length;
}

export function showTab(tab: string): void {
  useUi.setState({ tab, panelOpen: true, isInspectorRequested: false });
}

/** Brings the inspector into view in the compact layout. In the wide layout it is always visible. */
export function showInspector(): void {
  useUi.setState({ isInspectorRequested: true });
}

export function togglePalette(): void {
  useUi.setState(({ isPaletteExpanded }) => ({ isPaletteExpanded: !isPaletteExpanded }));
}
