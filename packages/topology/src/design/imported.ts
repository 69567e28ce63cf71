import { z } from "zod";

/** A list of pairs instead of a record, because a user-supplied name may be `__proto__`. */
const namedTextsSchema = z.array(z.strictObject({ name: z.string(), text: z.string() }));

/**
 * A value from Java source, for export to Flux. It is plain JSON, except for three tagged forms: `{$number: "2.0"}` is
 * a number that JSON would change, `{$object: …}` is a nested object, and `{$unresolved: "args[0]"}` has no known value.
 */
const valueSchema = z.json();
const methodCallsSchema = z.array(z.strictObject({ name: z.string(), args: z.array(valueSchema) }));

export const importedObjectSchema = z.strictObject({
  className: z.string().optional(),
  /** True if `className` is unqualified only because the Java source has wildcard imports. */
  isPackageUnknown: z.boolean().optional(),
  /** The Java expression that evaluates to the instance. */
  java: z.string().optional(),
  /** The arguments of the constructor, or of `factory`. Absent beside `java` if Flux cannot construct the instance. */
  args: z.array(valueSchema).optional(),
  /** The static method that creates the instance. */
  factory: z.string().optional(),
  /** The assignments to the instance's fields, and then the calls on it. */
  properties: z.array(z.strictObject({ name: z.string(), value: valueSchema })).optional(),
  methods: methodCallsSchema.optional(),
  /** Set on a copy outside the design that holds its setup: that design's format, and a hash of its setup. */
  missingSetup: z.strictObject({ format: z.enum(["flux", "java"]), hash: z.int() }).optional(),
});

/** How the source sets a component's setting. Export writes that for as long as the design has `baseline`. */
const settingSchema = z.strictObject({
  /** The design's value after the import, which may be a guess or a lowered count. */
  baseline: z.int().optional(),
  /** The expression and its value. Absent if the setting comes from config. */
  java: z.string().optional(),
  value: valueSchema.optional(),
  /** True if the component's class sets it, which overrides the topology's config. */
  isSetByClass: z.boolean().optional(),
});

export const importedComponentSchema = z.strictObject({
  /** The component id in the source file, which the exporter uses to match a renamed component. */
  id: z.string().optional(),
  ...importedObjectSchema.shape,
  /** Java: the output field arguments that follow a lambda. */
  fields: z.array(z.string()).optional(),
  /** Java: other method calls on the component's declarer, such as `setMemoryLoad(512)`. */
  calls: z.array(z.string()).optional(),
  /** Java: the values of each of `calls`. A call that sets one config key is `addConfiguration`. */
  callValues: methodCallsSchema.optional(),
  settings: z.partialRecord(z.enum(["executors", "tasks", "tickSecs", "maxSpoutPending"]), settingSchema).optional(),
  /** The streams of `__system` that the bolt subscribes to, such as `__tick`. They are inputs, but not edges. */
  systemInputs: z.array(z.strictObject({ stream: z.string(), grouping: z.string() })).optional(),
});

/** Metadata from the Flux or Java source of an imported design. Used for export, and never by a run. */
export const importedDesignSchema = z.strictObject({
  format: z.enum(["flux", "java", "nimbus", "probe"]),
  /** The importer's assumptions and the constructs that it could not parse. `text` is the English message. */
  notes: z
    .array(
      z.strictObject({
        text: z.string(),
        code: z.string().optional(),
        params: z.record(z.string(), z.json()).optional(),
        file: z.string().optional(),
        line: z.int().optional(),
      }),
    )
    .optional(),
  /** Flux: the original file content, which the exporter modifies. */
  source: z.string().optional(),
  /** Flux: the base name of the file, for the header of a patch. It is never opened. */
  fileName: z.string().optional(),
  /** Java and probe: the design as it was imported, without metadata. It tells the user's edits from the source's changes. */
  baseline: z.json().optional(),
  /** Java: the 1-based number of the imported topology, if the source defines several. */
  topologyNumber: z.int().min(1).optional(),
  /** Flux: the included files, named as in `source`. */
  includes: namedTextsSchema.optional(),
  /** The values that were given to the import, except for secrets that a Flux topology's structure does not use. */
  properties: namedTextsSchema.optional(),
  /** Java: the source's package, and its classes whose names an exported class could take. */
  packageName: z.string().optional(),
  classNames: z.array(z.string()).optional(),
  /** Java: the imports that the stored code requires. */
  imports: z.array(z.string()).optional(),
  /** Java: the fields, methods and private classes that the stored code refers to, as static members. */
  members: namedTextsSchema.optional(),
  /** Java: the statements that prepare the variables of the stored code, in execution order. */
  statements: z
    .array(
      z.strictObject({
        java: z.string(),
        /** The variables that it declares or modifies. Empty if it runs only for a global side effect. */
        targets: z.array(z.string()),
        /** The config key, if setting that is all that the statement does. */
        key: z.string().optional(),
      }),
    )
    .optional(),
  /** Java: the names in the design that the source writes as an expression instead of a literal. */
  symbols: z
    .array(
      z.strictObject({
        role: z.enum(["topology", "component", "stream", "field", "fieldList"]),
        name: z.string(),
        java: z.string(),
        /** The expression whose value is not known, if `name` is a guess. */
        unresolved: z.string().optional(),
      }),
    )
    .optional(),
  /** Java: the config entries. `baseline` is the design's value after the import, if the key has a design setting. */
  config: z
    .array(
      z.strictObject({
        key: z.string(),
        value: valueSchema,
        java: z.string().optional(),
        baseline: z.json().optional(),
      }),
    )
    .optional(),
  /** Java: the expressions that evaluate to the config. They set all of `config`. */
  configObjects: z.array(z.string()).optional(),
  /** Java: the code that sets config keys that are not known, without its arguments. */
  opaqueConfig: z.array(z.string()).optional(),
  /** Java: the run-time conditions that decide the wiring. `value` selects the imported branch, if it is known. */
  wiringConditions: z.array(z.strictObject({ name: z.string(), value: z.string().optional() })).optional(),
  workerHooks: z.array(importedObjectSchema).optional(),
});

export const importedEdgeSchema = importedObjectSchema;
