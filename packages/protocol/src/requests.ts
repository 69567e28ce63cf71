import { clusterActionSchema, LIMITS } from "@tuplescope/topology";
import { z } from "zod";

const runIdSchema = z.string().max(64);
const nameSchema = z.string().max(200);
const edgeIndexSchema = z.int().min(0).max(LIMITS.edges);
const keySchema = z.array(z.string().max(100_000).nullable()).max(1000);

/** The bolts of which every executed tuple gets a console line. Of any other bolt, only traced tuples do. */
const consoleSchema = z.array(nameSchema).max(LIMITS.components);

/** Virtual seconds per wall-clock second. */
const speedSchema = z.union([z.number().min(0.01).max(10_000), z.literal("max")]);

export const startSchema = z.strictObject({
  /** Validated by `readDesign`, which produces user-facing error messages. */
  design: z.unknown(),
  engine: z.enum(["builtin", "storm"]).default("builtin"),
  speed: speedSchema.default(1),
  paused: z.boolean().default(false),
  /** True for a run that the user did not ask for. At a room's run limit it evicts no run, and is evicted first. */
  isBackground: z.boolean().optional(),
  follow: keySchema.optional(),
  console: consoleSchema.optional(),
  /** Pairs of spout id and uploaded data file id. */
  uploads: z
    .array(z.tuple([nameSchema, z.string().max(128)]))
    .max(LIMITS.components)
    .default([]),
  /** The number of spout tuples after which the run terminates, or "default" for the default tuple limit. */
  bound: z.union([z.int().min(1), z.literal("default")]).optional(),
  /** Runs a trial, as compare and sweep do: a finite run whose input tuples are independent of backpressure. */
  trial: z
    .strictObject({
      tuples: z.int().min(1).optional(),
      maxSteps: z.int().min(1).optional(),
      sweep: edgeIndexSchema.optional(),
      workload: z.boolean().optional(),
      latency: z.boolean().optional(),
    })
    .optional(),
});

const commandSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal(["pause", "resume", "step", "back"]) }),
  z.strictObject({ type: z.literal("speed"), speed: speedSchema }),
  z.strictObject({ type: z.literal("follow"), key: keySchema.optional() }),
  z.strictObject({ type: z.literal("console"), components: consoleSchema }),
  z.strictObject({ type: z.literal("intervene"), intervention: clusterActionSchema }),
]);

const querySchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("keys"), edge: edgeIndexSchema, limit: z.int().min(1).max(200) }),
  z.strictObject({ type: z.literal("senders"), edge: edgeIndexSchema }),
  z.strictObject({ type: z.literal("stream"), component: nameSchema, stream: nameSchema }),
  z.strictObject({ type: z.literal("task"), id: z.int().min(1) }),
  z.strictObject({ type: z.literal("results"), component: nameSchema }),
  z.strictObject({ type: z.literal("traces"), failedOnly: z.boolean().optional() }),
  z.strictObject({ type: z.literal("trace"), id: z.string().max(64) }),
  z.strictObject({ type: z.literal("log") }),
  z.strictObject({ type: z.literal("history") }),
  z.strictObject({ type: z.literal("model") }),
  z.strictObject({
    type: z.literal("console"),
    component: nameSchema,
    threadTask: z.int().min(1).optional(),
    limit: z.int().min(1).max(500),
  }),
  z.strictObject({
    type: z.literal("report"),
    stateLimit: z.int().min(0).max(1000).optional(),
  }),
  z.strictObject({
    type: z.literal("statePage"),
    cursor: z.strictObject({ taskId: z.int().min(0), offset: z.int().min(0) }),
  }),
  z.strictObject({ type: z.literal("evidence") }),
  z.strictObject({ type: z.literal("summary"), includesResults: z.boolean() }),
  z.strictObject({ type: z.literal("outcome"), component: nameSchema }),
  z.strictObject({ type: z.literal("partitionSweep"), component: nameSchema }),
  z.strictObject({ type: z.literal("sweep") }),
  z.strictObject({ type: z.literal("workload") }),
]);

/** Request schemas by name. `runId` is a bearer token: any client that has it controls the run. */
export const REQUEST_SCHEMAS = {
  start: startSchema,
  attach: z.strictObject({ runId: runIdSchema }),
  command: z.strictObject({ runId: runIdSchema, command: commandSchema }),
  query: z.strictObject({ runId: runIdSchema, query: querySchema }),
  stop: z.strictObject({ runId: runIdSchema }),
};

export type Speed = z.infer<typeof speedSchema>;
export type Command = z.infer<typeof commandSchema>;
export type Query = z.infer<typeof querySchema>;
export type RequestName = keyof typeof REQUEST_SCHEMAS;
export type Request<Name extends RequestName> = z.input<(typeof REQUEST_SCHEMAS)[Name]>;
export type ParsedRequest<Name extends RequestName> = z.output<(typeof REQUEST_SCHEMAS)[Name]>;
