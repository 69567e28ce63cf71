import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("workerSession", {
  unknownRun: 'Run "{runId}" does not exist: it was stopped, or the page was reloaded.',
  unknownFile: 'The data file of spout "{spoutId}" is no longer available. Choose the file again.',
  stormUnavailable: "A run on real Storm needs the Tuplescope server.",
  workerLoadFailed: "The run's Web Worker could not be loaded.",
  workerCrashed: "The run's Web Worker ended unexpectedly: {cause}",
});
