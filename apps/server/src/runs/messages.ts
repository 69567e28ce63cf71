import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("runs", {
  outOfMemory:
    "The run needed more than its {limitMb} MB of memory. Memory grows with the distinct keys in task state, the tuples in queues, and the pairs of tasks that exchange tuples.",
  processFailed: "The run's process ended unexpectedly ({cause}).",
  processExited: "The run's process ended unexpectedly (exit code {exitCode}).",
  shuttingDown: "The server is shutting down.",
  tooManyRuns:
    "The server already has {maxRuns, plural, one {# run} other {# runs}}. Try again when one has been stopped.",
  tooManyStormRuns: "The server already has {maxRuns, number} runs on Storm. Stop one of them first.",
  unknownRun: "That run is over: it was stopped, it had no client for too long, or the server restarted.",
});
