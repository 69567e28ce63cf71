import { defineMessages, defineTexts } from "@tuplescope/core";

/** `uneven`, followed by one message for each `UnevenShuffleCause`. */
export const unevenShuffleMessages = defineMessages("webUnevenShuffle", {
  uneven: '"{id}" is uneven.',
  locality: "Storm's shuffle stays in the sender's worker until those queues are 80% full.",
  firstTask: "Storm's shuffle sees the load of only an executor's first task, and avoids the rest.",
  randomChoice: "Storm's shuffle picks tasks at random, and favours short queues.",
});

export const unevenShuffleTexts = defineTexts("webUnevenShuffleNote", {
  fix: "Use even shuffle",
  fixDescription: "Switches load-aware shuffle off for the whole design",
  dismiss: "Dismiss the note on shuffle",
});
