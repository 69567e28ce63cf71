import { defineMessages, defineTexts } from "@tuplescope/core";

export const widgetMessages = defineMessages("webWidget", {
  renderFailed: "This part of the screen failed. {cause}",
});

export const widgetTexts = defineTexts("webWidgetText", {
  retry: "Try again",
  saveDesign: "Save the design as a file",
  labelWithShortcut: "{label} ({shortcut})",
  problem: "{severity}: {text}",
  problemAtLocation: "{severity} on {location}: {text}",
  error: "Error",
  warning: "Warning",
});
