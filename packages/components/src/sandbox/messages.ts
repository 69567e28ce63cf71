import { defineMessages } from "@tuplescope/core";

/** A script's failures. The engine adds the component id and the line. */
export const messages = defineMessages("sandbox", {
  missingFunction: "The script must define function {signature}.",
  tupleFailed: "The script failed the tuple.",
  uncaughtValue: "The script threw {value}.",
  callTimeout: "One call ran for more than {seconds, number} seconds. Is there an endless loop?",
  stackOverflow: "The script's calls are nested too deeply. Is there endless recursion?",
  outOfMemory: "The script ran out of memory. All the scripts of a run share {limitMb, number} MB.",
  outboxOverflow:
    "One call emitted or logged more than {maxActions, number} times, or more than {maxValues, number} values. Is there an endless loop?",
  tooManyPendingTuples: "A task kept more than {limit, number} tuples without acking or failing them.",
  heapFull: "The values that the script emitted have filled the run's memory. Emit fewer or smaller values.",
  stateUnavailable: "The state cannot be shown. {cause}",
});

/** Errors that the script API throws inside a script, which may catch them. */
export const apiMessages = defineMessages("scriptApi", {
  tooManyEmits: "This call has emitted or logged too many times.",
  undeclaredStream: "Stream {stream} is not declared. The script declares {declared}.",
  noStreams: "Stream {stream} is not declared. The script declares no streams.",
  typeMismatch: 'Field "{field}" is declared {type}, but got {value}.',
  intOverflow: 'Field "{field}" is declared int, but got {value}. Declare it a long.',
  inexactLong: 'Field "{field}" is declared long, but got {value}. Past 2^53 only a BigInt is exact.',
  unknownTuple: "Expected this call's tuple, or one given to keep().",
  unknownOption: 'Function emit has no option "{option}" here, only {allowed}.',
  invalidTask: 'Option "task" must be a task id, but is {value}.',
  invalidId: 'Option "id" must be a string or a number, but is {value}.',
  wrongValueCount: 'Stream "{stream}" takes [{fields}], but emit got {values}.',
  invalidOptions: "Expected emit(values) or emit(values, {options}).",
  notTarget:
    "Function chooseTasks returned the task id {value}, which is not a target. The targets are the ids from {first} to {last}.",
  invalidTargets: "Function chooseTasks must return an array of task ids, but returned {value}.",
  unhashableValue: "Function hashCode takes a string, a number, a boolean, null or an array, but got {value}.",
  invalidHashArguments: 'Expected hashFields(tuple, "field"), with one or more field names.',
  unknownField: "The tuple has no field {field}. Its fields are {declared}.",
  asyncFunction: "A script's functions cannot be async.",
  generatorFunction: "A script's functions cannot be generators.",
});
