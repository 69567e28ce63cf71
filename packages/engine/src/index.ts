export { engineMessages } from "./model/messages";
export * from "./model/tick-observer";
export * from "./run-to-completion";
export * from "./runtime/engine";
export type { TupleLimit } from "./runtime/spout-executor";
export * from "./runtime/task-factory";
export { DEFAULT_RUN_LIMITS } from "./runtime/watchdog";
