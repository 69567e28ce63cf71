import { CATALOG } from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import { formatEdgeName, type Position } from "@tuplescope/topology";
import { formatShortcut, isCommandEnabled, listCommands, runCommand } from "../../state/commands/commands";
import { useDesign } from "../../state/design/store";
import { COMMAND_GROUP_LABELS } from "../../state/registry/command";
import { setSelection } from "../../state/view/store";
import { loadDialog } from "../../ui/dialogs/lazy-dialog";
import type { PickerOption } from "../../ui/dialogs/Picker";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { goToSelection } from "../viewport/viewport";
import { addComponentToDesign, addEdge } from "./actions";
import { pickerTexts } from "./messages";

export const PALETTE_DEFINITIONS = CATALOG.filter(({ isStandIn }) => !isStandIn);

function openPicker(prompt: string, options: PickerOption[]): void {
  void runAndReportErrors(() => loadDialog(import("../../ui/dialogs/Picker"), { prompt, options }));
}

function createBoltOptions(from: string, position?: Position): PickerOption[] {
  return PALETTE_DEFINITIONS.filter(({ kind }) => kind === "bolt").map((definition) => ({
    label: pickerTexts.newBolt({ type: definition.label }),
    description: formatMessage(definition.summary),
    onSelect: () => addComponentToDesign(definition, position, from),
  }));
}

export function openBoltPicker(from: string, position: Position): void {
  openPicker(pickerTexts.addBolt({ id: from }), createBoltOptions(from, position));
}

export function openTargetPicker(from: string): void {
  const bolts = [...useDesign.getState().topology.components.values()].filter(
    ({ definition }) => definition?.kind === "bolt",
  );
  const existingBoltOptions = bolts
    .toSorted((a, b) => Number(a.id === from) - Number(b.id === from))
    .map(({ id }) => ({
      label: id,
      hint: id === from ? pickerTexts.selfHint() : undefined,
      onSelect: () => addEdge(from, id),
    }));
  openPicker(pickerTexts.connect({ id: from }), [...existingBoltOptions, ...createBoltOptions(from)]);
}

export function openElementPicker(): void {
  const { components, edges } = useDesign.getState().design;
  const createSelectHandler = (selection: Parameters<typeof setSelection>[0]) => () => {
    setSelection(selection);
    goToSelection();
  };
  openPicker(pickerTexts.goTo(), [
    ...components.map(({ id, type }) => ({
      label: id,
      hint: type,
      onSelect: createSelectHandler({ components: [id] }),
    })),
    ...edges.map((edge, index) => ({
      label: formatEdgeName(edge),
      hint: pickerTexts.edgeHint(),
      onSelect: createSelectHandler({ edges: [index] }),
    })),
  ]);
}

export function openCommandPalette(): void {
  const commands = listCommands().filter((command) => isCommandEnabled(command) && command.id !== "commands");
  openPicker(
    pickerTexts.command(),
    commands.map((command) => ({
      label: command.label,
      hint: formatShortcut(command) ?? COMMAND_GROUP_LABELS[command.group],
      onSelect: () => runCommand(command.id),
    })),
  );
}
