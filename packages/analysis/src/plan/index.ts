export { createPlan } from "./create-plan";
export * from "./plan";
export * from "./plan-table";
export * from "./throughput";
