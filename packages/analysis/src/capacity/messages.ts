import { defineMessages } from "@tuplescope/core";

/** The name of each `Bottleneck.resource`. */
export const bottleneckMessages = defineMessages("bottleneck", {
  executor: 'the busiest executor of "{id}"',
  key: 'the threads that "{id}" allows the key “{key}”',
  cores: 'the cores of worker {worker}, of which "{id}" uses most',
  ackers: "the ackers",
  pending: 'the max spout pending of "{id}"',
});
