import { defineMessages } from "@tuplescope/core";

export const importMessages = defineMessages("import", {
  emptySource: "The source is empty.",
  sourceTooLarge: "The source exceeds the size limit of {maxMb, number} MB.",
  alreadyDesign: "The source is a Tuplescope design, which needs no import.",
  unsupportedLanguage:
    "The source is {language}, and only Java and Flux can be imported. To see the running topology, use tuplescope watch JAR MAIN_CLASS, or open it with --nimbus.",
  topologyOutOfRange:
    "Topology {number} does not exist: the source defines {count, plural, one {# topology} other {# topologies}}.",

  misdecodedProperty:
    "The value of {name} looks like UTF-8, but Flux and Java read a properties file as ISO-8859-1, and so does the import. Write its characters as Unicode escapes.",
  fileNotIncluded: "The main file does not include {name}, so that file was not read.",
});
