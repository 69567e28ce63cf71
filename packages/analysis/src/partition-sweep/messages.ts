import { defineMessages } from "@tuplescope/core";

export const partitionSweepMessages = defineMessages("partitionSweep", {
  noRecords: "The topic got no records, so there is nothing to sweep.",
  input:
    "Spread {input, select, truncated {the first } other {}}{recordCount, plural, one {# record} other {# records}} over the partitions of {id}, which has {executorCount, plural, one {# executor} other {# executors}}.",
  noKey: "They have no key, so the partitions are equal, and only the number that each executor reads matters.",
  hottestKey:
    "The most frequent key, “{key}”, is {share} of them{floor, select, true {, so its executor gets at least {minSkew, number, ::.00}× the mean with any number of partitions} other {}}.",
  rareKeys: "The {share} of them that have rare keys are counted as evenly spread.",
});
