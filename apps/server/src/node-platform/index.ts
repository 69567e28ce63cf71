export { readFileChunk, takeFileSnapshot } from "./disk-file";
export { nodePlatform, openNodeHost } from "./platform";
export { findScriptFailure, monitorParent, WATCHDOG_PIPE_FD } from "./watchdog";
