export { checkStep, type DesignRunner } from "./check";
export { draftLesson } from "./draft";
export { computeStepKeys } from "./fingerprint";
export { evaluateQuestion, gradeChallenge, validateRun, validateStepRun } from "./grading";
export { checkMessages } from "./messages";
export { interpolateMetrics } from "./metrics";
export { findRuleViolation } from "./rules";
export { type Challenge, getStepDesign, type Lesson, MAX_LESSON_BYTES, type Question } from "./schema";
export { formatLesson, parseLesson } from "./serialization";
