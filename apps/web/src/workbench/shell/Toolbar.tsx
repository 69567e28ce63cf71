import { ActionIcon, Button } from "@mantine/core";
import { getSettings } from "@tuplescope/topology";
import { ChevronDown, Ellipsis } from "lucide-react";
import { listCommands } from "../../state/commands/commands";
import { useDesign } from "../../state/design/store";
import { SaveStatus } from "../../state/persistence/SaveStatus";
import { useIsPhoneLayout } from "../../ui/layout";
import { CommandMenu, GroupButton } from "../widgets/CommandMenu";
import { shellTexts } from "./messages";
import { PaletteToggle } from "./Palette";
import { RunControls } from "./RunControls";

/** The groups that have a toolbar button, except on a phone, where "More" lists them. */
const SECONDARY_GROUPS = ["import", "export", "share"] as const;
const MORE_GROUPS = ["edit", "view", "run"] as const;

function DesignMenu() {
  const name = useDesign((state) => getSettings(state.design).name);
  const commands = listCommands("design");
  if (commands.length === 0) return null;
  return (
    <>
      <CommandMenu commands={commands} position="bottom-start">
        <Button
          variant="subtle"
          className="quiet-button design-name"
          aria-label={shellTexts.designMenu({ name })}
          rightSection={<ChevronDown size={13} />}
        >
          <span className="clipped">{name}</span>
        </Button>
      </CommandMenu>
      <SaveStatus />
    </>
  );
}

export function Toolbar() {
  const isPhone = useIsPhoneLayout();
  return (
    <header className="toolbar">
      <div className="row">
        <h1>Tuplescope</h1>
        <DesignMenu />
      </div>
      <RunControls />
      <div className="row end">
        {isPhone && <PaletteToggle />}
        <GroupButton group="learn" />
        {!isPhone && SECONDARY_GROUPS.map((group) => <GroupButton key={group} group={group} />)}
        <CommandMenu
          commands={listCommands("help")}
          subgroups={isPhone ? [...SECONDARY_GROUPS, ...MORE_GROUPS] : MORE_GROUPS}
        >
          <ActionIcon className="icon-button" size={30} aria-label={shellTexts.more()}>
            <Ellipsis size={16} />
          </ActionIcon>
        </CommandMenu>
      </div>
    </header>
  );
}
