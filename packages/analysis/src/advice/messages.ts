import { defineMessages } from "@tuplescope/core";

export const adviceMessages = defineMessages("advice", {
  splitKeysTitle: "Wrong results",
  noMergeTitle: "Partial key without a merge",
  replayStormTitle: "A replay storm",
  timeoutsTitle: "Tuple trees time out",
  globalManyTitle: "Global into many tasks",
  fewKeysTitle: "Fewer keys than tasks",
  unluckyCountTitle: "An unlucky task count",
  localShuffleTitle: "An uneven local shuffle",
  collidingKeysTitle: "Heavy keys on one task",
  hotKeyTitle: "A hot key",
  unstableHashTitle: "Equal keys with different hashes",
  unevenSourceTitle: "An uneven source",
  unevenRoutingTitle: "Uneven routing",
  slowTaskTitle: "A slow task",
  idleSpoutTasksTitle: "Idle spout tasks",
  unevenPartitionsTitle: "Partitions that do not divide evenly",
  hotPartitionTitle: "A hot partition",
  inheritedSkewTitle: "A topic's skew, passed on",
  atCapacityTitle: "An executor at capacity",
  noSpareTasksTitle: "No spare tasks",

  /** Labels that are items of the `groupings` and `keys` parameters. */
  groupingOnFields: "{grouping} on {fields}",
  key: "{fields}",
  inputKey: "{fields} from {senderId}",

  spreadState:
    "{id} must see every tuple, but {groupings} spreads them over {taskCount, plural, one {# task} other {# tasks}}. None has the whole.",
  spreadStateWithValues:
    "{id} must see every tuple, but {groupings} spreads them over {taskCount, plural, one {# task} other {# tasks}}, which say {values}. None has the whole.",
  splitKey: "With {groupings}, “{key}” is counted in parts: {values}. No task has the right count.",
  possibleSplitKey: "With {groupings}, equal keys can reach different tasks of {id}, and each then counts only a part.",
  declaredKeySplit: "{id} needs equal values of {fields} on one task, but with {groupings} they can reach several.",
  splitVariable:
    "With {groupings}, several tasks each keep their own {variable} for “{key}”. None has seen all of its tuples.",
  splitVariableWithValues:
    "With {groupings}, several tasks each keep their own {variable} for “{key}”, such as {values}. None has seen all of its tuples.",
  globalIdleTasks:
    "Global has sent all {tupleCount, plural, one {# tuple} other {# tuples}} to one task of {id}. The other {idleTaskCount, plural, one {one} other {#}} will never get any.",
  fewKeys:
    "In {tupleCount, plural, one {# tuple} other {# tuples}}, {keys} {keyNameCount, plural, one {has} other {have}} had only {valueCount, plural, one {# value} other {# values}}, so {idleTaskCount, number} of the {taskCount, number} tasks of {id} {idleTaskCount, plural, one {is} other {are}} wasted.",
  hashCollisions:
    "There are {precision, select, lowerBound {at least } other {}}{keyCount, number} keys, but modulo {taskCount} their hashes miss {idleTaskCount, number} of the tasks of {id}.",
  localShuffle:
    "With {groupings}, tuples stay in their sender's worker. {idleTaskCount, number} of the {taskCount, number} tasks of {id} {idleTaskCount, plural, one {is in a worker that has no sender, and has} other {are in workers that have no sender, and have}} got none.",
  collidingKeys:
    "With {taskCount, number} tasks, {keys} hash to the same one, task #{taskId}. Together they are {share} of what {id} gets.",
  hotKey:
    "“{key}” is {share} of what {id} gets. {tasksPerKey, plural, =1 {That key alone} =2 {Even over two tasks, it} other {Even over # tasks, it}} makes a task {minSkew, number, ::.0}× the mean, and more tasks cannot even that out.{caveat, select, addsMerge { Spreading it counts it in parts, which a merge must add up on each tick.} splitsState { Spreading it also spreads whatever state the bolt keeps for it.} declaredKey { It must stay on one task, so only a finer key or a cheaper tuple would help.} other {}}",
  keyOnHotTask:
    "Task #{taskId} of {id} gets {skew, number, ::.0}× the mean, because the one key “{key}” is {share} of its tuples.",
  keysOnHotTask:
    "Task #{taskId} of {id} gets {skew, number, ::.0}× the mean, because {keys} all hash to it, and are {share} of its tuples.",
  crowdedWorker:
    "Task #{taskId} of {id} gets {skew, number, ::.0}× the mean, because {groupings} keeps tuples in their sender's worker, and worker {worker} has {localSenderCount, plural, one {# task} other {# tasks}} of {senderId} for {localReceiverCount, plural, one {# task} other {# tasks}} of {id}.",
  unevenSender:
    "Task #{taskId} of {id} gets {skew, number, ::.0}× the mean, because task #{senderTaskId} of {senderId} sends {senderSkew, number, ::.0}× the mean, and {groupings} keeps those tuples in its worker.",
  unevenSpout:
    "Task #{taskId} of {id} emits {skew, number, ::.0}× the mean, because its source gives it more to read, which no grouping changes.",
  unevenRouting:
    "Task #{taskId} of {id} gets {skew, number, ::.0}× the mean, because {router, select, custom {the custom grouping from {senderId}} other {the code of {senderId}}} chooses it more often.",
  slowTask:
    "Task #{taskId} of {id} gets no more than its share, but is busy {capacity} of the time, because it takes {costMs, number, ::@@} ms for each tuple where the others take {typicalCostMs, number, ::@@} ms.",
  differentHashes:
    "“{key}” has {hashCount, number} different hashes{taskCount, plural, =1 {} other { and reaches # tasks of {id}}}, because the hashCode of {javaType} does not follow from its value, so group on a string or a number instead.",
  identityHash:
    "Equal keys can reach different tasks of {id}, because {javaType} is hashed by its identity, which differs between instances or workers, so group on a string or a number instead.",
  surplusSpoutTasks:
    "{id} has {taskCount, number} tasks for {partitionCount, plural, one {# partition} other {# partitions}}. A partition has only one reader, so {idleTaskCount, plural, one {# task} other {# tasks}} will never get a record.",
  emptyPartitions:
    "No value of {field} has hashed to {emptyCount, number} of the {partitionCount, number} partitions, so {idleTaskCount, number} of the {taskCount, number} tasks of {id} {idleTaskCount, plural, one {has} other {have}} nothing to read.",
  unevenPartitions:
    "{id} has {partitionCount, number} partitions on {readerCount, number} {unit, select, task {tasks} other {executors}}: {busyCount, number} of them {busyCount, plural, one {reads} other {read}} {maxCount, number} partitions, and others only {minCount, number}. Even with equal partitions, the busiest gets {skew, number, ::.00}× the mean, and lags first.",
  hotPartition:
    "Partition {partition} of {id} gets {share} of the records, {ratio, number, ::.0}× the mean, because several keys hash to it. One task must read all of it.",
  hotPartitionKey:
    "Partition {partition} of {id} gets {share} of the records, {ratio, number, ::.0}× the mean. “{key}” alone is {keyShare}, and neither more partitions nor more tasks can split a key. With another key or none, its records lose their order.",
  inheritedSkew:
    "The tasks of {spoutId} in worker {worker} read {share} of its records, where an equal share would be {equalShare}. With {groupings}, tuples stay in their sender's worker, so the busiest task of {id} gets {skew, number, ::.0}× the mean.",
  workersFix: "Use {count, plural, one {# worker} other {# workers}}",
  atCapacity:
    "The executor of {id} with {tasks, select, single {task #{firstTaskId}} other {tasks #{firstTaskId} to #{lastTaskId}}} is busy {capacity} of the time.{backlog, select, full { Its queue has filled, which holds its senders back.} waiting { {queuedCount, number} tuples are waiting.} other {}}{remedy, select, cores { Its worker has no core to spare, so more executors there would only wait.} reduceWork { More executors would not share that task's work: it needs fewer tuples, or cheaper ones.} maxTasks { It cannot have more executors, because maxTaskParallelism limits it to {maxTaskCount, plural, one {# task} other {# tasks}}.} other {}}",
  replayStorm:
    "The spouts have replayed {replayCount, plural, one {# tuple} other {# tuples}} and emitted only {tupleCount, plural, one {# new one} other {# new ones}}. Each replay adds to the work of {id}.",
  replays: "The spouts have replayed {replayCount, plural, one {# tuple} other {# tuples}}.",
  failedTuples: "{id} has failed {failedCount, plural, one {# tuple} other {# tuples}}.",
  timedOutTrees:
    "{timedOutCount, plural, one {# tuple tree has} other {# tuple trees have}} exceeded the message timeout of {timeoutSecs, number} s.",
  queuedTrees:
    "For {treeCount, number} of them, the time went in the queue of {id}, which takes {costMs, number} ms for each tuple: they were still there after {waitSecs, number, ::.#} s on average.",
  backpressure: "The full queue of {ids} holds {id} back.",
  heldTrees:
    "For {treeCount, number} of them, {id} had executed a tuple and not acked it{ticks, select, true {, and its ticks are {tickSecs, number} s apart} other {}}.",
  rebalanceCapped:
    "A rebalance asked for {executorCount, number} executors, but {id} has {taskCount, plural, one {# task} other {# tasks}}, and an executor needs one of its own.",
  noSpareTasks:
    "{id} has {taskCount, plural, one {# task on # executor} other {# tasks on # executors}}, so a rebalance cannot add any. Spare tasks add no speed, only room to grow without submitting again.",

  fieldsFix: "Use fields on {keys}",
  shuffleFix: "Use shuffle",
  shuffleAndMergeFix: "Use shuffle and a merge",
  partialKeyFix: "Use partial key",
  partialKeyAndMergeFix: "Use partial key and a merge",
  globalFix: "Use global, into 1 task",
  addMergeFix: "Add a merge",
  emitOnTicksFix: "Send counts only on ticks",
  tasksFix: "Use {count, plural, one {# task} other {# tasks}}",
  executorsFix: "Use {count, number} executors",
  executorsAndTasksFix: "Use {count, number} executors and tasks",
  rebalanceFix: "Rebalance to {count, number} executors",
  rebalanceAndTasksFix: "Rebalance to {count, number} executors, with as many tasks",
  partitionsFix: "Use {count, plural, one {# partition} other {# partitions}}",
  recordKeyFix: "Produce with {field} as the key",
  noRecordKeyFix: "Produce without a key",
  evenShuffleFix: "Turn load-aware shuffle off",
  maxPendingFix: "Set max spout pending to {count, number}",
  timeoutFix: "Set the message timeout to {timeoutSecs, number} s",
  /** `fix` is the label of another fix. */
  withFieldsFix: "{fix}, by fields",
  withNamedFieldsFix: "{fix}, by fields on {field}",
  withShuffleFix: "{fix}, by shuffle",
  withEvenShuffleFix: "{fix}, with load-aware shuffle off",

  correctedResults: "{id} gives the results of a single task.",
  colocatedKeys: "Equal keys reach one task of {id}.",
  idleTasksChange: "Idle tasks of {id}: {before, number} → {after, number}.",
  skewChange: "Busiest task of {id} over the mean: {before, number, ::.00}× → {after, number, ::.00}×.",
  spoutSkewChange: "Busiest executor of {id} over the mean: {before, number, ::.00}× → {after, number, ::.00}×.",
  throughputChange: "Throughput of {id}: {before, number, ::@@@} → {after, number, ::@@@} spout tuples a second.",
  rebalancedThroughputChange:
    "Throughput of {id} after a rebalance to one executor for each task: {before, number, ::@@@} → {after, number, ::@@@} spout tuples a second.",
  timeoutsChange:
    "Timed-out trees: {precision, select, lowerBound {at least } other {}}{before, number} → {after, number}.",
  verifiedFix:
    "{change} Run on {input, select, truncated {the first} other {all}} {tupleCount, plural, one {# tuple} other {# tuples}}{results, select, preserved {, with the same results} withoutReplays {, with the results of a run without replays} standIns {. Classes that do not run here are not compared, and each declared key stays on one task} other {}}.",

  changedResults: "No fix is offered: the one that was tried gave other results. {cause}",
  uncomparedResults: "No fix is offered: the results of the one that was tried could not be compared. {cause}",
  unexercisedState:
    "No fix is offered: in the first {tupleCount, plural, one {# tuple} other {# tuples}} no key of {id} recurs, so a trial cannot tell which field it must be grouped on.",
  noImprovement: "No fix is offered: the one that was tried did not help. {change}",
  overloadedBolt: "No fix is offered: the one that was tried overloaded {id}.",
  trialFailed: "No fix is offered, because none could be tried. {cause}",
  trialTimedOut: "A trial on {tupleCount, plural, one {# tuple} other {# tuples}} took more than {timeoutSecs} s.",
});
