import { defineMessages, defineTexts } from "@tuplescope/core";

export const runMessages = defineMessages("webRun", {
  noRun: "There is no run to query. Press Run first.",
});

export const runTexts = defineTexts("webRunText", {
  run: "Run",
  pause: "Pause",
  resume: "Resume",
  rerun: "Rerun",
  speed: "Speed",
  speedFactor: "Speed {factor}×",
  maxSpeed: "Flat out",
  virtualTime: "Virtual time. Counts and routes are real; times come from each component's cost.",
  realTime: "Real time, on Storm. Components' costs are not applied.",
});
