import { defineTexts } from "@tuplescope/core";

export const serverRequiredTexts = defineTexts("webServerRequired", {
  needsServer: "This site runs entirely in your browser. This needs Tuplescope installed on your computer.",
  needsServerAndJava:
    "This site runs entirely in your browser. This needs Tuplescope and Java (JDK 25) installed on your computer.",
  run: "Start it with this command:",
  runWithFile: "Save the design as a file, and use its path as FILE in this command:",
  installation: "To install Tuplescope, run “npm link” in a clone of its repository, with Node 26 or later.",
  saveFile: "Save as a file",
});
