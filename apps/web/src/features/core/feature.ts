import { MAX_STEP_BACK_STEPS } from "@tuplescope/protocol";
import { getCurrentDesign, hasComponents, redo, undo, useDesign } from "../../state/design/store";
import type { UngroupedCommand } from "../../state/registry/command";
import { assignGroup } from "../../state/registry/command";
import type { Feature } from "../../state/registry/features";
import { resetRun, stepBack, stepForward, toggleRun } from "../../state/run/controls";
import { getSnapshot, getUnsupportedReason, useRun } from "../../state/run/store";
import { getSelectionSize, setSelection, showInspector, useUi } from "../../state/view/store";
import { toggleTheme } from "../../ui/color-scheme";
import { createDialogOpener } from "../../ui/dialogs/lazy-dialog";
import { focusElement } from "../../ui/platform/focus";
import { FOLLOW_INPUT_ID } from "../../workbench/canvas/FollowKeyInput";
import { addComponentToDesign, addNote, applyAutoLayout, removeSelection } from "../../workbench/editing/actions";
import { copySelection, cutSelection, duplicateSelection, pasteText } from "../../workbench/editing/clipboard";
import {
  openCommandPalette,
  openElementPicker,
  openTargetPicker,
  PALETTE_DEFINITIONS,
} from "../../workbench/editing/pickers";
import { COMPONENT_ID_INPUT_ID } from "../../workbench/inspector/input-ids";
import { fitView, zoomIn, zoomOut } from "../../workbench/viewport/viewport";
import { commandTexts } from "./messages";

const getCurrentSelection = () => useUi.getState().selection;
const hasSelection = () => getSelectionSize(getCurrentSelection()) > 0;
/** While a task is open, its component is selected too, but is not what the user is looking at. */
const isTaskOpen = () => useUi.getState().task !== undefined && useRun.getState().runId !== undefined;
const canCopySelection = () =>
  getCurrentSelection().components.length + getCurrentSelection().notes.length > 0 && !isTaskOpen();
const isSingleComponentSelected = () =>
  getSelectionSize(getCurrentSelection()) === 1 && getCurrentSelection().components.length === 1;

const editCommands: UngroupedCommand[] = [
  {
    id: "undo",
    label: commandTexts.undo(),
    keys: ["mod+Z"],
    isEnabled: () => useDesign.getState().undoStack.length > 0,
    run: undo,
  },
  {
    id: "redo",
    label: commandTexts.redo(),
    keys: ["mod+shift+Z", "mod+Y"],
    isEnabled: () => useDesign.getState().redoStack.length > 0,
    run: redo,
  },
  {
    id: "cut",
    label: commandTexts.cut(),
    keys: ["mod+X"],
    needsSelectionFocus: true,
    isEnabled: canCopySelection,
    run: cutSelection,
  },
  {
    id: "copy",
    label: commandTexts.copy(),
    keys: ["mod+C"],
    isEnabled: () => canCopySelection() && !getSelection()?.toString(),
    run: copySelection,
  },
  {
    id: "paste",
    label: commandTexts.paste(),
    keys: ["mod+V"],
    isNativeShortcut: true,
    isEnabled: () => isSecureContext,
    run: async () => pasteText(await navigator.clipboard.readText()),
  },
  {
    id: "duplicate",
    label: commandTexts.duplicate(),
    keys: ["mod+D"],
    needsSelectionFocus: true,
    isEnabled: canCopySelection,
    run: duplicateSelection,
  },
  {
    id: "delete",
    label: commandTexts.delete(),
    keys: ["Delete", "Backspace"],
    needsSelectionFocus: true,
    isEnabled: () => hasSelection() && !isTaskOpen(),
    run: removeSelection,
  },
  {
    id: "select-all",
    label: commandTexts.selectAll(),
    keys: ["mod+A"],
    run: () =>
      setSelection({
        components: getCurrentDesign().components.map(({ id }) => id),
        notes: [...(getCurrentDesign().notes ?? []).keys()],
      }),
  },
  {
    id: "deselect",
    label: commandTexts.deselect(),
    keys: ["Escape"],
    isEnabled: hasSelection,
    run: () => setSelection(),
  },
  {
    id: "rename",
    label: commandTexts.rename(),
    keys: ["F2"],
    isEnabled: isSingleComponentSelected,
    run() {
      setSelection(getCurrentSelection());
      focusElement(`#${COMPONENT_ID_INPUT_ID}`);
    },
  },
  {
    id: "connect",
    label: commandTexts.connect(),
    keys: ["C"],
    isEnabled: isSingleComponentSelected,
    run: () => openTargetPicker(getCurrentSelection().components[0]!),
  },
  { id: "auto-layout", label: commandTexts.autoLayout(), keys: ["L"], isEnabled: hasComponents, run: applyAutoLayout },
];

