import { defineMessages } from "@tuplescope/core";

/** Begins a sentence about the argument that `NameRole` identifies. */
const NAME =
  "A {role, select, spout {spout's id} bolt {bolt's id} stream {stream's id} field {field's name} fieldList {grouping's list of fields} other {component's id}}";

export const javaMessages = defineMessages("java", {
  bracketLimitExceeded: "The source exceeds the limit of {max, number} open brackets.",
  parseTimeout:
    "Parsing timed out after {seconds, number} s, because too much of the text is not Java. Import only the code.",
  stepLimitExceeded: "The loops and calls in the source exceed the limit of {max, number} interpreter steps.",
  tooManyTopologies: "The source exceeds the limit of {max, number} topologies.",
  usesTrident:
    "The source uses Trident, which plans its own spouts and bolts at run time, so it has no graph to import. To see the running topology, use tuplescope watch JAR MAIN_CLASS.",
  usesStreamApi:
    "The source uses Storm's Stream API, which plans its own spouts and bolts at run time, so it has no graph to import. To see the running topology, use tuplescope watch JAR MAIN_CLASS.",
  usesDrpcBuilder:
    "The source uses LinearDRPCTopologyBuilder, which adds its own spouts and bolts at run time, so it has no graph to import. To see the running topology, use tuplescope watch JAR MAIN_CLASS.",
  unreadableGraph: "No graph could be read from the source. {cause}",
  noGraph:
    "The source has no setSpout or setBolt call, and no Flux spouts or bolts. To see the running topology, use tuplescope watch JAR MAIN_CLASS.",

  structureIgnored: "The file's classes and methods could not be followed, so all its statements were read in order.",
  omittedCode: "Code is left out here (…), and any wiring in it is missing.",
  redeclaredBolt: "This call declares a bolt again, so it was read as a new version of the previous topology.",
  statefulBolt: 'The bolt "{id}" is stateful, so Storm adds {spoutId}. Its checkpoints are not modelled.',
  unknownBuilder: "The builder {className} may add components and streams that are not shown.",

  unreachableDeclaration: "This {method}(…) is never reached from the given code, so it cannot be read.",
  groupingOnUndeclaredBolt: "This {method}(…) is on a bolt that the given code does not declare, so it cannot be read.",
  externalMethod:
    "The method {method}(…) is not in the given files, so whatever it adds to the topology cannot be read.",
  unreadableGrouping: 'This grouping(…) cannot be read, so an input of "{id}" is missing.',
  unknownGroupingMethod:
    "Storm has no {method}, so it was read as a custom grouping, which exports as the routing you pick.",
  incompleteCall: "Part of this {method}(…) could not be read.",
  opaqueConfig: "The config that {call} sets is not known, so the design lacks it. Export to Java keeps the code.",

  assumedName: `${NAME} depends on {expression}. The import uses {value}, from the source.`,
  unknownName: `${NAME} is {symbol}, whose value is not in the given files. Its symbol stands for it.`,

  branchTaken:
    "The condition {condition} is only decided at run time. The import takes the branch on line {branchLine}.",
  branchSkipped: "The condition {condition} is only decided at run time. The import skips its branch.",
  unknownIterationCount: "How often the loop {header} runs is only known at run time. Its body was read once.",
  assumedIterationCount:
    "The loop {header} runs {count, plural, one {once} other {# times}} with the defaults in the source.",
  iterationLimitReached: "The loop {header} was stopped after {max, number} iterations.",
});
