export { ensureProbeJar, PROBE_JAR_NAME } from "./jar";
export * from "./settings";
export { formatSubmitCommand } from "./submit-command";
