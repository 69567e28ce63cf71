import { defineMessages } from "@tuplescope/core";

export const exportMessages = defineMessages("export", {
  unknownType: 'Component "{id}" cannot be exported: its type "{type}" is unknown.',
  duplicateId: 'The design cannot be exported: several components have the id "{id}".',
  unknownEndpoint: 'Edge {from} → {to} cannot be exported: no component has the id "{id}".',
  edgeIntoSpout: 'Edge {from} → {to} cannot be exported: "{to}" is a spout, which cannot have inputs.',
  unknownReference:
    'The design cannot be exported as Java: the Flux file refers to the component "{id}", which the imported files do not define.',
  invalidClassName: "The imported class name {className} is not a valid Java class name.",
  componentInMissingInclude:
    'The changes to {kind, select, spout {spout} other {bolt}} "{id}" cannot be exported: it is defined in an included file that was not imported.',
  valuesRequired:
    "The export needs {count, plural, one {the value} other {the values}} of {names}, which the source leaves open. Give {count, plural, one {it} other {them}} in the export pane, or in a file with --properties, or export in the source's own format.",
  wiringNotImported:
    "The wiring depends on {name}, which is only known at run time, and the design holds one outcome of it. Import the source again with a value for {name}, under the import notes or with --properties, or export a patch to the source.",
  setupNotPasted:
    '{subject, select, grouping {The grouping into "{id}"} other {Component "{id}"}} cannot be exported: it was pasted from another design, which holds its arguments and setup. Export it from that design, or import a source that declares it.',
  codeNotInFlux:
    'Flux cannot construct {subject, select, grouping {the grouping into "{id}"} hook {worker hook {id}} other {"{id}"}}, because its Java code is more than constructors, static factories and setters with plain arguments. Export as Java instead.',
  callNotInFlux: 'Flux has no equivalent of the call {method}(…) on "{id}". Export as Java instead.',
  configNotInFlux: "Flux cannot hold the config from {calls}, because it is not known. Export as Java instead.",
  settingNotInFlux:
    'Flux cannot give "{id}" {setting, select, tickSecs {a tick interval of its own: it sets one for all bolts} other {a pending limit of its own: it sets one for all spouts}}. Give them all the same value, or export as Java.',
  classSettingNotInFlux:
    'The class of "{id}" sets its own {setting, select, tickSecs {tick interval} other {pending limit}}, which Flux cannot override. Change it in the class, or export as Java.',
  unknownField:
    'Edge {from} → {to} cannot be exported: it needs the field "{field}" of "{from}", whose real name is not known. Name the field on the stand-in, or import its class too.',
  unknownGrouping: "Edge {from} → {to} cannot be exported: its grouping is not known. Pick one for it.",
  queueTooSmall: "The design cannot be exported: Storm refuses a queue size of {size}. Use {min} or more.",
  sourceNotEditable: "The design's changes cannot be written into the Flux file that it was imported from.",
  fluxTooLarge:
    "The exported file would exceed Flux's size limit of {maxMb, number} MB. Move large tables into data files.",
});
