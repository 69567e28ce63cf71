import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("verify", {
  running:
    "Running on {engine, select, storm {Storm} other {the built-in engine}}: {count, plural, one {# tuple} other {# tuples}}.",
  runUnfinished:
    "The engines cannot be compared, because the run on {engine, select, storm {Storm} other {the built-in engine}} did not finish. {cause}",
  interrupted: "The run was interrupted.",
  eventsOmitted: "The design's scheduled rebalances, worker kills and slowdowns were left out.",
  timingOmitted: "Both engines ran without the design's cores, variable costs, concurrency and slowdowns.",
  ranStandIns: "Both engines ran stand-ins for the imported classes.",

  // Why per-task counts can differ between two correct runs.
  inCycle: "The component is in a cycle, or downstream of one.",
  readsClock: 'Spout "{id}" reads the clock.',
  ranWithoutBroker: "No Kafka broker ran: on Storm, too, each spout task computed its own partitions of the topic.",
  reactsToAcks: 'Spout "{id}" reacts to acks, whose timing varies.',
  replaysTuples: 'Spout "{id}" replays failed tuples.',
  outputVaries: 'The output of "{id}" depends on tuple order or timing.',
  keyVaries: "The key of {edge} depends on the order of arrival.",
  directTargetVaries: 'Component "{id}" may emit directly to different tasks in each run.',
  routingDependsOnOrder: "The routing of {edge} depends on the order of arrival.",
  routingIsRandom: "The grouping of {edge} is random.",

  // Claims, each followed by its violations.
  keysReachCandidates:
    "On {edge}, each key reaches only {candidateCount, plural, one {the task} other {the # candidate tasks}} that its hash selects ({keyCount, number} checked).",
  keyMisrouted: "Key {key} reached task {task}, but the predicted task is {predictedTasks}.",
  executorsBalance: "On {edge}, each executor distributes its tuples evenly, to within one tuple.",
  executorsPreferLocal: "On {edge}, each executor sends only within its own worker, if that has a target.",
  executorsBalanceLocally:
    "On {edge}, each executor sends only within its own worker, if that has a target, and distributes its tuples evenly, to within one tuple.",
  sentToOtherWorker: "The executor of task {task} sent tuples to another worker.",
  distributedUnevenly: "The executor of task {task} sent these tuple counts to its targets: {counts}.",
  routingIgnoresKey: "On {edge}, the target task does not depend on the key.",
  routedByKey: "{keyCount, plural, one {The only key} other {Each of the # keys}} reached a single task.",
  staysLocalUntilLoaded: "On {edge}, tuples stay in the sender's worker while the queues there are short.",
  sharesUntilLoaded: "On {edge}, the executors in the sender's worker share the tuples while their queues are short.",
  workerDistributedUnevenly: "The worker of task {task} sent these tuple counts to the targets: {counts}.",
  onlyLowestTaskReceives: "On {edge}, only the lowest task receives tuples.",
  everyTaskReceives: "On {edge}, every task receives every tuple.",
  unexpectedSentCounts: "Task {task} sent these tuple counts to its targets: {counts}.",
  deliversEveryTuple: "On {edge}, no tuple is lost or duplicated.",
  deliveryMismatch:
    "Task {task} emitted {emittedCount, plural, one {# tuple} other {# tuples}}, and {receivedCount, number} arrived.",
  totalIsEqual: 'The total of "{metric}" is equal on both engines.',
  metricDiffers: 'The value of "{metric}" is {builtin} on the built-in engine and {storm} on Storm.',
  stateSumIsEqual: "The sum of the tasks' states is equal on both engines.",
  stateDiffers: "The state differs between the engines.",
  outputIsEqual: "The emitted tuples are equal on both engines.",
  outputDiffers: "The engines emitted different tuples.",

  // Results that differ between the two runs, and that may differ between any two correct runs.
  inputNotCompared:
    "The tuple count is {builtin, number} on the built-in engine and {storm, number} on Storm, and may vary between correct runs.",
  outputNotCompared: "The emitted tuples depend on tuple order or timing, and differ between the two runs.",
  stateNotCompared: "The state depends on tuple order or timing, and differs between the two runs.",
  runningValuesOmitted:
    "The running values that {ids} emitted depend on tuple order or timing, so the final state was compared in their place.",
});
