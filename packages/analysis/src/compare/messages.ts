import { defineMessages } from "@tuplescope/core";

export const compareMessages = defineMessages("compare", {
  reference: "Reference",
  agree: "Agree",
  disagree: "Disagree",
  unknown: "Not compared",

  componentLabel: "Component",
  observedLabel: "Observed on Storm",
  predictedLabel: "Predicted by this run",
  load: "{tuplesPerSecond, number, ::@@@} tuples/s on {taskCount, plural, one {# task} other {# tasks, busiest over mean {skew, number, ::.00}×}}{idleTaskCount, plural, =0 {} other {, # idle}}",
  noLoad: "No tuples",

  isReference: "The others are checked against this one.",
  unfinished: "The run did not finish. {cause}",
  interrupted: "The run did not finish.",
  noComparableResults: "The results are not compared: no bolt from here on keeps or emits one.",
  splitEntry: "{id} has “{key}” only in parts: {values}.",
  splitDeclaredKey: "{id} needs equal values of {fields} on one task, and these groupings can spread them.",
  differentValue: "{id} has {values} for “{key}”, not {referenceValues}.",
  differentValues: "{id} holds other values for some keys.",
  differentKeyCount: "{id} holds {keyCount, plural, one {# key} other {# keys}}, not {referenceKeyCount, number}.",
  differentVariable: "{id} holds another value in “{name}”.",
  differentTupleCount:
    "{id} {direction, select, emitted {emits} other {gets}} {count, plural, one {# tuple} other {# tuples}}{direction, select, emitted { on the stream “{stream}”} other {}}, not {referenceCount, number}.",
  differentTuples:
    "{id} {direction, select, emitted {emits} other {gets}} {count, plural, one {# tuple} other {# tuples}}{direction, select, emitted { on the stream “{stream}”} other {}}, as in the reference, but with other values.",
  sameResults: "Same results in {ids}.",
  sameInput: "The same tuples reach {ids}, whichever task gets each.",
  unsplitByChance:
    "The groupings into {id} do not keep a key in one task, so other input or load can split its results.",
  splitTotal: "No task of {id} holds the whole of “{name}” any more: only the tasks' parts add up to it.",

  standInResult: "{id} is not compared: it stands in for a class that does not run here.",
  unreadableResult: "{id} is not compared: its results could not be read.",
  unmatchedResult: "{id} is not compared: one run has a result there that the other lacks.",
  taskLocalState: "{id} is not compared: each task has its own “{name}”, which depends on the tuples that it gets.",
  differentLog: "{id} is not compared: it logs other lines, which may or may not be results.",
  /** `cause` is a `VarianceCause` of the component `sourceId`. */
  varyingResult:
    "{id} is not compared: its results differ, but {cause, select, replays {{sourceId} replayed tuples, which are processed more than once} acks {what {sourceId} emits depends on when its tuples are acked or failed} standIn {the stand-in {sourceId} makes up its output} clock {{sourceId} reads the clock} random {{sourceId} draws random numbers} ticks {they depend on when the ticks of {sourceId} fall} partialCounts {{sourceId} may hold partial counts for a merge} order {they depend on the order in which tuples reach {sourceId}} other {they depend on which task of {sourceId} gets each tuple}}.",
  moreUncompared: "{count, plural, one {# more bolt is} other {# more bolts are}} not compared.",

  edgeTitle: "{grouping}{fieldCount, plural, =0 {} other { ({fields})}}{downstream, select, merge { + merge} other {}}",
  substitutedGrouping: "Custom, as {grouping}",
  parallelism:
    "{taskCount, plural, one {# task} other {# tasks}}, {executorCount, plural, one {# executor} other {# executors}}",

  skewLabel: "Busiest over mean",
  skewShortLabel: "Busiest / mean",
  skewDescription: "The busiest task's tuples over the mean. 1 is even.",
  skewValue: "{skew, number, ::.00}×",
  idleTasksLabel: "Idle tasks",
  idleTasksDescription: "Tasks that got no tuple.",
  idleTasksValue: "{idleTaskCount, number} of {taskCount, number}",
  throughputLabel: "Modelled throughput",
  throughputShortLabel: "Throughput",
  throughputDescription: "The most spout tuples a second that the bolts could take, at their cost for each tuple.",
  throughputValue: "{rate}/s",
  throughputNote: "limit: {id}",
  keyCopiesLabel: "Copies of each key",
  keyCopiesShortLabel: "Key copies",
  keyCopiesDescription: "In how many of the bolt's tasks the average key's state is kept.",
  keyCopiesValue: "{perKey, number, ::.00}",
  approximateKeyCopiesValue: "about {perKey, number, ::.00}",
  betweenWorkersLabel: "Between workers",
  betweenWorkersDescription: "Tuples, on all edges, that went from one worker to another.",
  betweenWorkersValue: "{tupleCount, number}",
  betweenWorkersNote: "{share} of all",

  noneFinished: "None finished, so each figure is as far as its run got.",
  wholeInput:
    "{unfinishedCount, plural, =0 {Each} other {Each that finished}} ran on the whole input, {tupleCount, plural, one {# spout tuple} other {# spout tuples}}, with the same seed.",
  truncatedInput:
    "{unfinishedCount, plural, =0 {Each} other {Each that finished}} ran on the first {tupleCount, plural, one {# spout tuple} other {# spout tuples}}, with the same seed.",
  someUnfinished:
    "{unfinishedCount, plural, one {# did not finish, so its counts are as far as it} other {# did not finish, so their counts are as far as they}} got.",
  disruptionsOmitted: "Injected faults, scheduled kills and rebalances were left out.",
  /** `assumptions` has one sentence for each assumption. */
  assumed: "{assumptions} They are an illustration, not a measurement.",
});
