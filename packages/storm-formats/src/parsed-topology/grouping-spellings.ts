import type { ParsedGrouping } from "./model";

interface GroupingSpelling {
  /** The `type` in a Flux stream. */
  flux: string;
  /** The method of a BoltDeclarer. */
  java: string;
  /** The field of Thrift's `Grouping` union, or the name that NimbusReader.java gives to a serialized class. */
  nimbus: string | undefined;
}

/** Storm's spellings of each grouping. Where two share one, reading it gives the earlier. */
export const GROUPING_SPELLINGS: Record<ParsedGrouping, GroupingSpelling> = {
  shuffle: { flux: "SHUFFLE", java: "shuffleGrouping", nimbus: "shuffle" },
  fields: { flux: "FIELDS", java: "fieldsGrouping", nimbus: "fields" },
  global: { flux: "GLOBAL", java: "globalGrouping", nimbus: "fields" },
  all: { flux: "ALL", java: "allGrouping", nimbus: "all" },
  direct: { flux: "DIRECT", java: "directGrouping", nimbus: "direct" },
  localOrShuffle: { flux: "LOCAL_OR_SHUFFLE", java: "localOrShuffleGrouping", nimbus: "local_or_shuffle" },
  none: { flux: "NONE", java: "noneGrouping", nimbus: "none" },
  custom: { flux: "CUSTOM", java: "customGrouping", nimbus: undefined },
  partialKey: { flux: "CUSTOM", java: "partialKeyGrouping", nimbus: "partial_key" },
  script: { flux: "CUSTOM", java: "customGrouping", nimbus: "script" },
};

/** Returns the first grouping whose spellings satisfy `predicate`. */
export function findGrouping(predicate: (spelling: GroupingSpelling) => boolean): ParsedGrouping | undefined {
  return (Object.keys(GROUPING_SPELLINGS) as ParsedGrouping[]).find((name) => predicate(GROUPING_SPELLINGS[name]));
}

/** Returns the grouping that Nimbus reports as `name` on `fields`. Any name that is not listed is a custom grouping. */
export function parseNimbusGrouping(name: string, fields: readonly string[]): ParsedGrouping {
  // Storm represents global grouping as a fields grouping with an empty field list.
  if (name === GROUPING_SPELLINGS.global.nimbus && fields.length === 0) return "global";
  return findGrouping(({ nimbus }) => nimbus === name) ?? "custom";
}
