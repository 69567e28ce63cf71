import { type Design, LIMITS } from "@tuplescope/topology";
import { z } from "zod";
import type { Snapshot } from "./events";
import { REQUEST_SCHEMAS, startSchema } from "./requests";

/** The paths that a room's listener serves: the presenter's live view, and the designer for student runs. */
export const ROOM_PATHS = { watch: "/watch", practice: "/practice" } as const;

const textSchema = z.string().max(20_000);
const emptySchema = z.strictObject({});

const MAX_STEPS = 100;
const MAX_CHOICES = 20;
const MAX_LIST_ITEMS = 20;

/** Identifies a lesson step on all pages. `lessonKey` depends on the lesson's content, so a revision has another. */
const stepIdSchema = z.strictObject({ lessonKey: z.string().max(300), index: z.int().min(0).lt(MAX_STEPS) });

export function isSameStep(step: StepId, otherStep: StepId | undefined): boolean {
  return step.lessonKey === otherStep?.lessonKey && step.index === otherStep.index;
}

const itemListSchema = z.strictObject({ items: z.array(textSchema).max(MAX_LIST_ITEMS), omittedCount: z.int().min(0) });

/** The results of a step's run, without prose. `metricValues` has the explanation's values, by metric expression. */
const stepResultsSchema = z.strictObject({
  goals: z
    .array(z.strictObject({ met: z.boolean(), value: textSchema }))
    .max(MAX_CHOICES)
    .optional(),
  metricValues: z.record(z.string().max(500), z.union([z.number(), itemListSchema]).nullable()).optional(),
});

/** The presenter's current lesson step. `right` and `explanation` are sent only after the run reveals the answer. */
export const slideSchema = z.strictObject({
  step: stepIdSchema,
  type: z.enum(["question", "challenge"]),
  title: textSchema,
  text: textSchema,
  choices: z.array(textSchema).max(MAX_CHOICES),
  right: z.int().optional(),
  explanation: textSchema.optional(),
  /** Set for a built-in lesson, whose text each watcher formats in their own language. */
  builtInResults: stepResultsSchema.optional(),
});

/** The presenter's selection and view settings. */
const viewSchema = z.strictObject({
  components: z.array(z.string().max(200)).max(LIMITS.components).readonly(),
  edges: z.array(z.int().min(0)).max(LIMITS.edges).readonly(),
  task: z.int().optional(),
  tab: z.string().max(200),
  heat: z.enum(["total", "minute", "rate", "busy", "queue"]),
  follow: startSchema.shape.follow,
  slide: slideSchema.optional(),
  /** True if the run failed to start or was lost. The cause is not sent, because it may name the presenter's files. */
  hasRunError: z.boolean().optional(),
});

/** Served only on the presenter's address. */
export const PRESENTER_REQUEST_SCHEMAS = {
  room: emptySchema,
  /** Sent only on the presenter's consent. The response is the id that `resumePresenting` takes. */
  startPresenting: emptySchema,
  resumePresenting: z.strictObject({ sharingId: z.string().max(100) }),
  stopPresenting: emptySchema,
  present: z.strictObject({
    /** Sent when the design changes. `isNewlyOpened` is true for a newly opened design, and false for an edit. */
    sharedDesign: z
      .strictObject({
        design: z.unknown(),
        isNewlyOpened: z.boolean(),
        includesRecordedKeys: z.boolean().optional(),
        lesson: z.string().max(2_000_000).optional(),
      })
      .optional(),
    runId: REQUEST_SCHEMAS.attach.shape.runId.optional(),
    view: viewSchema,
  }),
  allowPractice: z.strictObject({ allowed: z.boolean() }),
};

/** Served on the room's address. Run requests can access only student runs, except for a watcher's `query`. */
export const ROOM_REQUEST_SCHEMAS = {
  ...REQUEST_SCHEMAS,
  /** Subscribes to all of `RoomState`. */
  watch: emptySchema,
  /** Subscribes to "presenterState" only. */
  joinPractice: emptySchema,
  vote: z.strictObject({ step: stepIdSchema, choiceIndex: z.int().min(0).lt(MAX_CHOICES) }),
  /** The response is the index of this browser's choice, or null. */
  getVote: z.strictObject({ step: stepIdSchema }),
  reportSolved: z.strictObject({
    lessonKey: stepIdSchema.shape.lessonKey,
    stepIndexes: z.array(stepIdSchema.shape.index).max(MAX_STEPS),
  }),
};

export type StepId = z.infer<typeof stepIdSchema>;
export type Slide = z.infer<typeof slideSchema>;
export type PresenterView = z.infer<typeof viewSchema>;
export type PresentRequest = z.infer<typeof PRESENTER_REQUEST_SCHEMAS.present>;

/** The class's answers to one step. */
export interface PollResults {
  step: StepId;
  /** The number of students who have voted on a question, or who have solved a challenge. */
  answerCount: number;
  /** By choice index. Empty for a challenge. */
  voteCounts: number[];
}

/** The response to the `room` request. The response is null if the server has no room. */
export interface RoomStatus {
  /** One URL per network address of this host, ordered by likelihood of being reachable. */
  links: string[];
  /** True if the requesting socket is the active presenter. */
  presenting: boolean;
  /** The number of students in the room, which includes `practice.students`. */
  watchers: number;
  practice: { allowed: boolean; students: number; runs: number; maxRuns: number };
  /** The answers to the step on show. */
  poll?: PollResults | undefined;
}

/** The state sent to watchers. Each property is sent as an event of the same name, and replaces the previous value. */
export interface RoomState {
  /** `lesson` is the URL fragment that opens the presenter's lesson. */
  sharedDesign: { design: Design; openCount: number; lesson?: string | undefined } | null;
  presenterState: {
    /** An alias of the presenter's run that authorizes only `query`. It is never the run id. */
    run?: string | undefined;
    /** Undefined unless the presenter is sharing. */
    view?: PresenterView | undefined;
    practice: boolean;
    isPresenterOffline?: true | undefined;
    /** The votes on the question on show, by choice index. Sent only after its answer is revealed. */
    voteCounts?: number[] | undefined;
  };
  latestSnapshot: { run: string; snapshot: Snapshot } | null;
}
