import type { Field } from "@tuplescope/core";
import type { ResolvedComponent } from "../resolution/topology";

/** Returns the fields that can be the record key of a spout's topic: those of all its streams, by name. */
export function listTopicKeyFields({ streams = [] }: ResolvedComponent): Field[] {
  const fields = streams.flatMap((stream) => stream.fields);
  return fields.filter(({ name }, index) => fields.findIndex((field) => field.name === name) === index);
}

/** Returns the field that is the record key of the topic of `spout`, if it has a topic and declares that field. */
export function findTopicKeyField(spout: ResolvedComponent): Field | undefined {
  const key = spout.source.topic?.key;
  return key === undefined ? undefined : listTopicKeyFields(spout).find(({ name }) => name === key);
}
