import { nameSchema } from "@tuplescope/components";
import { componentSchema, designSchema } from "@tuplescope/topology";
import { z } from "zod";

/** Also the format version of each design in the lesson that has no `version` of its own. */
export const LESSON_VERSION = 2;
export const MAX_LESSON_BYTES = 1_000_000;
export const MAX_STEPS = 30;

const shortTextSchema = z.string().min(1).max(300);
const longTextSchema = z.string().min(1).max(3000);
const metricExpressionSchema = z.string().max(500);
const rangeShape = { is: z.number().optional(), atLeast: z.number().optional(), atMost: z.number().optional() };

const stepBaseShape = {
  /** Applies to this step and to later steps, until another step sets a design. */
  design: designSchema.optional(),
  /** The initial view: the selected edge (by index) or component, the followed key, and the panel tab. */
  show: z
    .strictObject({
      edge: z.int().min(0).optional(),
      component: nameSchema.optional(),
      key: z.array(z.string().max(1000)).min(1).max(20).optional(),
      tab: nameSchema.optional(),
    })
    .optional(),
  text: longTextSchema,
  /** Displayed after the run, with metric placeholders interpolated. */
  explanation: longTextSchema,
};

/** The correct choice is not stored: it is the first whose range contains the run's value of the metric `figure`. */
const questionSchema = z.strictObject({
  type: z.literal("question"),
  ...stepBaseShape,
  figure: metricExpressionSchema,
  choices: z
    .array(z.strictObject({ text: shortTextSchema, ...rangeShape }))
    .min(2)
    .max(8),
});

/** An allowlist of the changes that an attempt may make. */
const allowSchema = z.strictObject({
  /** "groupings" allows changes to each edge's grouping, fields and stream; "any" also adds or removes edges. */
  edges: z.enum(["groupings", "any"]).optional(),
  add: z.array(nameSchema).max(20).optional(),
  design: z.array(designSchema.keyof().exclude(["components", "edges"])).optional(),
  components: z
    .array(z.strictObject({ id: nameSchema, settings: z.array(componentSchema.keyof().exclude(["id"])) }))
    .max(100)
    .optional(),
});

const challengeSchema = z.strictObject({
  type: z.literal("challenge"),
  ...stepBaseShape,
  allow: allowSchema,
  goals: z
    .array(z.strictObject({ text: shortTextSchema, figure: metricExpressionSchema, ...rangeShape }))
    .min(1)
    .max(8),
  hint: longTextSchema.optional(),
  solution: designSchema.optional(),
});

/** Validates `type` first, so that the error for an unknown type lists the valid ones. */
const stepSchema = z
  .looseObject({ type: z.enum(["question", "challenge"]) })
  .pipe(z.discriminatedUnion("type", [questionSchema, challengeSchema]));

export const lessonSchema = z.strictObject({
  version: z.literal(LESSON_VERSION).optional(),
  /** The storage key of the student's progress. */
  id: nameSchema,
  title: shortTextSchema,
  summary: shortTextSchema.optional(),
  /** Ends each run after this many spout tuples. Required if a spout is unbounded. */
  stopAfter: z.int().min(1).max(100_000).optional(),
  design: designSchema,
  steps: z.array(stepSchema).min(1).max(MAX_STEPS),
});

export type Lesson = z.infer<typeof lessonSchema>;
export type Step = Lesson["steps"][number];
export type Question = z.infer<typeof questionSchema>;
export type Challenge = z.infer<typeof challengeSchema>;
export type AllowedChanges = z.infer<typeof allowSchema>;
export type Range = Omit<Question["choices"][number], "text">;

/** Returns the initial design of step `stepIndex`: the last one set at or before that step, or the lesson's. */
export function getStepDesign({ design, steps }: Lesson, stepIndex: number) {
  return steps.slice(0, stepIndex + 1).findLast((step) => step.design)?.design ?? design;
}
