import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("protocol", {
  stormCannotStep: "Storm's executors are real threads, and cannot be stepped.",
  stormCannotReplay: "Storm cannot replay a run.",
  stormCannotChangeSpeed: "Storm runs on the wall clock: at the spouts' own rates, or at maximum speed.",
  stormCannotIntervene: "Rebalancing and killing workers need the built-in engine.",
  stormCannotTrace: "Tuple trees are traced on the built-in engine only.",
});
