export { listTopologies, type NimbusAddress, readTopology } from "./nimbus";
export type { TopologySummary } from "./nimbus-responses";
export type { RunningTopology } from "./running-topology";
