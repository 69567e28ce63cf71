export { type AssignedExecutor, StormRunMetrics } from "./storm-run-metrics";
export type { StormTaskMetrics, TaskSendCounts } from "./task-metrics";
