import { defineMessages } from "@tuplescope/core";

export const fluxMessages = defineMessages("flux", {
  invalidYaml: "The file is not valid YAML: {reason}",
  undefinedAlias: "The alias *{name} names no earlier anchor.",
  aliasLimitExceeded: "The YAML aliases expand beyond the limit of {max, number} nodes.",
  topologySourceWithGraph:
    "The file has both a topologySource and its own spouts, bolts or streams, which Flux rejects.",
  graphInTopologySource:
    "The file defines no graph: its topologySource, {className}, builds one in Java. Import that source, or use tuplescope watch JAR FLUX_FILE.",
  graphInUnnamedTopologySource:
    "The file defines no graph: its topologySource builds one in Java. Import that source, or use tuplescope watch JAR FLUX_FILE.",
  graphInMissingIncludes:
    "The file defines no graph of its own. Import it together with {count, plural, one {the file} other {the files}} that it includes: {names}.",
  unreadableGraph: "No graph could be read from the file. {cause}",
  noGraph: "The file defines no spouts, bolts or streams.",
  duplicateSpoutAndBoltId: 'The id "{id}" is used by both a spout and a bolt.',

  missingInclude: "The included file {name} was not given, so its config and wiring are missing.",
  nestedIncludes: "Flux ignores the includes of an included file.",
  templateConditions: "The template's conditions were skipped, and all their branches were read.",
  extraDocuments: "Only the first YAML document was read.",
  unknownKey: 'Flux has no key "{key}" here, so the key was skipped.',
  sectionNotList: 'The section "{section}" is not a list, and was skipped. Start each entry with "- ".',
  missingId: 'An entry of "{section}" has no id, and was skipped.',
  duplicateId: 'The id "{id}" is declared again, and Flux keeps the later declaration.',
  missingEndpoint: 'A stream needs both "from" and "to". This one was skipped.',

  skippedPlaceholder:
    "Flux does not substitute {placeholder}, because it tries only a line's last placeholder, and only if no brace closes after it. The import keeps it as text, as Flux does.",
  fatalPlaceholder:
    "Flux does not substitute {placeholder}, because it tries only a line's last placeholder, and only if no brace closes after it. Flux then fails on this line, so put the placeholder on a line of its own.",
  unresolvedId: "The id {id} has no value, and is kept as text. Task ids depend on it.",
  unresolvedName: "The stream or field name {name} has no value, and is kept as text.",
  unresolvedTopologyName: "The topology's name is {name}, whose value is not known.",

  missingGroupingType: "The stream {from} → {to} has no grouping type, which Flux refuses. The import uses {fallback}.",
  unknownGroupingType:
    "The stream {from} → {to} has the grouping type {type}, which Flux refuses. The import uses {fallback}.",
  misspelledGroupingType: 'Flux would refuse the grouping type "{type}". The import reads it as {correctedType}.',

  parallelismOnly: "This file only sets parallelism; the wiring is in Java. Its components are shown unconnected.",
  noStreams: "This file has no streams, so Flux would start no bolt. Its components are shown unconnected.",
  omittedBolt: 'No stream leads to "{id}". Flux silently leaves it out, so it is left out here too.',
  omittedBoltWithSubscribers:
    'No stream leads to "{id}". Flux silently leaves it out, and Storm then rejects its subscribers.',
});
