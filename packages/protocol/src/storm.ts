import { z } from "zod";
import { messages } from "./messages";
import { startSchema } from "./requests";

/** The default tuple limit for unbounded spouts in a run on Storm. */
export const DEFAULT_STORM_TUPLE_LIMIT = 20_000;

/** Creates the error message for each operation that a run on Storm does not support. */
export const STORM_UNSUPPORTED_OPERATIONS = {
  step: messages.stormCannotStep,
  back: messages.stormCannotReplay,
  speed: messages.stormCannotChangeSpeed,
  intervene: messages.stormCannotIntervene,
  traces: messages.stormCannotTrace,
};

const uploadsSchema = startSchema.shape.uploads;

/** Body schemas of the POST requests under /api/storm. No request can specify a cluster address. */
export const STORM_REQUEST_SCHEMAS = {
  verify: z.strictObject({ design: z.unknown(), uploads: uploadsSchema }),
  project: z.strictObject({
    design: z.unknown(),
    uploads: uploadsSchema,
    format: z.enum(["flux", "java"]),
    /** The values for what an import left open, by name. */
    values: z.array(z.tuple([z.string(), z.string()])).optional(),
  }),
  topologies: z.strictObject({}),
  topology: z.strictObject({ id: z.string().regex(/^[^\0]{1,1000}$/) }),
};
