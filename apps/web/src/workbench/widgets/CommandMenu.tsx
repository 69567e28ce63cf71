import { Button } from "@mantine/core";
import { type ComponentProps, cloneElement, type ReactElement, useId, useRef, useState } from "react";
import { listCommands, runCommand } from "../../state/commands/commands";
import type { CommandGroup } from "../../state/registry/command";
import { COMMAND_GROUP_LABELS } from "../../state/registry/command";
import { createLazyComponent } from "../../ui/lazy/lazy-component";
import type { CommandMenuContent } from "./CommandDropdown";

const CommandDropdown = createLazyComponent(() => import("./CommandDropdown"));

interface Props extends CommandMenuContent {
  /** The button that opens the menu. */
  children: ReactElement<ComponentProps<"button">>;
}

/** A menu of commands. Its dropdown is loaded separately, which takes 20 KB off the first page load. */
export function CommandMenu({ children, ...content }: Props) {
  const [isOpen, setOpen] = useState(false);
  const buttonRef = useRef<HTMLButtonElement>(null);
  const buttonId = useId();
  const closeMenu = () => {
    setOpen(false);
    buttonRef.current?.focus();
  };
  return (
    <div className="command-menu">
      {cloneElement(children, {
        ref: buttonRef,
        id: buttonId,
        "aria-haspopup": "menu",
        "aria-expanded": isOpen,
        onClick: () => setOpen(!isOpen),
      })}
      {isOpen && <CommandDropdown {...content} buttonId={buttonId} onClose={closeMenu} />}
    </div>
  );
}

/** The menu of `group`, or a button if the group has one command, as "share" has for a student, or nothing. */
export function GroupButton({ group }: { group: CommandGroup }) {
  const commands = listCommands(group);
  const [firstCommand, secondCommand] = commands;
  if (!firstCommand) return null;
  if (!secondCommand) {
    return (
      <Button variant="subtle" className="quiet-button" onClick={() => runCommand(firstCommand.id)}>
        {COMMAND_GROUP_LABELS[group]}
      </Button>
    );
  }
  return (
    <CommandMenu commands={commands}>
      <Button variant="subtle" className="quiet-button">
        {COMMAND_GROUP_LABELS[group]}
      </Button>
    </CommandMenu>
  );
}
