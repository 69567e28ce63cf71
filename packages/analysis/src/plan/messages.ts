import { defineMessages } from "@tuplescope/core";

export const plannerMessages = defineMessages("planner", {
  missingRate: 'The spout "{id}" has no rate. Give it the tuples a second to plan for.',
  trialFailed: "A trial run did not finish, so there is no plan. {cause}",
  measuring: "Measuring the work and the keys…",
  verifying: "Running a plan of {executorCount, plural, one {# executor} other {# executors}} (run {runCount})…",
  keptUp:
    'It kept up in a run of {tupleCount, plural, one {# tuple} other {# tuples}}. The busiest executor, of "{id}", is {utilization} busy.',
  notConfirmed: "No plan passed its run. This is the last that was tried.",
  overloaded: 'An executor of "{id}" was too busy.',
  rebalance: "A rebalance is enough:",
  resubmit: "A rebalance is not enough: the topology must be submitted again.",
  unchanged: "The design already has these numbers.",
  defaultCosts:
    "The {count, plural, one {cost} other {costs}} of {ids} {count, plural, one {is} other {are}} the default of {costMs, number} ms a tuple, not measured. Set real costs, or watch the topology to measure them.",
  givenCosts:
    "The {count, plural, one {cost} other {costs}} of {ids} {count, plural, one {is} other {are}} as set in the design, not measured.",
  measuredCosts:
    "The {count, plural, one {cost} other {costs}} of {ids} {count, plural, one {was} other {were}} measured on Storm.",
  noWorkerCores:
    "The design does not say how many cores a worker has, so the plan keeps the workers and says how many cores each needs.",
  evenShuffle: "The plan turns load-aware shuffle off, because it would load the executors unevenly.",
  dividedScripts:
    "The {count, plural, one {script} other {scripts}} {ids} had one task, and now {count, plural, one {has} other {have}} several, each with its own variables.",
  unratedSpouts:
    "The {count, plural, one {spout} other {spouts}} {ids} {count, plural, one {has} other {have}} finite input and no rate, so that input is not counted as load.",
  idleComponents:
    "No tuple passed through {ids} in the run, so {count, plural, one {its} other {their}} load is unknown.",
  timeouts:
    "{count, plural, one {# tuple tree} other {# tuple trees}} timed out in the run. Check that every bolt acks its tuples.",
  omittedDisruptions: "The plan leaves out the design's scheduled events and injected faults.",
  saturation:
    'Up to {rate, number, ::@@@} tuples a second, limited by {bottleneck}.{hasOtherBolt, select, true { The first bolt to saturate would be "{boltId}", at {boltRate, number, ::@@@}.} other {}}',
});

/** After `rate` and `headroom`, there is one for each `CeilingCause`. */
export const ceilingMessages = defineMessages("plannerCeiling", {
  rate: "{isReached, select, true {No number of executors leaves that headroom at} other {No number of executors reaches}} {requestedRate, number} tuples a second from {spouts}: the cap is {rate, number, ::@@@}.",
  headroom: "With {headroom} headroom it is {rate, number, ::@@@}.",
  hotKey: 'The key “{key}” fills a task of "{id}", and its grouping cannot spread it further.',
  keyLimit: 'The key “{key}” uses all the threads that "{id}" allows one key.',
  global: 'A global grouping sends its tuples to one task of "{id}".',
  broadcast: 'An all grouping sends every tuple to every task of "{id}".',
  routing: 'The code that routes to "{id}" gives one task a share that more tasks do not reduce.',
  state: '"{id}" must have one task, because its grouping would split its state over several.',
  partitions:
    'The topic of "{id}" has {partitionCount, plural, one {# partition} other {# partitions}}, and one task reads each.{hasKey, select, true { The busiest holds the key “{key}”.} other {}}',
  recordKey: 'The record key “{key}” fills a partition of the topic of "{id}", which one task reads.',
  tasks:
    '"{id}" would need more tasks than are allowed: {maxTaskCount, number} for a component, and {maxTotalCount, number} in all.',
  cores: '"{id}" needs more cores than the workers can give it.',
});

export const remedyMessages = defineMessages("plannerRemedy", {
  splitKey:
    'Group "{id}" by partial key{merge, select, true { and add a merge} other {}}, which shares a key between two tasks',
  groupByFields: 'Group "{id}" by {fields}',
  aggregateEarlier: 'Filter or aggregate the tuples before they reach "{id}"',
  shuffle: 'Shuffle the input of "{id}"',
  shuffleIfStateless: 'Shuffle the input of "{id}", if it does not rely on its grouping',
  raiseKeyLimit: 'Let "{id}" have {limit, number} tuples of one key in progress',
  addPartitions: 'Give the topic of "{id}" {count, number} partitions',
  changeRecordKey: 'Have the producers of "{id}" use a finer record key, or none',
  addCores: "Give each worker {count, plural, one {# core} other {# cores}}",
  removeTaskLimit: "Remove the design's max task parallelism",
  raiseConcurrency: 'Let each task of "{id}" have {count, number} tuples in progress',
  lowerCost:
    'Cut the cost of "{id}" from {costMs, number, ::@@@} ms a tuple to {maxCostMs, number, ::@@@ rounding-mode-floor} ms',
  speedUp: 'Make "{id}" {factor, number, ::@@@} times as fast',
});

export const planTableMessages = defineMessages("plannerTable", {
  title:
    "{isCapped, select, true {Below the cap: a plan} other {A plan}} for {rate, number} tuples a second, with {headroom} headroom",
  workers: "Workers",
  cores: "Cores",
  ackers: "Ackers",
  maxSpoutPending: "Max spout pending",
  timeout: "Message timeout (s)",
  component: "Component",
  executors: "Executors",
  tasks: "Tasks",
  partitions: "Partitions",
  utilization: "Busiest executor",
});
