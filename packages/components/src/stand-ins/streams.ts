import { FIELD_TYPES, type Field, type FieldType } from "@tuplescope/core";
import { z } from "zod";
import { defineSetting, nameSchema } from "../api/settings";
import { createFieldIndexLookup, DEFAULT_STREAM, type Stream, UNKNOWN_FIELD } from "../api/streams";
import { settingMessages } from "../texts/messages";
import { findRecordedColumn, recordedKeysSchema } from "./recorded-keys";
import { sampleSchema } from "./sample";

/** Bounds the tuple width, which would otherwise grow with every open stream in a chain. */
const MAX_FORWARDED_FIELDS = 100;

export const MAX_STREAM_RATIO = 1000;

const streamSchema = z.strictObject({
  name: nameSchema,
  /** A field without a type inherits the type of the matching input field or sample column, or is a string. */
  fields: z.array(z.strictObject({ name: nameSchema, type: z.enum(FIELD_TYPES).optional() })).default([]),
  /** Tuples emitted per input tuple. */
  ratio: z.number().min(0).max(MAX_STREAM_RATIO).default(1),
  /** True if the stream's declaration was not found. It then carries all incoming fields in addition to `fields`. */
  open: z.boolean().default(false),
  /** True if the stream carries checkpoint barriers, which a bolt forwards and does not process. */
  barrier: z.boolean().optional(),
  sample: sampleSchema.optional(),
  recordedKeys: z.array(recordedKeysSchema).optional(),
});

export type StandInStream = z.infer<typeof streamSchema>;

export function defineStreamsSetting(hasDefaultStream: boolean) {
  const streams = hasDefaultStream ? [streamSchema.parse({ name: DEFAULT_STREAM, open: true })] : [];
  return defineSetting(z.array(streamSchema).default(streams), {
    title: settingMessages.standInStreamsTitle(),
    widget: "hidden",
  });
}

export const SYNTHETIC_KEY_SETTINGS = {
  keys: defineSetting(z.int().min(1).max(1_000_000).default(1000), { title: settingMessages.standInKeysTitle() }),
  skew: defineSetting(z.number().min(0).max(10).default(0), {
    title: settingMessages.standInSkewTitle(),
    description: settingMessages.standInSkewDescription(),
  }),
};

const NUMERIC_WIDENING_ORDER: FieldType[] = ["int", "long", "double"];

/** Returns a type that can represent both `a` and `b`: the wider numeric type, or else string. */
function getCommonType(a: FieldType, b: FieldType): FieldType {
  const [rankA, rankB] = [NUMERIC_WIDENING_ORDER.indexOf(a), NUMERIC_WIDENING_ORDER.indexOf(b)];
  if (a === b) return a;
  return rankA < 0 || rankB < 0 ? "string" : NUMERIC_WIDENING_ORDER[Math.max(rankA, rankB)]!;
}

/** Resolves the output streams of a stand-in whose inputs have `incomingFields`. */
export function declareStreams(streams: readonly StandInStream[], incomingFields: readonly Field[]): Stream[] {
  const types = new Map<string, FieldType>();
  for (const { name, type } of incomingFields) {
    if (name !== UNKNOWN_FIELD) types.set(name, getCommonType(types.get(name) ?? type, type));
  }
  const distinctFields = [...types].map(([name, type]) => ({ name, type }));
  const findFieldIndex = createFieldIndexLookup(distinctFields);
  return streams.map(({ name, fields, open, sample, recordedKeys }) => {
    const findSampleType = (fieldName: string) => sample?.columns.find((column) => column.name === fieldName)?.type;
    const declaredFields = fields.map((field) => ({
      ...field,
      type:
        findRecordedColumn(recordedKeys, field.name)?.type ??
        field.type ??
        distinctFields[findFieldIndex(field.name)]?.type ??
        findSampleType(field.name) ??
        "string",
    }));
    const usedIndexes = new Set(fields.map((field) => findFieldIndex(field.name)));
    const outputFields = open
      ? [
          ...declaredFields,
          ...distinctFields.filter((_, index) => !usedIndexes.has(index)).slice(0, MAX_FORWARDED_FIELDS),
        ]
      : declaredFields;
    return { name, fields: outputFields.length > 0 ? outputFields : [{ name: UNKNOWN_FIELD, type: "string" }] };
  });
}
