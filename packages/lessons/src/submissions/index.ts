export { type Grade, Grader, type Mark } from "./grader";
export { type Answer, formatSubmission, MAX_STUDENT_NAME_LENGTH, parseSubmission } from "./submission";
