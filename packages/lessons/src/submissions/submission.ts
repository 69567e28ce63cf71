import { InputError } from "@tuplescope/core";
import { formatJson, isJsonObject, parseJson, parseWithSchema } from "@tuplescope/topology";
import { z } from "zod";
import { computeStepKeys } from "../lessons/fingerprint";
import { type Lesson, MAX_STEPS } from "../lessons/schema";
import { submissionMessages as messages } from "./messages";

const SUBMISSION_VERSION = 1;
export const MAX_STUDENT_NAME_LENGTH = 100;

const answerSchema = z.object({
  /** The step's key from `computeStepKeys`. */
  step: z.string().max(100),
  /** The index of the choice with which a question was first run. */
  guess: z.int().min(0).optional(),
  /** A challenge's design. It is validated when it is graded, so that an invalid one costs only its own step. */
  design: z.unknown().optional(),
  sawSolution: z.boolean().optional(),
});

/** It holds no results, and unknown keys are ignored. */
const fileSchema = z.object({
  version: z.literal(SUBMISSION_VERSION),
  submission: z.object({
    name: z.string().trim().min(1).max(MAX_STUDENT_NAME_LENGTH),
    lesson: z.string().max(200),
    answers: z.array(answerSchema).max(MAX_STEPS),
  }),
});

export type Submission = z.infer<typeof fileSchema>["submission"];
export type Answer = Omit<Submission["answers"][number], "step">;

/** Serializes the submission of student `name`, who has an answer for each step of `lesson`, which may be empty. */
export function formatSubmission(lesson: Lesson, name: string, answers: Answer[]): string {
  const keyedAnswers = computeStepKeys(lesson).map((step, stepIndex) => ({ step, ...answers[stepIndex] }));
  const submission = { name, lesson: lesson.id, answers: keyedAnswers };
  return formatJson(parseWithSchema(fileSchema, { version: SUBMISSION_VERSION, submission }));
}

/** @throws InputError if `text` is not a valid submission. */
export function parseSubmission(text: string): Submission {
  const json = parseJson(text);
  if (!isJsonObject(json) || json.submission === undefined) throw new InputError(messages.notSubmission());
  if (typeof json.version === "number" && json.version > SUBMISSION_VERSION)
    throw new InputError(messages.newerVersion({ version: json.version }));
  return parseWithSchema(fileSchema, json).submission;
}
