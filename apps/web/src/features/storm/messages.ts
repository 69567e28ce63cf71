import { defineMessages, defineTexts } from "@tuplescope/core";

export const stormFeatureMessages = defineMessages("webStorm", {
  projectFailed: "The project cannot be created. {cause}",
  taskDiffers: "Task #{task} differs.",
  uptime:
    "up {unit, select, day {{count, plural, one {# day} other {# days}}} hour {{count, plural, one {# hour} other {# hours}}} other {{count, plural, one {# minute} other {# minutes}}}}",
});

export const stormCommandTexts = defineTexts("webStormCommands", {
  verify: "Verify against real Storm…",
  verifyTitle: "Verify against real Storm",
  openRunning: "Open a running topology…",
  openRunningTitle: "Open a running topology",
  project: "Project for a Storm cluster…",
  projectTitle: "Project for a Storm cluster",
  runTitle: "Run on real Storm",
  clusterTab: "Cluster",
  engine: "Engine",
  engineHelp: "The engine that runs the design. Storm is a real local cluster, and needs Java.",
  builtInEngine: "Built-in",
});
