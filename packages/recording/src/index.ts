export { RECORDING_LIMITS } from "./format/limits";
export * from "./format/read-recording";
export * from "./format/schema";
export * from "./merge/graph";
export * from "./merge/merge-keys";
export * from "./merge/merge-recordings";
export * from "./run/recorded-design";
export * from "./run/recorded-edge";
export * from "./run/recorded-run";
