import { type Definition, type FormHints, type SettingHints, translateSettingHints } from "@tuplescope/components";
import { z } from "zod";

/** The part of JSON Schema that settings use. */
export interface SettingSchema extends Partial<SettingHints>, FormHints {
  type?: string;
  enum?: string[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  minItems?: number;
  items?: SettingSchema;
  properties?: Record<string, SettingSchema>;
  required?: string[];
}

const schemaCache = new Map<Definition, [string, SettingSchema][]>();

/** Returns the JSON Schema of each config property of `definition`, with translated hints. The result is cached. */
export function getSettingSchemas(definition: Definition): [key: string, setting: SettingSchema][] {
  return schemaCache.getOrInsertComputed(definition, ({ config }) => {
    const { properties } = z.toJSONSchema(config, { io: "input", unrepresentable: "any" }) as SettingSchema;
    return Object.entries(properties ?? {}).map(([key, setting]) => [
      key,
      { ...setting, ...translateSettingHints(config.shape[key]) },
    ]);
  });
}

/** Returns `value` if it is an array, else `[]`. A config may be invalid, and the form must still render. */
export function toArrayOrEmpty<Item>(value: unknown): Item[] {
  return Array.isArray(value) ? value : [];
}
