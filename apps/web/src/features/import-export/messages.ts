import { defineMessages, defineTexts } from "@tuplescope/core";

export const importTexts = defineTexts("webImport", {
  title: "Import a topology",
  refreshTitle: "Refresh from a newer source",
  refreshHelp: "The graph and its values come from the source. Your costs, data, scripts, positions and edits stay.",
  pasteLabel: "Paste Flux YAML or TopologyBuilder code",
  pasteDescription: "A whole file, a few lines, or a tutorial's page.",
  pastedText: "the pasted text",
  removeFile: "Remove {name}",
  addFiles: "Add files…",
  filesHelp: "The topology, its includes or classes, or a properties file.",
  includesMissing: "It includes {names}. Add what you have.",
  topologyLabel: "Which of its {count} topologies?",
  topologyOption: "{number}. {location}: {count, plural, one {# component} other {# components}}",
  namedTopologyOption: "{number}. {name}, {location}: {count, plural, one {# component} other {# components}}",
  topologyLine: "line {line}",
  valuesTitle: "{format, select, flux {Placeholders} other {Values that the code leaves open}}",
  valuesHelp: "Type their values, add a properties file, or leave them for the defaults.",
  notesTitle: "Assumed, or not read: {count}",
  notesLabel: "Notes",
  conflictsTitle: "Where the source overrides the design: {count}",
  summary:
    "{format, select, flux {Flux} other {Java}}: {componentCount, plural, one {# component} other {# components}}, {edgeCount, plural, one {# edge} other {# edges}}",
  cancel: "Cancel",
  submit: "Import and run",
  submitRefresh: "Refresh",
  notesHelp:
    "What the import assumed or could not read. Its classes cannot run here, so stand-ins take their place: select one to give it data, or to swap it for a built-in.",
  importAgain: "Give values and import again…",
});

export const sampleTexts = defineTexts("webSample", {
  offer: "The source does not show these keys, so they are made up. Type a few rows to see where yours go.",
  label: "Sample rows of {fields}",
  componentLabel: "Sample rows of {fields} from {id}",
  streamLabel: "Sample rows of {fields} from {id} ({stream})",
  placeholder:
    "{count, plural, one {One value on each line} other {One row on each line, with commas between its # values}}",
});

export const exportTexts = defineTexts("webExport", {
  pane: "Export",
  format: "Format",
  flux: "Flux YAML",
  java: "Java",
  patch: "Patch",
  close: "Close the export",
  copy: "Copy",
  download: "Download",
  ownFileHint: "Your own file, changed only where the design has changed.",
  ownClassesHint: "Your own classes, wired as on the canvas.",
  builtInsHint: "Built-ins and scripts run on Storm as NodeSpout and NodeBolt.",
  patchHint: "Your edits, in the files that own the values. Run git apply on it in the topology's directory.",
  manualChanges: "Changes that the patch lacks",
  emptyPatch: "The design changes nothing that the source sets.",
  sourceNeeded: "A design does not keep its Java files. Give them again to see the patch.",
  refresh: "Refresh from the source…",
});

export const streamTexts = defineTexts("webStandInStreams", {
  title: "Streams",
  stream: "Stream",
  ratio: "Output ratio",
  ratioHelp: "Tuples emitted for each one taken in",
  remove: "Remove the stream {name}",
  fields: "Fields of {name}",
  synthetic: "synthetic",
  recordedKeys: "The values of {fields} are recorded keys.",
  removeRecordedKeys: "Remove the keys",
  editFields: "Edit fields",
  field: "{name} field",
  open: "Also pass on whatever comes in",
  add: "Add a stream",
});

export const routingTexts = defineTexts("webRouting", {
  title: "Custom grouping",
  label: "Route here as",
  description: "Its class cannot run here. Export keeps it.",
});

export const importExportMessages = defineMessages("webImportExport", {
  importFailed: "This cannot be imported. {cause}",
  refreshed: "The design was refreshed from its source.",
  exportFailed: "This cannot be exported. {cause}",
  valuesRequested: "The source leaves these values open, and this format needs them.",
  fileTooLarge: "The file exceeds the limit of {maxMb} MB for a topology.",
  copied: "Copied.",
  copyRefused: "The browser refused to copy.",
  assumedLoad: "They say little about your real load.",
  noSyntheticKeys: "No bolt of this design is routed on synthetic keys.",
  assumptionLabel:
    "Rests on {assumption, select, syntheticKeys {synthetic keys} customGrouping {a custom grouping} other {a stand-in's choice of task}}",
});
