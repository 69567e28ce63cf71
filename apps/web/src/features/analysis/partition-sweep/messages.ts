import { defineMessages, defineTexts } from "@tuplescope/core";

export const partitionSweepTexts = defineTexts("webPartitionSweep", {
  open: "Sweep partitions…",
  title: "Sweep the partitions of {id}",
  reading: "Reading the records…",
  chartTitle: "Busiest executor over the mean, by partition count. Dashed: if all partitions were equal",
  partitions: "Partitions",
  skew: "Busiest over mean",
  equalPartitionsSkew: "With equal partitions",
  idleTasks: "Idle tasks",
  apply: "Use {count, plural, one {# partition} other {# partitions}}",
});

export const partitionSweepMessages = defineMessages("webPartitionSweepNotice", {
  applied: "The topic of {id} now has {count, plural, one {# partition} other {# partitions}}.",
});
