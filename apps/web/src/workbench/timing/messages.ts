import { defineMessages, defineTexts } from "@tuplescope/core";

export const timingTexts = defineTexts("webTiming", {
  componentTitle: "{kind, select, spout {Computing time} other {Threads and computing time}}",
  cpu: "Computing time (ms)",
  cpuHint: "The part of the cost that needs a core. The rest waits, as for a database.",
  wholeCost: "the whole cost",
  costField: "Cost from a field",
  costFieldHint: "Each tuple's own cost, in milliseconds.",
  noCostField: "None",
  concurrency: "Tuples in progress",
  concurrencyHint: "In each task at once, on its own threads.",
  limitedKey: "Limit for each key",
  limitedKeyHint: "Pick the key's fields, as a crawler limits each host.",
  keyLimit: "Tuples in progress for one key",

  designTitle: "Cores and costs",
  workerCores: "Cores of each worker",
  workerCoresHint: "Its executors share them while they compute.",
  transferCost: "Cost of crossing workers (ms)",
  transferCostHint: "The sender computes this long for each tuple or ack.",
  ackerCost: "Cost of an acker's message (ms)",
  ackerCostHint: "One for each tracked spout tuple, and one for each ack.",

  coreUse: "{coresInUse} of {cores, plural, one {# core} other {# cores}} in use",
  ackerLoad: "{capacity} busy",
});

export const slowdownMessages = defineMessages("webSlowdownSummary", {
  worker: "Worker {worker} {factor, plural, =1 {has its normal speed} other {is #× slower}}.",
  task: "Task #{task} of {id} {factor, plural, =1 {has its normal speed} other {is #× slower}}.",
  missingTask: "There is no task at index {taskIndex} of {id} to slow down.",
});

export const slowdownTexts = defineTexts("webSlowdown", {
  title: "Slow tasks and workers",
  target: "Slow down",
  worker: "Worker {worker}",
  taskOf: "A task of {id}",
  task: "Task",
  taskOption: "#{task}",
  factor: "Times slower",
  startSecs: "From (s)",
  add: "Add slowdown",
  remove: "Remove slowdown {number}",
  speed: "{factor, plural, =1 {Normal speed} other {#× slower}}",
  workerSpeed: "Speed of worker {worker}",
  taskSpeed: "Speed of task #{task}",
});
