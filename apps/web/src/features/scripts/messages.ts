import { defineMessages, defineTexts } from "@tuplescope/core";

export const scriptEditorMessages = defineMessages("webScript", {
  atLine: "Line {line}: {cause}",
  syntaxError: "Check the syntax here.",
});

/** The lines of a script's route. They are labels, not sentences. */
export const scriptRouteMessages = defineMessages("webScriptRoute", {
  firstDestination:
    "{taskCount, plural, =0 {no task} one {task {tasks}} other {tasks {tasks}}}, as a sender''s first tuple",
  observed: "in this run: {tasks}",
});

export const scriptTexts = defineTexts("webScriptText", {
  code: "Code",
  keyboardHint: "Tab indents, or accepts a suggestion. Escape leaves the editor.",
  inputFields: "Input fields",
  apiTitle: "What a script can use",
  streamsTitle: "What it emits",
  stream: "Stream",
  streamName: "Stream {number} name",
  removeStream: "Remove the stream {name}",
  fields: "Fields",
  streamFields: "{name} fields",
  addStream: "Add a stream",
});

export const apiTexts = defineTexts("webScriptApi", {
  emit: "Emits on the default stream.",
  emitWithOptions: "On a named stream, or directly to a task.",
  emitWithId: "With a message id, to be acked or failed.",
  emitWithAnchors: "Unanchored, or anchored to kept tuples.",
  nextTuple: "Returns false when it is done.",
  spoutAck: "Called when a tuple's tree is done.",
  spoutFail: "Called when it fails or times out.",
  execute: "source: component, stream, task.",
  tick: "Called on each tick tuple.",
  failedException: "Fails the tuple.",
  keep: "Holds it, instead of acking on return.",
  ack: "Acks a kept tuple.",
  fail: "Fails a kept tuple.",
  taskId: "This task's id.",
  taskIndex: "Its index in the component, from 0.",
  taskCount: "How many tasks the component has.",
  executor: "Its thread, as the first and last task id that the thread runs.",
  worker: "Its worker, from 0.",
  targets: "The task ids of its subscribers.",
  chooseTasks: "Returns an array of task ids: one, several or none.",
  tasks: "The ids of the bolt's tasks, in ascending order.",
  source: "The sender: component, stream, task.",
  hashFields: "The hash that a fields grouping computes.",
  hashCode: 'Java\'s hashCode(). A number\'s type may be "long" or "double".',
  floorMod: "Like %, but never negative.",
  log: "Writes to the Console tab.",
});
