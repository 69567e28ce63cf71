export { type Advice, type AdviceKind, getAdviceTitle } from "./advice/advice";
export { type FixTrialHost, type FixTrialRequest, FixTrials } from "./advice/fix-trials";
export { generateAdvice } from "./advice/generate-advice";
export { type FixVerification, type VerifiedAdvice, type VerifiedFix, verifyFixes } from "./advice/verify-fixes";
export * from "./compare/assess-change";
export {
  type ComparisonResult,
  type ComparisonStatus,
  compareOutcomes,
  getComparisonStatusLabel,
} from "./compare/comparison";
export * from "./compare/metric-rows";
export * from "./compare/observed";
export {
  computeVariantMetrics,
  prepareOutcomeInSteps,
  type VariantMetrics,
  type VariantOutcome,
} from "./compare/outcome";
export * from "./compare/variants";
export * from "./gates/max-skew";
export * from "./gates/min-rate";
export { findUpstreamComponents, isMergeableCounter, isUnmergedCounter } from "./keyed-state";
export { describePartitionSweep, type PartitionSweepResult } from "./partition-sweep/partition-sweep";
export type { BoltChange, BoltMetrics, MeasuredDesign } from "./review/bolt-changes";
export * from "./review/markdown";
export * from "./review/review";
export type { ReviewTable } from "./review/review-tables";
export * from "./sweep/read-sweep";
export { SWEEP_LIMITS, type SweepPoint, type SweepResult } from "./sweep/sweep";
export { applySweepPoint, listSweepGroupings, needsSweepMerge } from "./sweep/sweep-edits";
export * from "./synthetic-keys";
export * from "./trial/plan-trial";
export * from "./trial/queries";
