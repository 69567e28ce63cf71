import { defineMessages, defineTexts } from "@tuplescope/core";

export const bannerMessages = defineMessages("webBanner", {
  offline: "The connection to the server was lost. Reconnecting; your design is safe.",
  waitingForFixes: "The run starts as soon as the errors are fixed.",
  finished: "Finished: the spouts are done and every queue is empty.",
  finishedWithWarnings: "Finished, with warnings.",
  workersDown:
    "{cause, select, rebalance {Rebalanced} other {Killed}}: {count, plural, one {# worker is down for another {duration}, and tuples sent to it are lost} other {# workers are down for another {duration}, and tuples sent to them are lost}}.",
  rebalancing: "Rebalancing: the spouts wait another {duration}.",
  rebalanced:
    "Rebalanced: {count, plural, =0 {no worker changed} one {# worker restarted, and tasks marked ↻ lost their state} other {# workers restarted, and tasks marked ↻ lost their state}}.",
  killed:
    "Killed: {count, plural, =0 {no worker changed} one {# worker restarted, and tasks marked ↻ lost their state} other {# workers restarted, and tasks marked ↻ lost their state}}.",
  step: "Step {step, number}. Task #{task} {input, select, tick {got a tick} executed {executed {tuple} from #{sender}} failed {failed {tuple} from #{sender}} other {emitted nothing}}.",
  emittingStep:
    "Step {step, number}. Task #{task} {input, select, tick {got a tick and emitted} executed {executed {tuple} from #{sender} and emitted} failed {failed {tuple} from #{sender} and emitted} other {emitted}} {emits}{omittedCount, plural, =0 {} other { and # more}}.",
});

export const canvasTexts = defineTexts("webCanvas", {
  topology: "Topology",
  note: "Note {number, number}",
  customGrouping: "custom",
  sent: "{count} sent",
  captionWithTypes: "{keyTypes} · {traffic}",
  /** Two of these share one line of a node, so a translation must be no wider. */
  stepperCount:
    "{setting, select, executors {{count, plural, one {# executor} other {# executors}}} other {{count, plural, one {# task} other {# tasks}}}}",
  fewer: "Fewer {setting, select, executors {executors} other {tasks}} for {id}",
  more: "More {setting, select, executors {executors} other {tasks}} for {id}",
  parallelism:
    "{executorCount, plural, one {# executor} other {# executors}}{isRebalanced, select, true { now} other {}} · {taskCount, plural, one {# task} other {# tasks}}",
  layoutAdapted: "Rearranged to fit.",
  restoreLayout: "Show as saved",
});

/** A node's one figure from afar, in a normal and a compact length. */
export const metricTexts = defineTexts("webNodeMetric", {
  bottleneck: "{length, select, compact {full} other {bottleneck}}",
  slow: "{length, select, compact {slow} other {{count, number} slow}}",
  failed: "{length, select, compact {{count} ✕} other {{count} failed}}",
  busy: "{length, select, compact {{capacity}} other {{capacity} busy}}",
  skew: "{length, select, compact {{skew}×} other {{skew}× mean}}",
  lag: "{length, select, compact {+{count}} other {lag {count}}}",
  supplyKeys: "{figure}: give {id} real keys",
  assumed: "{length, select, compact {?} other {assumed}}",
  blocked: "{length, select, compact {held} other {held back}}",
});

export const followTexts = defineTexts("webFollow", {
  input: "Follow a word",
  following: "Following {key}",
  stop: "Stop following",
  noMatches: "· none yet",
});

export const flowTexts = defineTexts("webFlow", {
  nodeHelp:
    "Press Enter or Space to select a node. The arrow keys then move it, Delete removes it, and Escape deselects it.",
  edgeHelp: "Press Enter or Space to select an edge. Delete then removes it, and Escape deselects it.",
  nodeMoved: "Moved the node to x {x, number}, y {y, number}.",
  minimap: "Minimap",
  handle: "Connection point",
});
