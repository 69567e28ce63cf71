import { defineTexts } from "@tuplescope/core";

export const partitionsTexts = defineTexts("coursePartitions", {
  title: "Partitions and lag",
  summary: "24 partitions on 16 spout tasks.",
  step1Text:
    "The spout `orders` reads a Kafka topic of **24 partitions** with **16 tasks**. Producers spread 4,800 records evenly over the partitions.\nHow many records will the busiest task read?",
  step1Choice1: "300: a sixteenth of them",
  step1Choice2: "400",
  step1Choice3: "All 4,800",
  step1Explanation:
    "It read **{maxLoad}**, which is {skew}× the mean.\nA partition has only one reader. The first task takes partitions 0 and 16, the second takes 1 and 17, and so on, so eight tasks read two partitions and eight read one.",
  step2Text:
    "Now each task needs 20 ms for a record, so it reads 50 a second, and the sixteen together could read 800. Producers write only 720 a second.\nWill the spout keep up? The **lag** is the records that wait in a partition.",
  step2Choice1: "Yes: 800 is more than 720",
  step2Choice2: "No: the lag keeps growing",
  step2Explanation:
    "The lag of one partition reached **{lag} records**.\nEach partition gets 30 records a second. A task with two gets 60 and can read 50, while a task with one has time to spare and cannot help.",
  step3Text: "Let's give the spout 32 tasks for the same 24 partitions.\nHow many tasks will read anything?",
  step3Choice1: "All 32, each a little less",
  step3Choice2: "24",
  step3Choice3: "Still 16",
  step3Explanation:
    "**{workingCount} tasks** read, and {idleCount} are idle.\nThe lag is gone, but the number of partitions is a ceiling on a spout's parallelism.",
  step4Text:
    "We are back on 16 tasks, and there are no threads for more. Make the spout keep up.\nYou may change its topic.",
  step4Goal1: "No partition of `orders` lags by more than 10 records",
  step4Goal2: "All 4,800 records arrive",
  step4Hint: "Select `orders`, and choose a number of partitions that 16 tasks can share equally.",
  step4Explanation:
    "The lag stayed at {lag} or less.\nChoose a partition count that is a multiple of the task count. Kafka can add partitions to a topic but never remove them, so a real topic would go from 24 to 32 or 48.",
});
