import { defineMessages, defineTexts } from "@tuplescope/core";

export const topicTexts = defineTexts("webTopic", {
  title: "Kafka topic",
  enabled: "Read through a topic",
  enabledHint: "Producers write this spout's tuples to partitions, and its tasks read them as KafkaSpout does.",
  rateHint: "Produced a second",
  partitions: "Partitions",
  key: "Record key",
  noKey: "(none)",
  commitSecs: "Commit every (s)",
  commitSecsHint: "A killed worker's tasks read again from their last commit.",
  routeTitle: "Where does a record go?",
  route: "The record's route",
  partition: "Partition",
  records: "Records",
  lag: "Lag",
  noPartitions: "This task has no partition, so it is idle.",
});

export const topicRouteMessages = defineMessages("topicRoute", {
  hash: "murmur2({byteCount, plural, one {# byte} other {# bytes}}) & 0x7fffffff = {hash}",
  partition: "{hash} mod {partitionCount} = partition {partition}",
  task: "{partition} mod {taskCount} = {taskIndex} → {id} task #{taskId}, worker {worker}",
  nextHop: "→ {id}: {destination}",
  unknownDestination: "depends on more than this key",
});
