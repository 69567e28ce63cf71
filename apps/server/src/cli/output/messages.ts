import { defineMessages } from "@tuplescope/core";

export const outputMessages = defineMessages("cli.output", {
  warning: "warning: {cause}",
  note: "note: {cause}",
  tasksMayDiffer: "The tasks may differ. {reason}",
  tasksMustBeEqual: "The tasks must be equal.",
  enginesAgree: "The engines agree.",
  enginesNotCompared: "The results of {ids} were not compared. All other checks passed.",
  enginesDisagree: "The engines disagree on {ids}.",
  slowWorker: "Worker {worker} is {factor, number}× slower.",
  slowTask: 'Task #{id} of "{component}" is {factor, number}× slower.',
  coreUse: "Worker {worker} used {coresInUse, number, ::.00} of {cores, plural, one {# core} other {# cores}}.",
  ackerLoad: "{count, plural, one {The acker} other {The busiest of # ackers}} was {capacity, number, percent} busy.",
  latency:
    'Latency from "{component}": median {medianMs, number, ::@@@} ms, 99th percentile {p99Ms, number, ::@@@} ms.',
  runEnded: "Ended: {reason}, with {count, plural, one {# tuple} other {# tuples}} executed.",
  withTupleLimitHint: "{summary} {cause} Set another bound with --max-tuples.",
  consoleTruncated: 'The console of "{id}" has only its last {count, number} lines. --max-tuples shortens a run.',
  tooManyThreads: "--by-thread lays out at most {maxCount, number} threads, and the console has {count, number}.",
  writeFailed: "Writing to standard output failed: {reason}.",
});
