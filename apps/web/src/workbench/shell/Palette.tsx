import { ActionIcon } from "@mantine/core";
import type { Definition } from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import { Plus, StickyNote, X } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { togglePalette, useUi } from "../../state/view/store";
import { ComponentIcon } from "../../ui/ComponentIcon";
import { useIsPhoneLayout } from "../../ui/layout";
import { PALETTE_ITEM_MIME_TYPE } from "../canvas/gestures";
import { addComponentToDesign, addNote } from "../editing/actions";
import { PALETTE_DEFINITIONS } from "../editing/pickers";
import { shellTexts } from "./messages";

export function PaletteToggle() {
  const isExpanded = useUi((state) => state.isPaletteExpanded);
  const label = isExpanded ? shellTexts.collapsePalette() : shellTexts.expandPalette();
  return (
    <ActionIcon
      className="palette-toggle"
      size={30}
      aria-label={label}
      aria-expanded={isExpanded}
      data-tooltip={label}
      data-tooltip-side="right"
      onClick={togglePalette}
    >
      {isExpanded ? <X size={16} /> : <Plus size={18} />}
    </ActionIcon>
  );
}

interface ItemProps extends ComponentProps<"button"> {
  icon: ReactNode;
  label: string;
  help: string;
  tooltip: string;
  onAdd(): void;
}

function PaletteItem({ icon, label, help, tooltip, onAdd, ...buttonProps }: ItemProps) {
  const isExpanded = useUi((state) => state.isPaletteExpanded);
  const isPhone = useIsPhoneLayout();
  const handleClick = () => {
    // On a phone, the palette covers the canvas.
    if (isPhone) togglePalette();
    onAdd();
  };
  return (
    <div className="palette-item">
      <button
        type="button"
        aria-label={label}
        aria-description={help}
        data-tooltip={isExpanded ? undefined : tooltip}
        data-tooltip-side="right"
        onClick={handleClick}
        {...buttonProps}
      >
        {icon}
        {isExpanded && <b>{label}</b>}
      </button>
      {isExpanded && <p className="hint">{help}</p>}
    </div>
  );
}

function ComponentItem({ definition }: { definition: Definition }) {
  const label = formatMessage(definition.label);
  return (
    <PaletteItem
      icon={<ComponentIcon definition={definition} size={18} />}
      label={label}
      help={formatMessage(definition.summary)}
      tooltip={shellTexts.componentTooltip({ label, kind: definition.kind })}
      onAdd={() => addComponentToDesign(definition)}
      draggable
      onDragStart={(event) => event.dataTransfer.setData(PALETTE_ITEM_MIME_TYPE, definition.type)}
    />
  );
}

/** A column of icons, which expands to show each component's name and help. */
export function Palette() {
  const isExpanded = useUi((state) => state.isPaletteExpanded);
  const isPhone = useIsPhoneLayout();
  if (isPhone && !isExpanded) return null;
  return (
    <nav className="palette" aria-label={shellTexts.palette()} data-expanded={isExpanded || undefined}>
      {!isPhone && <PaletteToggle />}
      {(["spout", "bolt"] as const).map((kind) => (
        <section key={kind} aria-label={shellTexts[kind]()}>
          <h2>{shellTexts[kind]()}</h2>
          {PALETTE_DEFINITIONS.filter((definition) => definition.kind === kind).map((definition) => (
            <ComponentItem key={definition.type} definition={definition} />
          ))}
        </section>
      ))}
      <PaletteItem
        icon={<StickyNote size={18} />}
        label={shellTexts.note()}
        help={shellTexts.noteHelp()}
        tooltip={shellTexts.note()}
        onAdd={addNote}
      />
    </nav>
  );
}
