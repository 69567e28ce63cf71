export { ensureCacheDirectory } from "./cache";
export { describeProcessFailure } from "./process-failure";
export { type ProcessResult, runTool, waitForExit } from "./processes";
export { BRIDGE_SOURCES, COMPONENT_SOURCES } from "./sources";
export { resolveFluxJar, type SetupOptions } from "./storm-jars";
export { checkToolchain, compileJava, JVM_OPTIONS, openToolchain, type Toolchain } from "./toolchain";
export * from "./versions";
