export * from "./simulate-recordings";
export * from "./topologies";
export type * from "./topology-spec";
