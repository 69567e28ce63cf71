import { CATALOG } from "@tuplescope/components";
import { z } from "zod";
import { componentSchema, designSchema } from "../design/schema";

/** Returns the JSON Schema for editors: the design schema, extended with each component type's config schema. */
export function createDesignJsonSchema(): object {
  const [firstSchema, ...otherSchemas] = CATALOG.map(({ type, summary, config }) =>
    componentSchema.extend({ type: z.literal(type).describe(summary.defaultText), config: config.optional() }),
  );
  const schema = designSchema.extend({ components: z.array(z.union([firstSchema!, ...otherSchemas])) });
  return z.toJSONSchema(schema.meta({ title: "Tuplescope design" }), { io: "input", reused: "ref" });
}
