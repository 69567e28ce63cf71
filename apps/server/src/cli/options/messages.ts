import { defineMessages } from "@tuplescope/core";

export const optionMessages = defineMessages("cli.options", {
  integerBelowMinimum: "The value must be an integer, {min} or more.",
  integerOutOfRange: "The value must be an integer from {min} to {max}.",
  invalidMaxSkew: "The value must be a number, 1 or more, such as 1.5 or count=1.5.",
  invalidMinRate: "The value must be a spout's id and its tuples a second, such as reader=5000.",
  invalidKeyField: "The value must be a bolt and a field of its input, such as count=word or split:count=word.",
  unknownComponent:
    'The design has no {kind, select, bolt {bolt} other {spout}} "{id}". Its {kind, select, bolt {bolts} other {spouts}} are {ids}.',
  invalidNimbusAddress:
    "The value must be HOST or HOST:PORT, with the Thrift port of Nimbus and not the address of Storm UI.",
  invalidShareUrl: "The value must be a web address with no password, such as https://example.org/tuplescope/.",
  unknownVariantPart: '"{name}" is not tasks=N, executors=N, merge or a grouping ({groupings}).',
  tooManyVariants: "At most {max, number} variants can be compared with the design.",
  noEdges: "The design has no edge {edge}, nor any other.",
  unknownEdge: "The design has no edge {edge}. Its edges are {edges}{omittedCount, plural, =0 {} other { and # more}}.",
  ambiguousStream: "Edge {edge} carries several streams. Choose {streams} with --stream.",
  unknownStream: 'Edge {edge} has no stream "{stream}". Choose {streams} with --stream.',
  noConsole:
    '--console "{id}" is neither a bolt nor a script of the design.{count, plural, =0 {} other { Choose {choices}.}}',
  byThreadWithoutConsole: "--by-thread lays out a console, so it needs --console BOLT.",
});
