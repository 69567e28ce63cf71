import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("cli.watch", {
  entryPointMissing: "Name the main class or the Flux file after the jar.",
  optionNeedsProgram: "{option} applies to a jar, and not to recordings.",
  noRecordings: "The directory has no recording, which is a file named tuplescope-….json.gz.",
  tooManyRecordings:
    "There are {count, number} recordings, and the limit is {maxCount, number}. Name one topology's directory.",
  recordingsTooLarge:
    "The recordings exceed the limit of {maxMb, number} MB in all, after decompression. Name one topology's directory.",
  noRecordedTuple: "No task in the recordings has emitted a tuple, so --max-skew cannot be checked.",
  unknownTopology: 'There is no topology "{name}". Choose {names} with --topology.',
  severalTopologies: "There are {count, number} topologies. Choose {names} with --topology.",
  topologyPrompt: "Which topology (1 to {count})? ",
  otherTopologies: 'The report is of "{name}". For {names}, use --topology.',
  unknownKeyField: '--key: no input of "{to}" has a field "{field}".',
  unknownEdgeKeyField: '--key: no edge from "{from}" to "{to}" has a field "{field}".',

  startingProgram: "Starting {entryPoint}…",
  startingTasks: "Starting the tasks on Storm…",
  waitingForTuple: "Waiting for the first tuple…",
  watching: "Watching {name}: {seconds, number, integer} s so far. Ctrl-C stops.",
  tasksTimeout:
    "No task has started {seconds, number} s after the submission. If they need longer, raise --start-timeout.",
  tupleTimeout: "No tuple was emitted in {seconds, number} s. If the spouts need longer, raise --start-timeout.",
  endedBeforeTasks: "The program stopped its topology before any task had started.",
  endedBeforeTuple: "The program stopped its topology before it had emitted a tuple.",
  secondsElapsed: "The topology was watched for {seconds, number} s from its first tuple.",
  programEnded: "The program has ended. Its last counts stay open until Ctrl-C.",
  earlierLogLines: "{count, plural, one {# earlier log line is} other {# earlier log lines are}} not shown.",
  keysHeading: "Heaviest keys of {from} → {to}",
});
