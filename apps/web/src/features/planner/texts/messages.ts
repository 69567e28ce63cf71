import { defineMessages, defineTexts } from "@tuplescope/core";

export const plannerFeatureMessages = defineMessages("webPlanner", {
  applied: "The design now has the plan's numbers.",
});

export const plannerTexts = defineTexts("webPlannerText", {
  title: "Plan for a rate",
  rate: "Tuples a second from {id}",
  headroom: "Headroom (%)",
  workerCores: "Cores for each worker",
  workerCoresPlaceholder: "As many as needed",
  plan: "Plan",
  cancel: "Cancel",
  introduction:
    "Finds the fewest executors and workers that keep up with these rates on the real keys, and leave this share of each executor free.",
  remedies: "What lifts it:",
  tryRemedy: "Try it",
  tryRemedyLabel: "Try it: {remedy}",
  includedChanges: "This plan includes: {changes}.",
  discardChanges: "Leave out",
  command: "Rebalance command",
  copy: "Copy",
  useThis: "Use this",
  notes: "What the plan rests on",
  curves: "As the offered rate rises",
  design: "Design",
  planSeries: "Plan",
  measuring: "Measuring…",
  throughputChart: "Throughput against the offered rate, in tuples a second",
  latencyChart: "Latency in ms: median, and 99th percentile dashed",
  values: "Latencies as a table",
  offeredRate: "Offered rate",
  median: "Median",
  p99: "99th percentile",
});
