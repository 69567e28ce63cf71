import { commandGroupTexts } from "./messages";

/** "design" is the design name's menu, "learn" to "share" are toolbar buttons, and the others are under "More". */
export const COMMAND_GROUP_LABELS = {
  design: commandGroupTexts.design(),
  learn: commandGroupTexts.learn(),
  import: commandGroupTexts.import(),
  export: commandGroupTexts.export(),
  share: commandGroupTexts.share(),
  edit: commandGroupTexts.edit(),
  add: commandGroupTexts.add(),
  view: commandGroupTexts.view(),
  run: commandGroupTexts.run(),
  help: commandGroupTexts.help(),
};

export type CommandGroup = keyof typeof COMMAND_GROUP_LABELS;

/** A user action. Menus, shortcuts, the command palette and the help dialog all use the same command list. */
export interface Command {
  id: string;
  group: CommandGroup;
  label: string;
  /** One line of help, displayed below the label in a menu. */
  description?: string | undefined;
  /** Shortcuts in Mantine's hotkey notation. The first is displayed. */
  keys?: string[];
  /** Whether the shortcuts also apply while a text input has focus. */
  allowInTextInput?: boolean;
  /** Whether the shortcuts apply only while the focus is on the selection, and not in the inspector or a panel. */
  needsSelectionFocus?: boolean;
  allowInReadOnly?: boolean;
  /** The browser delivers these keys as a clipboard event, so they are displayed but not bound. */
  isNativeShortcut?: boolean;
  isEnabled?(): boolean;
  /** Returns a reason to display if the command is unavailable, which also disables it. */
  getUnavailableReason?(): string | undefined;
  run(): unknown;
}

export type UngroupedCommand = Omit<Command, "group">;

/** Returns `commands` with `group` and `sharedProperties` set on each. */
export function assignGroup(
  group: CommandGroup,
  commands: UngroupedCommand[],
  sharedProperties?: Partial<Command>,
): Command[] {
  return commands.map((command) => ({ ...command, ...sharedProperties, group }));
}
