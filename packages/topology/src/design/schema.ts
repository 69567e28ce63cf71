import { GROUPING_NAMES, GROUPINGS, nameSchema, SCRIPT_LIMITS } from "@tuplescope/components";
import { z } from "zod";
import { importedComponentSchema, importedDesignSchema, importedEdgeSchema } from "./imported";
import { LIMITS } from "./limits";

export const FORMAT_VERSION = 2;

/** The `grouping` of an edge that a Java class routes. It has no definition: the edge's `routeAs` substitutes for it. */
export const CUSTOM_GROUPING = "custom";

/** The valid values of `routeAs`. The sender of a custom grouping names no task, so direct grouping is not one. */
export const SUBSTITUTE_GROUPING_NAMES = GROUPING_NAMES.filter((name) => GROUPINGS[name].routesBy !== "sender");

const parallelismSchema = z.int().min(1).max(LIMITS.tasksPerComponent);
const systemTaskCountSchema = z.int().min(0).max(LIMITS.tasksPerComponent);
const workerCountSchema = z.int().min(1).max(LIMITS.workers);
const durationSecsSchema = z.int().min(1).max(86_400);
const delaySecsSchema = z.number().min(0).max(86_400);
const pendingLimitSchema = z.int().min(1);
const eventTimeSchema = z.number().min(0).max(1e8);
const probabilitySchema = z.number().min(0).max(1);
const costMsSchema = z.number().min(0).max(LIMITS.costMs);
const concurrencySchema = z.int().min(1).max(LIMITS.concurrency);
const taskRatesSchema = z.array(z.number().min(0).max(1e18)).min(1).max(LIMITS.tasksPerComponent);
const positionSchema = z.strictObject({ x: z.number(), y: z.number() });

/** A Kafka topic between a spout's source and its tasks. */
const topicSchema = z.strictObject({
  partitions: z.int().min(1).max(LIMITS.partitions),
  /** The output field that the producers use as the record key. Without it, records are spread evenly. */
  key: nameSchema.optional(),
  /** The interval between offset commits. */
  commitSecs: z.number().min(LIMITS.commitSecs.min).max(LIMITS.commitSecs.max).optional(),
});

/** What a probe observed of a component on Storm. A run never reads it. */
const measurementSchema = z.strictObject({
  costMs: costMsSchema.optional(),
  /** The tuples per second that each task executed, or for a spout emitted. */
  taskRates: taskRatesSchema,
});

export const componentSchema = z.strictObject({
  id: nameSchema,
  type: nameSchema,
  executors: parallelismSchema.optional(),
  tasks: parallelismSchema.optional(),
  costMs: costMsSchema.optional(),
  /** The part of a tuple's cost that needs a core. The rest is waiting. If omitted, the whole cost needs one. */
  cpuMs: costMsSchema.optional(),
  /** The input field that holds each tuple's cost in milliseconds, in place of `costMs`. */
  costField: nameSchema.optional(),
  /** Number of tuples that each task of a bolt has in progress at once, on threads of its own. */
  concurrency: concurrencySchema.optional(),
  /** Limits the tuples in progress in one task that have equal values in `fields`. */
  concurrencyPerKey: z.strictObject({ fields: z.array(nameSchema).min(1), limit: concurrencySchema }).optional(),
  rate: z.number().min(0.001).max(1e9).optional(),
  /** Divides a spout's `rate` among its tasks in these proportions. Ignored unless it has one weight for each task. */
  taskWeights: taskRatesSchema.optional(),
  topic: topicSchema.optional(),
  messageIds: z.boolean().optional(),
  replay: z.boolean().optional(),
  maxSpoutPending: pendingLimitSchema.optional(),
  anchor: z.boolean().optional(),
  tickSecs: durationSecsSchema.optional(),
  faults: z.strictObject({ fail: probabilitySchema.optional(), forgetAck: probabilitySchema.optional() }).optional(),
  outputFields: z.array(nameSchema).optional(),
  // Validated later against the type's schema, so that a design with an incomplete config can be saved and opened.
  config: z.record(z.string(), z.unknown()).optional(),
  measured: measurementSchema.optional(),
  imported: importedComponentSchema.optional(),
  position: positionSchema.optional(),
});

