import { defineTexts } from "@tuplescope/core";

export const designCommandTexts = defineTexts("webDesignCommands", {
  newDesign: "New design",
  savedDesigns: "My designs…",
  openFile: "Open a file…",
  makeCopy: "Make a copy",
  settings: "Rename, and settings",
  examples: "Examples…",
});
