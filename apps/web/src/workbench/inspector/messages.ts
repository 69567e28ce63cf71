import { defineMessages } from "@tuplescope/core";

export const inspectorMessages = defineMessages("webInspector", {
  roundedQueueSize: "Storm rounds it up to a power of two: {queueSize, number}.",
  killEvent: "At {seconds} s, kill worker {worker}.",
  rebalanceEvent: "At {seconds} s, rebalance.",
  rescaleEvent: "At {seconds} s, rebalance to {changes}.",
  executorChange: "{count, plural, one {# executor} other {# executors}} for {id}",
});
