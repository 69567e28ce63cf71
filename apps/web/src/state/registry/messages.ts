import { defineTexts } from "@tuplescope/core";

export const commandGroupTexts = defineTexts("webCommandGroup", {
  design: "Design",
  learn: "Learn",
  import: "Import",
  export: "Export",
  share: "Share",
  edit: "Edit",
  add: "Add",
  view: "View",
  run: "Run",
  help: "Help",
});
