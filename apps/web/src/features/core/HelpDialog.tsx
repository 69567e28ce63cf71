import { Kbd } from "@mantine/core";
import { formatShortcut, listCommands } from "../../state/commands/commands";
import { COMMAND_GROUP_LABELS } from "../../state/registry/command";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Section } from "../../ui/Section";
import { commandTexts, helpTexts } from "./messages";

const CANVAS_SHORTCUTS = [
  [helpTexts.moveFocus(), "Tab"],
  [helpTexts.selectFocused(), "Enter"],
  [helpTexts.moveSelection(), helpTexts.arrowKeys()],
  [helpTexts.selectArea(), helpTexts.shiftDrag()],
  [helpTexts.extendSelection(), helpTexts.shiftClick()],
  [helpTexts.leaveField(), "Escape"],
];

export default function HelpDialog() {
  const commands = listCommands().filter(({ keys }) => keys);
  const groups = [...Map.groupBy(commands, ({ group }) => group)].map(([group, groupCommands]) => ({
    title: COMMAND_GROUP_LABELS[group],
    rows: groupCommands.map((command) => [command.label, formatShortcut(command)]),
  }));
  return (
    <Dialog title={commandTexts.help()} size="56rem">
      <div className="columns">
        {[...groups, { title: helpTexts.canvasTitle(), rows: CANVAS_SHORTCUTS }].map(({ title, rows }) => (
          <Section key={title} title={title}>
            <dl className="value-list">
              {rows.map(([label, keys]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>
                    <Kbd size="xs">{keys}</Kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </Section>
        ))}
      </div>
    </Dialog>
  );
}
