import { defineTexts } from "@tuplescope/core";

export const watchPageTexts = defineTexts("webWatchPage", {
  topology: "Topology",
  status: "{status, select, live {Live} recording {Recording} other {Ended}}",
  model: "Model this",
  modelHelp: "Opens a design with the measured rates, costs and keys in a new tab, to try changes on",
  loading: "Opening the topology…",
  offline: "The connection to tuplescope watch was lost, so these are the last counts. Reconnecting…",
  moreWarnings: "{count, plural, one {# more warning} other {# more warnings}}",
  inspector: "Inspector",
  hint: "Select a component, a task or an edge.",
  spout: "Spout",
  bolt: "Bolt",
  edge: "Edge",
  customGrouping: "Custom grouping",
  keyedGrouping: "{grouping} on {fields}",
  log: "Log",
  logHelp: "What the program and Storm have logged, with stack traces",
  errorsOnly: "Only warnings and errors",
  emptyLog: "Nothing has been logged.",
  logLines: "The latest {lineCount, number} of {totalCount, plural, one {# line} other {# lines}}.",
  logTime: "at",
  logSource: "from",
  logMessage: "message",
  logLevel: "{level, select, error {Error} other {Warning}}",
});

export const recordedKeyTexts = defineTexts("webRecordedKey", {
  title: "Where a key goes",
  select: "Heaviest keys",
  route: "Route of the key",
  count: "{count, plural, one {# tuple} other {# tuples}}{maxError, plural, =0 {} other { ± #}}",
  valueHash: "hash({value}: {type}) = {hash}",
  listHash: "recorded hash of the list = {hash}",
  floorMod: "floorMod({hash}, {taskCount, plural, one {# task} other {# tasks}}) = {index}",
  destination: "→ {tasks}",
  manyDestinations: "→ {taskCount, number} tasks",
});
