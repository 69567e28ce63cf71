import { defineTexts } from "@tuplescope/core";

export const controlTexts = defineTexts("webPlayerControl", {
  grouping: "Grouping of {from} → {to}",
  streamGrouping: "Grouping of {from} → {to} on {stream}",
  tasks: "Tasks of {id}",
  speed: "Speed",
});
