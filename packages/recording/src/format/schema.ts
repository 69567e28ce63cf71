import { hashString } from "@tuplescope/core";
import { LIMITS } from "@tuplescope/topology";
import { z } from "zod";
import { RECORDING_LIMITS } from "./limits";

export const RECORDING_FORMAT = "tuplescope-recording";
export const RECORDING_VERSION = 1;

/** An edge that has had fewer distinct keys lists the ids of all. */
export const MAX_SMALLEST_IDS = 256;

const MAX_FIELDS = 1000;
const MAX_TEXT_LENGTH = 1000;
/** The start of the year 10000. */
const MAX_EPOCH_MS = 253_402_300_800_000;

/**
 * Like `z.array(itemSchema).max(maxLength)`, but stops at the first issue. Zod would collect one for each item, which
 * for a file of invalid items takes gigabytes.
 * @param isValid A faster test for items that `itemSchema` accepts unchanged.
 */
function defineList<Item>(itemSchema: z.ZodType<Item>, maxLength: number, isValid?: (item: unknown) => boolean) {
  return z.unknown().transform((input, { issues }): Item[] => {
    if (!Array.isArray(input)) issues.push({ code: "invalid_type", expected: "array", input });
    else if (input.length > maxLength) issues.push({ code: "too_big", origin: "array", maximum: maxLength, input });
    else if (isValid && input.every(isValid)) return input;
    else {
      const items: Item[] = [];
      for (const [index, item] of input.entries()) {
        const { data, error } = itemSchema.safeParse(item, { reportInput: true });
        if (error) {
          const issue = error.issues[0]!;
          issues.push({ ...issue, path: [index, ...issue.path] } as z.core.$ZodRawIssue);
          break;
        }
        items.push(data);
      }
      return items;
    }
    return z.NEVER;
  });
}

/** Returns a name that a design accepts. Trident joins the names of a bolt's operations, to any length. */
function normalizeName(name: string): string {
  if (name.length <= RECORDING_LIMITS.nameLength) return name || '""';
  const suffix = `…${(hashString(name) >>> 0).toString(16)}`;
  return name.slice(0, RECORDING_LIMITS.nameLength - suffix.length).toWellFormed() + suffix;
}

const nameSchema = z.string().transform(normalizeName);
const textSchema = z.string().max(MAX_TEXT_LENGTH);
const countSchema = z.int().min(0);
const hashSchema = z.int32();
const timeSchema = countSchema.max(MAX_EPOCH_MS);
const taskIdSchema = z.int().min(1).max(LIMITS.tasks);
const fieldsSchema = defineList(nameSchema, MAX_FIELDS);

const isCount = (item: unknown) => Number.isSafeInteger(item) && (item as number) >= 0;
const defineCounts = (maxLength: number) => defineList(countSchema, maxLength, isCount);
const defineHashes = (maxLength: number) =>
  defineList(hashSchema, maxLength, (item) => typeof item === "number" && (item | 0) === item);

/** Retains the scalar values, which are all that a design models. */
const configSchema = z.record(z.string(), z.unknown()).transform((config) => {
  const entries = Object.entries(config).filter(([, value]) => typeof value !== "object");
  return Object.fromEntries(entries) as Record<string, string | number | boolean>;
});

const emittedSchema = z
  .record(z.string(), z.unknown())
  .transform((counts): unknown => Object.entries(counts))
  .pipe(defineList(z.tuple([nameSchema, countSchema]), LIMITS.edges))
  .transform((entries): Record<string, number> => Object.fromEntries(entries));

const inputSchema = z.object({
  from: nameSchema,
  stream: nameSchema,
  grouping: textSchema,
  fields: fieldsSchema.optional(),
  className: textSchema.optional(),
});

const componentSchema = z.object({
  id: nameSchema,
  kind: z.enum(["spout", "bolt"]),
  className: textSchema.optional(),
  executors: countSchema,
  firstTask: z.int().min(0),
  taskCount: countSchema,
  config: configSchema,
  streams: defineList(z.object({ name: nameSchema, fields: fieldsSchema }), LIMITS.edges),
  inputs: defineList(inputSchema, LIMITS.edges),
});

