import { ActionIcon } from "@mantine/core";
import type { LucideIcon } from "lucide-react";
import {
  formatShortcut,
  getCommandById,
  runCommand,
  useIsCommandEnabled,
  useUnavailableReason,
} from "../../state/commands/commands";
import { widgetTexts } from "./messages";

/** A command's icon button. When disabled it remains focusable, so that its tooltip can give the reason. */
export function CommandIcon({ id, icon: Icon }: { id: string; icon: LucideIcon }) {
  const command = getCommandById(id);
  const shortcut = formatShortcut(command);
  const unavailableReason = useUnavailableReason(command);
  return (
    <ActionIcon
      className="icon-button"
      size={30}
      aria-label={command.label}
      aria-description={unavailableReason}
      aria-disabled={!useIsCommandEnabled(command) || undefined}
      data-command={id}
      data-tooltip={shortcut ? widgetTexts.labelWithShortcut({ label: command.label, shortcut }) : command.label}
      onClick={() => runCommand(id)}
    >
      <Icon size={16} />
    </ActionIcon>
  );
}