const edgeSchema = z.strictObject({
  from: nameSchema,
  to: nameSchema,
  stream: nameSchema.optional(),
  grouping: z.enum([...GROUPING_NAMES, CUSTOM_GROUPING]).optional(),
  fields: z.array(nameSchema).optional(),
  /** The script of a grouping that routes by code. Under another grouping it is retained, and does not run. */
  code: z.string().max(SCRIPT_LIMITS.codeLength).optional(),
  /** The built-in grouping that substitutes for a `custom` grouping, whose Java class the engine cannot run. */
  routeAs: z.enum(SUBSTITUTE_GROUPING_NAMES).optional(),
  imported: importedEdgeSchema.optional(),
});

const noteSchema = z.strictObject({ text: z.string().max(20_000), position: positionSchema });

const rebalanceSchema = z.strictObject({
  workers: workerCountSchema.optional(),
  executors: z.record(nameSchema, parallelismSchema).optional(),
  /** How long the spouts are deactivated before the rebalance. Storm's default is the message timeout. */
  waitSecs: delaySecsSchema.optional(),
});
const workerIndexSchema = z.int().min(0).max(LIMITS.workers);

const slowdownFactorSchema = z.number().min(1).max(LIMITS.slowdownFactor);

/** Multiplies the costs of one worker's executors, or of one task, by `factor`. A factor of 1 ends a slowdown. */
const slowdownSchema = z.union([
  z.strictObject({ worker: workerIndexSchema, factor: slowdownFactorSchema }),
  z.strictObject({
    component: nameSchema,
    taskIndex: z.int().min(0).max(LIMITS.tasksPerComponent),
    factor: slowdownFactorSchema,
  }),
]);

/** A cluster action applied to a running topology. */
export const clusterActionSchema = z.union([
  z.strictObject({ rebalance: rebalanceSchema }),
  z.strictObject({ killWorker: workerIndexSchema }),
  z.strictObject({ slowdown: slowdownSchema }),
]);

const eventSchema = z.union([
  z.strictObject({ atSecs: eventTimeSchema, rebalance: rebalanceSchema }),
  z.strictObject({ atSecs: eventTimeSchema, killWorker: workerIndexSchema }),
  z.strictObject({ atSecs: eventTimeSchema, slowdown: slowdownSchema }),
]);

export const designSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(FORMAT_VERSION).optional(),
  name: z.string().max(200).optional(),
  workers: workerCountSchema.optional(),
  /** The cores of each worker. If omitted, executors never compete. */
  workerCores: z.number().min(0.1).max(LIMITS.workerCores).optional(),
  /** The computing time that a sender spends on each tuple or acker message for another worker. */
  transferCostMs: costMsSchema.optional(),
  ackers: systemTaskCountSchema.optional(),
  /** The computing time that an acker spends on each message: a new tree, an ack or a fail. */
  ackerCostMs: costMsSchema.optional(),
  eventLoggers: systemTaskCountSchema.optional(),
  metricsConsumers: z
    .array(z.strictObject({ className: nameSchema, tasks: parallelismSchema.optional() }))
    .max(20)
    .optional(),
  maxTaskParallelism: z.int().min(1).optional(),
  seed: z.int().optional(),
  loadAwareShuffle: z.boolean().optional(),
  // Accepts 1, which `findProblems` reports as an error, so that a saved design with that value opens.
  queueSize: z.int().min(1).max(LIMITS.queueSize).optional(),
  messageTimeouts: z.boolean().optional(),
  messageTimeoutSecs: durationSecsSchema.optional(),
  maxSpoutPending: pendingLimitSchema.optional(),
  /** How long a worker is down after a kill, or after a rebalance that restarts it. */
  workerRestartSecs: delaySecsSchema.optional(),
  components: z.array(componentSchema).max(LIMITS.components),
  edges: z.array(edgeSchema).max(LIMITS.edges).default([]),
  slowdowns: z.array(slowdownSchema).max(LIMITS.slowdowns).optional(),
  events: z.array(eventSchema).max(LIMITS.events).optional(),
  notes: z.array(noteSchema).max(LIMITS.notes).optional(),
  imported: importedDesignSchema.optional(),
});

export type Design = z.infer<typeof designSchema>;
export type Component = z.infer<typeof componentSchema>;
export type Topic = z.infer<typeof topicSchema>;
export type Edge = z.infer<typeof edgeSchema>;
export type Note = z.infer<typeof noteSchema>;
export type Position = z.infer<typeof positionSchema>;
export type ClusterAction = z.infer<typeof clusterActionSchema>;
export type Slowdown = z.infer<typeof slowdownSchema>;
export type Rebalance = z.infer<typeof rebalanceSchema>;
