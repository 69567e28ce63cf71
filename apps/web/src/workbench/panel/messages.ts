import { defineTexts } from "@tuplescope/core";

export const panelTexts = defineTexts("webPanel", {
  noData: "Nothing yet.",
  noProblems: "No problems: Storm would accept this topology.",
  taskColumn: "task #{task}",
});

export const keysTexts = defineTexts("webKeys", {
  noEdge: "Connect two components to see which keys reach which task.",
  spread: "{edge}: {taskCount, plural, one {each key is in one task} other {a key is spread over up to # tasks}}.",
  approximate:
    "Too many keys to count them all: these are the heavy hitters, each short by at most {maxError, number}. A followed key is exact.",
  truncated: "The busiest {rowCount, number} of {count, plural, one {# key} other {# keys}}.",
  total: "{count, plural, one {# key} other {# keys}}.",
  sampled: "These are the heaviest keys, counted from a sample, within the error shown.",
  notRecorded:
    "The probe records keys only where a grouping reads them. To see a field on {edge}, start it with --key {bolt}=FIELD.",
  javaType: "Java type",
  hash: "hash",
  tupleCount: "tuples",
  table: "Keys by task",
  key: "key",
});

export const tuplesTexts = defineTexts("webTuples", {
  noStream: "{id} emits no stream.",
  noComponent: "Nothing emits a stream.",
  note: "{stream}: its fields are the header, and each tuple is a row. The newest is last.",
  truncated: "These are the latest that were traced.",
  stream: "Stream",
  table: "Tuples",
  from: "from",
  to: "to",
  moreTargets: "{tasks} and {count, number} more",
  time: "at",
});

export const resultsTexts = defineTexts("webResults", {
  noState: "{id} keeps no state. Select a bolt that does, such as a count.",
  note: "{id}: what each task holds in its own memory.",
  task: "Task #{task}",
});

export const sendersTexts = defineTexts("webSenders", {
  note: "{edge}: {share} of {count, plural, one {# tuple} other {# tuples}} crossed from one worker to another.",
  truncated: "The first {rowCount, number} of {count, number} senders.",
  table: "Senders by task",
  sender: "sender",
  row: "#{task} · worker {worker}",
});

export const treesTexts = defineTexts("webTrees", {
  outcome:
    "{outcome, select, acked {acked} failed {failed} timed_out {timed out} pending {pending} lost {lost} untracked {untracked} queued {queued} executed {executed} not_acked {not acked} other {emitted}}",
  root: "from {task} · {outcome}",
  replayedRoot: "from {task} · {outcome} · a replay",
  noSubscriber: "emitted, with no subscriber",
  hop: "→ {task} · {outcome}",
  executedHop: "→ {task} · {outcome} after {duration}",
  tree: "Tuple tree",
  truncated: "The tree goes on; only its first {limit} tuples are traced.",
  list: "Spout tuples",
  noSelection: "Pick a spout tuple.",
  failedOnly: "Only failed trees",
  noFailures: "None of the latest traced trees has failed, timed out or lost a tuple.",
});

export const loadTexts = defineTexts("webLoad", {
  legend: "Chart legend",
  throughput: "Tuples a second",
  queues: "Tuples in queues",
  latency: "Complete latency (ms)",
  pending: "{count, number} pending",
  timedOut: "{count, number} timed out",
  replayed: "{count, number} replayed",
  lost: "{count, number} lost from its queues",
  reliability: "{id}: {counts}.",
  gaps: "Gaps in the recording",
  measuredTimes: "Counts are exact; times are measured on Storm.",
  modelledTimes: "Counts are exact; times come from the model.",
  selectComponents: "Select components to chart them.",
  table: "Storm's figures",
  component: "component",
  emitted: "emitted",
  transferred: "transferred",
  executed: "executed",
  acked: "acked",
  failed: "failed",
  capacity: "capacity",
  completeLatency: "complete latency",
  medianLatency: "median latency",
  p99Latency: "99th percentile",
});

export const placementTexts = defineTexts("webPlacement", {
  note: "{executorCount, plural, one {# executor} other {# executors}}, sorted by task id and dealt in turn to {workerCount, plural, one {# worker} other {# workers}}.",
  observedNote:
    "{executorCount, plural, one {# executor} other {# executors}}, as Storm last assigned them to its workers.",
  unrecordedWorkers: "Workers without a recording",
  ackers: "Ackers take a place, but no time unless the design gives them a cost.",
  rebalance: "Rebalance…",
  worker: "Worker {worker}",
  restarted: "↻ restarted",
  kill: "Kill",
  killWorker: "Kill worker {worker}",
});
