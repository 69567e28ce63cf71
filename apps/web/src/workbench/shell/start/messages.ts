import { defineTexts } from "@tuplescope/core";

export const startTexts = defineTexts("webStart", {
  title: "See where every tuple goes",
  learn: "Learn",
  learnHelp: "Predict where a word lands, then watch it happen.",
  lessons: "Take a lesson",
  examples: "Browse the examples",
  draw: "Draw",
  drawHelp: "Add a spout and a bolt, join them, and press Run.",
  openPalette: "Pick a spout",
  drawHint: "Add a spout, then a bolt, and join the dots on their sides.",
  bring: "Bring your own",
  bringHelp: "Import a topology, or drop a text or CSV file here.",
  importCode: "Import Flux or Java",
  openFile: "Open a data or design file",
});
