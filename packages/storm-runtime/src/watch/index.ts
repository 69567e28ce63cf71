export { isFluxFile, type Program, resolveJavaCommand } from "./program";
export type { ProgramFailure } from "./program-failure";
export { ProgramProcess } from "./program-process";
export { ProgramWatcher } from "./program-watcher";
export * from "./recording-files";
export { Watch } from "./watch";
export type { WatchedTopology } from "./watched-topology";