const taskSchema = z.object({
  id: taskIdSchema,
  executed: countSchema,
  emitted: emittedSchema,
  acked: countSchema,
  failed: countSchema,
  busyUs: countSchema.optional(),
  cpuUs: countSchema.optional(),
  coreWaitUs: countSchema.optional(),
  latency: z.object({ count: countSchema, totalMs: countSchema, minMs: countSchema }),
  async: z
    .object({
      emitted: countSchema,
      acked: countSchema,
      threadCount: countSchema,
      threadCpuUs: countSchema,
      maxInProgress: countSchema,
      service: z.object({ count: countSchema, totalUs: countSchema }),
    })
    .optional(),
});

const keySchema = z.object({
  id: countSchema,
  values: defineList(textSchema.nullable(), MAX_FIELDS).optional(),
  types: defineList(textSchema, MAX_FIELDS),
  valueHashes: defineHashes(MAX_FIELDS),
  hash: hashSchema,
  otherHash: hashSchema.optional(),
  unstableHash: z.object({ cause: z.enum(["enum", "identity"]), type: textSchema }).optional(),
  count: countSchema,
  maxError: countSchema,
  tasks: defineList(z.tuple([taskIdSchema, countSchema]), 64),
});

const keysSchema = z.object({
  fields: fieldsSchema,
  tupleCount: countSchema,
  isExact: z.boolean(),
  maxUnlistedCount: countSchema,
  heaviest: defineList(keySchema, RECORDING_LIMITS.keysPerEdge),
  sampleHashes: defineHashes(4096 * MAX_FIELDS),
  smallestIds: defineCounts(MAX_SMALLEST_IDS),
});

const edgeSchema = z.object({
  from: nameSchema,
  stream: nameSchema,
  to: nameSchema,
  senders: defineList(z.object({ task: taskIdSchema, counts: defineCounts(LIMITS.tasks) }), LIMITS.tasks),
  keys: keysSchema.optional(),
});

const incrementsSchema = defineCounts(RECORDING_LIMITS.historyPoints);
const taskHistorySchema = z.object({
  id: taskIdSchema,
  executed: incrementsSchema,
  emitted: incrementsSchema,
  acked: incrementsSchema,
  failed: incrementsSchema,
  busyUs: incrementsSchema,
  cpuUs: incrementsSchema,
  coreWaitUs: incrementsSchema.optional(),
});

/** One start of one worker. docs/recordings.md describes each property. */
export const recordingSchema = z.object({
  format: z.literal(RECORDING_FORMAT),
  version: z.literal(RECORDING_VERSION),
  id: textSchema,
  topology: z.object({
    id: textSchema,
    name: textSchema,
    config: configSchema,
    components: defineList(componentSchema, LIMITS.components),
  }),
  worker: z.object({
    host: textSchema,
    port: countSchema,
    processorCount: countSchema,
    processCpuUs: countSchema.optional(),
  }),
  startedAtMs: timeSchema,
  firstTupleAtMs: timeSchema.optional(),
  writtenAtMs: timeSchema,
  isClosed: z.boolean(),
  isHashesOnly: z.boolean(),
  probeErrorCount: countSchema,
  executors: defineList(
    z.object({ firstTask: taskIdSchema, lastTask: taskIdSchema, threadCpuUs: countSchema }),
    LIMITS.tasks,
  ),
  tasks: defineList(taskSchema, LIMITS.tasks),
  edges: defineList(edgeSchema, LIMITS.edges),
  history: z.object({
    timesAtMs: defineList(timeSchema, RECORDING_LIMITS.historyPoints),
    tasks: defineList(taskHistorySchema, LIMITS.tasks),
  }),
});

export type WorkerRecording = z.infer<typeof recordingSchema> & { fileName: string };
export type RecordedComponent = z.infer<typeof componentSchema>;
export type RecordedInput = z.infer<typeof inputSchema>;
export type RecordedTask = z.infer<typeof taskSchema>;
export type RecordedKey = z.infer<typeof keySchema>;
export type RecordedKeys = z.infer<typeof keysSchema>;

/** Identifies a subscription of the bolt `to`. */
export function getSubscriptionId({ from, stream, to }: { from: string; stream: string; to: string }): string {
  return JSON.stringify([from, stream, to]);
}

export function hasTask({ firstTask, taskCount }: RecordedComponent, taskId: number): boolean {
  return taskId >= firstTask && taskId < firstTask + taskCount;
}
