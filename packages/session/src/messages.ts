import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("session", {
  replayProgress: "Replaying the run to get exact counts: {percent}%",
  stepBackLimit: "Stepping back works in a run's first {maxSteps, number} steps.",
  runEnded: "The run has ended.",
  notFileSpout: 'Component "{spoutId}" is not a spout that reads a data file.',
  missingColumns: 'Spout "{spoutId}" has a data file, but no columns.',
  unreadableDataFile: "The data file can no longer be read.",
});