const addCommands: UngroupedCommand[] = [
  ...PALETTE_DEFINITIONS.map((definition) => ({
    id: `add-${definition.type}`,
    label: commandTexts.addComponent({ type: definition.label, kind: definition.kind }),
    run: () => addComponentToDesign(definition),
  })),
  { id: "add-note", label: commandTexts.addNote(), keys: ["N"], run: addNote },
];

const viewCommands: UngroupedCommand[] = [
  { id: "fit", label: commandTexts.fit(), keys: ["1"], run: fitView },
  { id: "zoom-in", label: commandTexts.zoomIn(), keys: ["=", "[plus]"], run: zoomIn },
  { id: "zoom-out", label: commandTexts.zoomOut(), keys: ["-"], run: zoomOut },
  { id: "go-to", label: commandTexts.goTo(), keys: ["G"], run: openElementPicker },
  {
    id: "inspector",
    label: commandTexts.inspector(),
    keys: ["I"],
    run() {
      showInspector();
      focusElement(".inspector");
    },
  },
  {
    id: "minimap",
    label: commandTexts.minimap(),
    keys: ["M"],
    run: () => useUi.setState(({ isMinimapToggled }) => ({ isMinimapToggled: !isMinimapToggled })),
  },
  {
    id: "panel",
    label: commandTexts.panel(),
    keys: ["P"],
    run: () => useUi.setState(({ panelOpen }) => ({ panelOpen: !panelOpen })),
  },
  { id: "theme", label: commandTexts.theme(), run: toggleTheme },
];

function getStepBackUnavailableReason(): string | undefined {
  const handledCount = getSnapshot()?.handledCount;
  if (!handledCount) return commandTexts.noStepToUndo();
  return handledCount > MAX_STEP_BACK_STEPS ? commandTexts.stepBackLimit({ maxSteps: MAX_STEP_BACK_STEPS }) : undefined;
}

const runCommands: UngroupedCommand[] = [
  {
    id: "run",
    label: commandTexts.run(),
    keys: ["mod+Enter"],
    allowInTextInput: true,
    run: toggleRun,
  },
  {
    id: "step",
    label: commandTexts.step(),
    keys: ["."],
    getUnavailableReason: () =>
      getUnsupportedReason("step") ?? (getSnapshot()?.status === "ended" ? commandTexts.runEnded() : undefined),
    run: stepForward,
  },
  {
    id: "step-back",
    label: commandTexts.stepBack(),
    keys: [","],
    getUnavailableReason: () => getUnsupportedReason("back") ?? getStepBackUnavailableReason(),
    run: stepBack,
  },
  {
    id: "reset",
    label: commandTexts.reset(),
    keys: ["R"],
    isEnabled: () =>
      useRun.getState().intent !== "idle" || !!(useRun.getState().frame ?? useRun.getState().errorMessage),
    run: resetRun,
  },
  { id: "follow", label: commandTexts.follow(), keys: ["F"], run: () => focusElement(`#${FOLLOW_INPUT_ID}`) },
  {
    id: "rebalance",
    label: commandTexts.rebalance(),
    isEnabled: () => !!getSnapshot() && getSnapshot()!.status !== "ended",
    getUnavailableReason: () => getUnsupportedReason("intervene"),
    run: createDialogOpener(() => import("./RebalanceDialog")),
  },
];

export const coreFeature: Feature = {
  commands: [
    ...assignGroup("run", runCommands),
    ...assignGroup("edit", editCommands),
    ...assignGroup("add", addCommands),

    ...assignGroup("view", viewCommands, { allowInReadOnly: true }),

    {
      id: "commands",
      group: "help",
      label: commandTexts.commands(),
      keys: ["mod+K"],
      allowInTextInput: true,
      run: openCommandPalette,
    },
    {
      id: "help",
      group: "help",
      label: commandTexts.help(),
      keys: ["?"],
      run: createDialogOpener(() => import("./HelpDialog")),
    },
  ],
};
