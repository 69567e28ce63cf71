import { Menu } from "@mantine/core";
import { Fragment } from "react";
import {
  executeCommand,
  formatShortcut,
  listCommands,
  useIsCommandEnabled,
  useUnavailableReason,
} from "../../state/commands/commands";
import { COMMAND_GROUP_LABELS, type CommandGroup, type UngroupedCommand } from "../../state/registry/command";
import { useIsPhoneLayout } from "../../ui/layout";
import "@mantine/core/styles/Popover.layer.css";
import "@mantine/core/styles/Menu.layer.css";
import "./command-dropdown.css";

export interface CommandMenuContent {
  commands: UngroupedCommand[];
  /** Groups listed above `commands`: as submenus, or as sections on a phone, which has no room for a submenu. */
  subgroups?: readonly CommandGroup[];
  position?: "bottom-start" | "bottom-end" | "top-start";
}

interface Props extends CommandMenuContent {
  /** The id of the element that labels the menu. */
  buttonId: string;
  onClose(): void;
}

function CommandItem({ command, onSelect }: { command: UngroupedCommand; onSelect(): void }) {
  return (
    <Menu.Item
      title={useUnavailableReason(command)}
      disabled={!useIsCommandEnabled(command)}
      rightSection={<span className="muted menu-shortcut">{formatShortcut(command)}</span>}
      onClick={onSelect}
    >
      {command.label} {command.description && <span className="hint menu-description">{command.description}</span>}
    </Menu.Item>
  );
}

export default function CommandDropdown({
  commands,
  subgroups = [],
  position = "bottom-end",
  buttonId,
  onClose,
}: Props) {
  const isPhone = useIsPhoneLayout();
  const renderItems = (items: UngroupedCommand[]) =>
    items.map((command) => {
      const handleSelect = () => {
        // Closing first focuses the menu's button, to which a dialog that the command opens will return focus.
        onClose();
        executeCommand(command);
      };
      return <CommandItem key={command.id} command={command} onSelect={handleSelect} />;
    });
  const renderSection = (group: CommandGroup) => (
    <Fragment key={group}>
      <Menu.Label>{COMMAND_GROUP_LABELS[group]}</Menu.Label>
      {renderItems(listCommands(group))}
    </Fragment>
  );
  const renderSubmenu = (group: CommandGroup) => (
    <Menu.Sub key={group} position="left-start">
      <Menu.Sub.Target>
        <Menu.Sub.Item>{COMMAND_GROUP_LABELS[group]}</Menu.Sub.Item>
      </Menu.Sub.Target>
      <Menu.Sub.Dropdown>{renderItems(listCommands(group))}</Menu.Sub.Dropdown>
    </Menu.Sub>
  );
  return (
    <Menu closeOnItemClick={false} opened position={position} returnFocus={false} onClose={onClose}>
      {/* Covers the menu's button, to position the dropdown and to close it on a click. */}
      <Menu.Target>
        <div className="command-menu-anchor" aria-hidden />
      </Menu.Target>
      <Menu.Dropdown className="command-dropdown" aria-labelledby={buttonId}>
        {subgroups.map(isPhone ? renderSection : renderSubmenu)}
        {subgroups.length > 0 && <Menu.Divider />}
        {renderItems(commands)}
      </Menu.Dropdown>
    </Menu>
  );
}
