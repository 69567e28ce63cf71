import { defineMessages } from "@tuplescope/core";

export const commandMessages = defineMessages("cli.commands", {
  portInUse: "Port {port} is in use. Choose another with {option}.",
  portNeedsPrivileges: "Port {port} needs more privileges. Choose another with {option}.",
  cannotListen: "Cannot listen on {option} {host} ({errorCode}).",
  outputDirectoryNotEmpty: "The output directory is not empty, and existing files are never overwritten.",
  patchWithOutputDirectory: "A patch is printed, so --format patch takes no --out.",
  noTopic: 'The option --sweep-partitions names "{id}", which is not a spout with a topic.',
  nothingToCompare: "Say what to compare: --edge FROM:TO for variants of one edge, or --baseline FILE for two designs.",
  reportOnStorm: "A report is made on the built-in engine, so --markdown takes no --engine storm.",
  inVariant: "Variant {variantNumber}: {cause}",
  variantWithoutCode: "The edge has no code. Name a file that defines chooseTasks, as in script=grouping.js.",
  mergeNotApplicable: 'A merge needs a bolt that emits partial counts, such as count, and "{id}" is not one.',
  runProgress:
    "Running: {count, plural, one {# tuple} other {# tuples}} so far, {rate, number, integer} a second. Ctrl-C stops.",
  trialsInterrupted: "The trials were interrupted.",
  stateUnread: "The run was interrupted before the state of its tasks could be read.",
  stateIncomplete: "The state of the tasks is incomplete. {cause}",
  lastCounts:
    'Last counts of {title}: {count, plural, one {# tuple} other {# tuples}} executed by the tasks of "{id}" ({loads}).',
  runInterrupted: "No fix was tried, because the run was interrupted.",
  tooMuchAdvice: "No fix was tried: a run tries those of its first {maxCount, number} pieces of advice.",
  trialProgress: "Running trials: {count, plural, one {# tuple} other {# tuples}} so far. Ctrl-C stops.",
});
