import { createSpotlight, Spotlight } from "@mantine/spotlight";
import { dialogTexts } from "./messages";
import { closeDialog } from "./store";
import "./modal-styles";
import "@mantine/spotlight/styles.css";
import { useEffect, useState } from "react";

export interface PickerOption {
  label: string;
  description?: string;
  hint?: string | undefined;
  onSelect(): unknown;
}

/** A searchable, keyboard-operable list of `options`. */
export default function Picker({ prompt, options }: { prompt: string; options: PickerOption[] }) {
  const [[store, spotlight]] = useState(createSpotlight);
  useEffect(() => spotlight.open(), [spotlight]);
  return (
    <Spotlight
      store={store}
      shortcut={null}
      overlayProps={{ blur: 0 }}
      transitionProps={{ duration: 0 }}
      scrollable
      maxHeight={420}
      closeOnActionTrigger={false}
      nothingFound={dialogTexts.noMatches()}
      attributes={{ content: { "aria-label": prompt } }}
      searchProps={{ placeholder: prompt, "aria-label": prompt, size: "md" }}
      onSpotlightClose={closeDialog}
      actions={options.map(({ label, description, hint, onSelect }, index) => ({
        id: String(index),
        label,
        ...(description && { description }),
        rightSection: <span className="hint">{hint}</span>,
        onClick() {
          closeDialog();
          onSelect();
        },
      }))}
    />
  );
}
