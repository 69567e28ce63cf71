import { defineMessages } from "@tuplescope/core";

export const analysisMessages = defineMessages("analysis", {
  sentences: "{first} {second}",
  /** The last item of a truncated list. */
  moreItems: "{count, number} more",
  skewOfSyntheticKeys:
    'The skew of "{id}" cannot be checked: its tuples from "{senderId}" are routed on synthetic keys.',
  scriptRemedy:
    'To give real keys, replace the invented values of the {fieldCount, plural, one {field} other {fields}} {fields} in the script "{id}".',
  dataFileRemedy:
    "To give real keys, add --input {id}=FILE, with a CSV or JSON Lines file that has the {fieldCount, plural, one {column} other {columns}} {fields}, or take a key from other data with --derive, as in --derive {example}.",
  rateLimitedByBolt:
    'The design cannot sustain {rate, number} tuples a second from "{spoutId}": the busiest executor of "{id}" limits it to {maxRate, number, ::@@@@}.',
  rateLimited:
    'The design cannot sustain {rate, number} tuples a second from "{spoutId}": it is limited to {maxRate, number, ::@@@@} by {bottleneck}.',
  rateNotSustained: 'The design cannot sustain {rate, number} tuples a second from "{spoutId}".',
  rateUnchecked: 'A rate of {rate, number} tuples a second from "{spoutId}" cannot be checked.',
  noTuples: "The spout emitted no tuple.",
  skewOfCustomGrouping:
    'The skew of "{id}" cannot be checked: its tuples from "{senderId}" are routed by a custom grouping, which does not run here. Set the edge to the built-in grouping that routes in the same way.',
  skewOfStandInDirectEmit:
    'The skew of "{id}" cannot be checked: the stand-in "{senderId}" picks its tasks at random. Replace the stand-in with a script that picks the real ones.',
  maxSkewExceeded:
    'Task #{taskId} of "{id}" executed {taskLoad, number} of {totalLoad, plural, one {# tuple} other {# tuples}}, {skew}× the mean, which exceeds the limit of {maxSkew}.',
});
