import { defineMessages } from "@tuplescope/core";

export const groupingMessages = defineMessages("groupings", {
  nullFirstValue: "A partial key grouping with no fields cannot route a tuple whose first value is null.",
});

/** The lines of a route's calculation, and its destination. They are labels, not sentences. */
export const routeMessages = defineMessages("route", {
  keyIgnored: "The key plays no part.",
  taskRange: "#{first} … #{last}",
  valueHash: "hash({literal}) = {hash}",
  listHash: "{product} + {valueHash} = {hash}",
  overflowingListHash: "{product} + {valueHash} = {hash} in 32 bits",
  modulo: "{hash} mod {taskCount, plural, one {# task} other {# tasks}} = {index}",
  taskIndex: "index {index} of {tasks}",
  nullFirstValue: "With no fields named, a null throws.",
  seedFromText: "seed from its text''s bytes = {seed}",
  seedFromHashes: "seed from those bytes = {seed}",
  candidates: "Random(seed) picks {first} and {second} of {taskCount}",
  localTasks: "from worker {worker}: {tasks}",
  noLocalTask: "from worker {worker}: any task, as none is local",
  senderChooses: "No hash: {sender} names the task.",
  toNoTask: "nowhere",
  toTask: "task #{taskId}",
  toLessUsedTask: "task #{first} or #{second}, whichever its sender has used less",
  toLowestTask: "task #{taskId}, the lowest id",
  toEveryTask: "a copy to each of {tasks}",
  toRandomTask: "any of {tasks}, at random",
  toNextTask: "the next of {tasks} in turn",
  toNextLocalTask: "the next of those in turn",
  toLocalTaskUntilLoaded: "one of those, until their queues are 80% full",
  toLessLoadedTask: "one of those, favoring the less loaded",
  toNamedTask: "whichever of {tasks} it names",
});
