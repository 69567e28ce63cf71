import { defineMessages, defineTexts } from "@tuplescope/core";

export const rebalanceMessages = defineMessages("webRebalance", {
  noRestart: "No worker's executors change, so nothing restarts.",
  restart:
    "{workerCount, plural, one {Worker} other {Workers}} {workers} will restart, and tasks there lose their state: {components}.",
  movedKeys:
    "{movedCount} of the {keyCount, plural, one {# key} other {# keys}} would move to another task. All state is lost.",
  movedTopKeys:
    "{movedCount} of the {keyCount, plural, one {# busiest key} other {# busiest keys}} would move to another task. All state is lost.",
});

export const rebalanceTexts = defineTexts("webRebalanceText", {
  title: "Rescale this run",
  rebalanceTitle: "Rebalance: task ids and keys stay put",
  workers: "Workers",
  workersHint: "Processes.",
  executors: "{id} executors",
  executorsHint: "For {count, plural, one {# task} other {# tasks}}.",
  cappedExecutorsHint: "Gives {count}: one for each task.",
  waitSecs: "Spouts pause for (s)",
  waitSecsHint: "Storm waits 30 by default.",
  rebalance: "Rebalance",
  resubmitTitle: "Resubmit: a new task count moves keys",
  edge: "Edge",
  tasks: "{id} tasks",
  movingKeys: "Keys that would move",
  resubmit: "Resubmit",
});

export const commandTexts = defineTexts("webCoreCommand", {
  undo: "Undo",
  redo: "Redo",
  cut: "Cut",
  copy: "Copy",
  paste: "Paste",
  duplicate: "Duplicate",
  delete: "Delete",
  selectAll: "Select all",
  deselect: "Select nothing",
  rename: "Rename",
  connect: "Connect to…",
  autoLayout: "Tidy up the layout",
  addNote: "Add a note",
  fit: "Fit to view",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  goTo: "Go to a component or an edge…",
  inspector: "Go to the inspector",
  minimap: "Show or hide the minimap",
  panel: "Show or hide the panel",
  theme: "Switch between light and dark",
  run: "Run or pause",
  step: "Step one tuple",
  stepBack: "Step back",
  reset: "Stop and reset",
  follow: "Follow a word",
  rebalance: "Rebalance…",
  commands: "All commands…",
  help: "Keyboard shortcuts",
  addComponent: "Add {type} {kind}",
  runEnded: "The run has ended, so there is no tuple to step.",
  noStepToUndo: "There is no step to go back from. Run or step first.",
  stepBackLimit: "Stepping back replays the run, so it works only in the first {maxSteps, number} steps.",
});

export const helpTexts = defineTexts("webHelp", {
  canvasTitle: "On the canvas",
  moveFocus: "Move between nodes and edges",
  selectFocused: "Select the focused one",
  moveSelection: "Move the selection",
  selectArea: "Select an area",
  extendSelection: "Add to the selection",
  leaveField: "Leave a text field",
  arrowKeys: "Arrows",
  shiftDrag: "Shift+Drag",
  shiftClick: "Shift+Click",
});
