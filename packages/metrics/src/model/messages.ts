import { defineMessages } from "@tuplescope/core";

/** The causes of a termination that more than one source of metrics reports. */
export const terminationMessages = defineMessages("termination", {
  inComponent: 'Component "{component}": {cause}',
  atScriptLine: 'Component "{component}", line {line}: {cause}',
  inGrouping: "The grouping of {edge}: {cause}",
  atGroupingLine: "The grouping of {edge}, line {line}: {cause}",
  tupleLimitReached: "The spouts were stopped after {tupleCount, plural, one {# tuple} other {# tuples}}.",
  idleSpout: "A spout emitted nothing in {pollCount, number} calls to nextTuple.",
  pendingForever:
    "{pendingCount, plural, one {# pending tuple} other {# pending tuples}} will never be acked, and with message timeouts off, never failed.",
});

export const runWarningMessages = defineMessages("runWarning", {
  lostTuples:
    '{lostCount, plural, one {# tuple} other {# tuples}} sent to "{bolt}" {lostCount, plural, one {was} other {were}} lost when a worker restarted{replayCount, plural, =0 {} one {, and the spouts replayed # tuple} other {, and the spouts replayed # tuples}}.',
  lostState:
    '{taskCount, plural, one {# task of "{bolt}" lost its} other {# tasks of "{bolt}" lost their}} state when a worker restarted.',
  failedTrees:
    '{failedCount, plural, one {# tuple} other {# tuples}} of "{spout}" failed or timed out, and {failedCount, plural, one {was} other {were}} not replayed.',
  failedInputs: '"{bolt}" failed {failedCount, plural, one {# tuple} other {# tuples}}, and no spout replayed any.',
  timingIgnored: "Storm ran without the design's cores, costs, concurrency and slowdowns, which only the model has.",
  spoutBehindRate:
    'The spout "{spout}" fell behind its rate: it emitted {actualRate, number, ::@@@} tuples a second, not {rate, number}.',
  boltBehindRate:
    'The bolt "{bolt}" fell behind the rate of "{spout}": it kept up with {actualRate, number, ::@@@} of its {rate, number} tuples a second.',
});

export const gapMessages = defineMessages("gap", {
  span: "From {startSecs, number, ::.#} s to {endSecs, number, ::.#} s, {taskCount, plural, one {task {firstTaskId} was} other {# tasks were}} not recorded{cause, select, restart {, because a worker restarted} rebalance {, because the topology was rebalanced} other {}}. The counts leave that time out.",
  missing:
    "No recording has {taskCount, plural, one {task {firstTaskId}} other {# of the tasks}}, so a worker's file is missing. The counts leave out what {taskCount, plural, one {it} other {they}} emitted.",
});
