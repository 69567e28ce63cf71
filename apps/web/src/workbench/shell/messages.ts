import { defineTexts } from "@tuplescope/core";

export const shellTexts = defineTexts("webShell", {
  designMenu: "Design: {name}",
  more: "More",
  palette: "Palette",
  expandPalette: "Add a component",
  collapsePalette: "Close the palette",
  spout: "Spouts",
  bolt: "Bolts",
  componentTooltip: "{kind, select, spout {{label} spout} other {{label} bolt}}",
  note: "Note",
  noteHelp: "A remark on the canvas.",
});
