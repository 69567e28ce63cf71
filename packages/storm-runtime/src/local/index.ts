export { LocalCluster } from "./local-cluster";
export { createLocalDesign } from "./local-design";
export { computeQuotas, type Quotas } from "./quotas";
export { StormRun } from "./storm-run";
