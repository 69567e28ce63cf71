import { defineMessages } from "@tuplescope/core";

export const modelMessages = defineMessages("measuredModel", {
  measured:
    "The rates, stream ratios, costs and keys were measured on Storm, over {seconds, plural, one {# second} other {# seconds}}.",
  noTuples: "The topology has emitted no tuple yet, so there is nothing to model.",
  threadPool:
    'Bolt "{id}" acks later, from {concurrency, plural, one {# thread} other {# threads}} of each task. Its cost is the time that a tuple takes on one of them.',
  callbacks:
    'Bolt "{id}" acks later, from callbacks. Its cost is the time until the ack. Its concurrency of {concurrency, number} is the most that was seen, so raise it if the bolt allows more.',
  untimedThreads:
    'Bolt "{id}" works on threads of its own, but none of its acks was timed, which takes ackers. Its cost leaves out what those threads wait for.',
  unstableHash:
    'The keys from "{id}" contain {type}, whose hash code changes when a worker restarts. The model uses the recorded hashes, so another run may route those keys differently.',
  missingTasks:
    '{count, plural, one {# task of "{id}" has} other {# tasks of "{id}" have}} no recording. The model assumes the mean of its other tasks.',
  ratioLimit:
    'Stream "{stream}" of "{id}" had {ratio, number} tuples for each input. The model is limited to {max, number}.',
});
