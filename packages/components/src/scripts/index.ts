export { readsClock, type ScriptConfig } from "./config";
export { findFieldReads, mentionsName } from "./field-reads";
export { GROUPING_FUNCTION, SCRIPT_LIMITS } from "./limits";
