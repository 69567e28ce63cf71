import { defineTexts } from "@tuplescope/core";

export const clusterTexts = defineTexts("webCluster", {
  reading: "Reading {name}…",
  topologies: "Running at {nimbus}. You get a copy to try changes on; the cluster is only read.",
  noTopologies: "Nothing is running at {nimbus}. You get a copy to try changes on; the cluster is only read.",
  status:
    "{status, select, active {active} inactive {inactive} rebalancing {rebalancing} killed {killed} other {{status}}}",
  noNimbus: "Only whoever starts Tuplescope can name a cluster. Start it with the address of Nimbus:",
  requirements: "This needs JDK 25. Nothing on the cluster is ever changed.",
  title: "Open a running topology",
  listing: "Asking Nimbus…",
  figures: "Storm's own figures for each executor at {time}, {sampled} and by default up to a minute old.",
  sampled: "sampled at {rate}",
  otherPlacement: "The cluster placed its executors as below, and not as the canvas does.",
  truncated: "These are the first {count, number}; select a component to see its own.",
  executed: "executed",
  emitted: "emitted",
  transferred: "transferred",
  acked: "acked",
  failed: "failed",
  refresh: "Refresh",
  component: "Component",
  tasks: "Tasks",
  worker: "Worker",
  load: "Load",
  capacity: "capacity",
});

export const projectTexts = defineTexts("webProject", {
  instructions:
    "Build it with {buildCommand}, and submit it with {submitCommand}, as its README shows. Supervisors need Storm 2.8, and Node 26 or later for built-ins and scripts.",
  title: "Project for a Storm cluster",
  summary: "A Maven project that builds this design, with its scripts and data files, into a jar.",
  format: "Topology as",
  download: "Download zip",
});

export const verifyTexts = defineTexts("webVerify", {
  notCompared: "Not compared. {cause}",
  figures: "Figures are tuples executed by a bolt, or emitted by a spout.",
  agreeLabel: "Holds:",
  agreeSummary: "The engines agree.",
  disagreeLabel: "Broken:",
  disagreeSummary: "The engines disagree.",
  notComparedLabel: "Not compared:",
  notComparedSummary: "Some results were not compared.",
  equal: "Equal, task by task.",
  notEqual: "Must be equal, task by task.",
  task: "Task",
  builtIn: "Built-in",
  title: "Verify against real Storm",
  explanation:
    "The design runs here and on a local Apache Storm cluster, with the same input. Closing this stops both.",
  starting: "Starting…",
});
