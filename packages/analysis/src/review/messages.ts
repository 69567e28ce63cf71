import { defineMessages } from "@tuplescope/core";

/** Every id, key and file name is quoted by the report's format before it becomes a parameter. */
export const reviewMessages = defineMessages("review", {
  unfinished: "The {run, select, baseline {baseline's run} other {run}} did not finish, so there is no conclusion.",
  noMeasuredBolt: "No bolt's skew is measured: each has one task, got no tuple, or rests on an assumption.",
  even: "The load is even: no measured bolt's busiest task is above {skew, number, ::.00}× its mean.",
  skewed: "The busiest task of {id} gets {skew, number, ::.00}× the mean.",
  unchanged: "No bolt's parallelism, grouping or load changes.",
  skewChange:
    "The busiest task of {id} goes from {before, number, ::.00}× to {after, number, ::.00}× the mean, and from {beforeShare} to {afterShare} of its tuples.",
  otherChange: "{count, plural, one {# bolt changes} other {# bolts change}}, and no measured skew does.",
  throughput: "Modelled throughput is {rate, number, ::@@@} spout tuples a second, limited by {id}.",
  throughputChange:
    "Modelled throughput goes from {before, number, ::@@@} to {after, number, ::@@@} spout tuples a second, limited by {id}.",
  workerChange: "Workers go from {before, number} to {after, number}.",
  preserved: "The results are the same.",
  preservedExceptStandIns: "Stand-ins' results are not compared. No declared state key is split.",
  corrected: "The change corrects the results.",
  changed: "The results differ.",
  unknown: "The results are not compared.",

  boltColumn: "Bolt",
  parallelismColumn: "Tasks / executors",
  groupingColumn: "Grouping",
  skewColumn: "Busiest over mean",
  idleColumn: "Idle tasks",
  keyColumn: "Key",
  shareColumn: "Share of tuples",
  taskColumn: "Task",
  taskBeforeColumn: "Task before",
  taskAfterColumn: "Task after",
  change: "{before} → {after}",
  skew: "{skew, number, ::.00}×",
  unmeasured: "not measured",
  absent: "none",
  groupingOnFields: "{grouping} ({fields})",
  hiddenKey: "key {number}",

  keysHeading: "Keys to blame in {id}",
  assumptionsHeading: "Assumptions",
  graphHeading: "Graph",
  graphTooLarge: "The graph has {edgeCount, number} edges, which is too many to draw.",
  nodeTasks: "{count, plural, one {# task} other {# tasks}}",
  input:
    "The input is {extent, select, truncated {the first } other {}}{tupleCount, plural, one {# spout tuple} other {# spout tuples}}{fileCount, plural, =0 {} other {, from {files}}}.",
  differentInputs: "The baseline read {tupleCount, plural, one {# spout tuple} other {# spout tuples}} instead.",
  counts:
    "Counts and routes are computed as Storm computes them, on {workers, plural, one {# worker} other {# workers}}.",
  standIns:
    "{ids} {count, plural, one {stands in for a class that does not run, and emits} other {stand in for classes that do not run, and emit}} at a set ratio to the input.",
  costs: "Each tuple is taken to cost {costs}. Any other component has the default cost.",
  cost: "{costMs, number} ms in {id}",
  defaultCosts: "No component has a cost of its own, so throughput is not estimated.",
  assumed: "{ids}: {assumption}",
  approximateKeys: "There are more keys than a run tracks, so their shares are lower bounds.",
});
