import type { Field } from "@tuplescope/core";

/** The output of KafkaSpout's DefaultRecordTranslator. `key` and `value` have the types of their deserializers. */
export const KAFKA_RECORD_FIELDS: readonly { name: string; type?: "int" | "long" }[] = [
  { name: "topic" },
  { name: "partition", type: "int" },
  { name: "offset", type: "long" },
  { name: "key" },
  { name: "value" },
];

/** Returns true if `fields` start with those of DefaultRecordTranslator. */
export function hasKafkaRecordFields(fields: readonly Field[]): boolean {
  return KAFKA_RECORD_FIELDS.every(
    ({ name, type }, index) => fields[index]?.name === name && (type === undefined || fields[index].type === type),
  );
}
