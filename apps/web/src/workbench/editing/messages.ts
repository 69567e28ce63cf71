import { defineMessages, defineTexts } from "@tuplescope/core";

export const editingMessages = defineMessages("webEditing", {
  pasteFailed: "Nothing was pasted. {cause}",
  textDiscarded: "“{text}” was not applied. {cause}",
  spoutInput: "“{id}” is a spout, and a spout has no input. Connect the edge to a bolt.",
  unknownClipboardText: "The clipboard holds no design or topology.",
});

export const pickerTexts = defineTexts("webEditingPicker", {
  newBolt: "New {type} bolt",
  addBolt: "Add a bolt after {id}",
  connect: "Connect {id} to",
  selfHint: "itself",
  goTo: "Go to a component or an edge",
  edgeHint: "edge",
  command: "Type a command",
});
