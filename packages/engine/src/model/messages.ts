import { defineMessages } from "@tuplescope/core";

export const engineMessages = defineMessages("engine", {
  deadlock:
    "The cycle is deadlocked: it takes in tuples faster than they leave it, so {componentCount, plural, one {the queue of {components} is full and nothing can empty it} other {the queues of {components} are full and nothing can empty them}}.",
  stepLimitReached: "The trial was stopped after {stepCount, number} steps.",
  replayLimitReached:
    'The trial was stopped because the spout "{id}" had made {replayCount, number} replays of {tupleCount, plural, one {# tuple} other {# tuples}}.',
  endlessCycle: "The run took {stepCount, number} steps without new input, because tuples keep going round a cycle.",
  endlessTickCycle:
    "The run took {tickCount, number} ticks without new input, because each tick sends tuples round a cycle.",
  endlessTickOutput:
    'The script "{id}" was still emitting on every tick {tickCount, number} ticks after its last input, so it may have more to emit.',
  endlessReplays: "The spouts made {replayCount, number} replays without new input, and none was acked.",
  endlessReplaysOrTicks:
    "The run took {stepCount, number} steps without new input, because replays or ticks keep it busy.",
  invalidCost:
    'Task {taskId} received {value} in the cost field "{field}". A cost must be a number of milliseconds from 0 to {maxMs, number}.',
  /** This message and the next quote the exception that Storm throws, so that a search for it finds the same cause. */
  regularEmitToDirectStream:
    'Cannot do regular emit to direct stream "{stream}": "{subscriber}" subscribes with a direct grouping, so the emit must name a task.',
  directEmitToRegularGrouping:
    'Cannot emitDirect to a task expecting a regular grouping: task {taskId} belongs to "{subscriber}", which does not subscribe to stream "{stream}" with a direct grouping.',
  directEmitWithoutSubscribers: 'Direct emit to task {taskId} failed: stream "{stream}" has no subscribers.',
});
