import { defineTexts } from "@tuplescope/core";

export const playerTexts = defineTexts("webPlayer", {
  restart: "Restart",
  zoomIn: "Zoom in",
  fit: "Show the whole topology",
  openDesigner: "Open in Tuplescope",
  saveDesign: "Save the design",
  settings: "Settings",
});
