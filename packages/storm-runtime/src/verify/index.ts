export { compareRuns, type Verification, type VerificationStatus, type VerifiedComponent } from "./compare";
export { collectRunResult, collectRunResultFromMetrics, type RunResult } from "./result";
export { verifyDesign } from "./verify-design";
