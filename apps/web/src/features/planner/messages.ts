import { defineTexts } from "@tuplescope/core";

export const plannerLabels = defineTexts("webPlannerLabel", {
  command: "Plan…",
  description: "Executors, workers and cores for a rate",
});
