import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("localStorm", {
  tooManyTasks:
    "A local Storm run supports at most {maxCount} tasks, because each is a Node process. This design has {count}.",
  tooManySystemTasks:
    "A local Storm run supports at most {maxCount} ackers and other system tasks. This design has {count}.",
  scheduledEvents:
    "A Storm run cannot apply a design's scheduled rebalances, worker kills and slowdowns. Remove them first.",

  jvmExited: "Storm's JVM exited unexpectedly. {cause}",
  jvmOutOfMemory: "Storm's JVM exited, because it exceeded its heap limit of {heapMb, number} MB.",
  topologyRejected: "Storm rejected the topology: {cause}",
  workerDied: "The worker of task {task} died: {cause}",
  taskProcessDied: "The Node process of task {task} died, which also ends its worker.",
  startupTimedOut: "Storm did not start every task within {minutes} minutes.",
  unexpectedComponent: 'Storm assigned task {task} to "{component}", which differs from the predicted assignment.',
  stalled: "Tuples are queued, but none was executed for {seconds} seconds, as in a deadlocked cycle.",
});
