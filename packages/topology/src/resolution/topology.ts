import type { Definition, Grouping, GroupingDefinition, KeySchema, Stream } from "@tuplescope/components";
import type { Field, Message } from "@tuplescope/core";
import type { Component, Design, Edge } from "../design/schema";

export interface ResolvedComponent {
  id: string;
  source: Component;
  definition: Definition | undefined;
  /** The parsed config with defaults applied. Undefined if the type is unknown or `configError` is set. */
  config: unknown;
  configError: Message | undefined;
  /** Undefined if an error in this component or upstream prevents resolving the streams. */
  streams: Stream[] | undefined;
  /** The field names of the first stream, without `outputFields`. */
  defaultFieldNames: string[] | undefined;
  /** The fields of the first input, which are the options for field settings. */
  inputFields: readonly Field[];
  /** The fields that a bolt reads, named as in its first input. Each of `inputs` has its own names for them. */
  selectedFields: Field[];
  /** The names of the `selectedFields` that key a bolt's state: empty for one global key, undefined for no key. */
  stateKeyFields: string[] | undefined;
  inputs: ResolvedEdge[];
  outputs: ResolvedEdge[];
}

export interface ResolvedEdge {
  index: number;
  source: Edge;
  from: ResolvedComponent | undefined;
  to: ResolvedComponent | undefined;
  /** True if a later edge subscribes the same bolt to the same stream. Storm retains only the last subscription. */
  replaced: boolean;
  /** The name of the grouping that routes the tuples, which can differ from `source.grouping`. */
  grouping: Grouping;
  groupingDefinition: GroupingDefinition;
  stream: Stream | undefined;
  /** The edge's `fields`, excluding those that the stream does not declare. Defaults to the stream's first field. */
  key: Field[];
  keyColumns: number[];
  /** The names of the fields that the subscriber reads from this stream. */
  selectedFieldNames: string[];
  /** The subscriber's `stateKeyFields`, as this stream names them. */
  stateKeyFields: string[] | undefined;
}

/** A design with resolved streams and field types. Resolution never fails; `findProblems` reports the errors. */
export interface Topology {
  design: Design;
  components: Map<string, ResolvedComponent>;
  edges: ResolvedEdge[];
  /** True if the stand-ins only describe a topology whose own classes run on Storm, so that nothing is assumed. */
  isObserved?: boolean;
}

/** Returns the index in `fields` of each of `names`, or -1 for an undeclared name. */
export function getColumnIndexes(fields: readonly Field[], names: readonly string[]): number[] {
  return names.map((name) => fields.findIndex((field) => field.name === name));
}

export function getKeySchema({ key, keyColumns, source }: ResolvedEdge): KeySchema {
  return { columns: keyColumns, types: key.map(({ type }) => type), hasNoNamedFields: !source.fields?.length };
}

/** Returns true if the component is a spout that may emit indefinitely. */
export function isUnboundedSpout({ definition, config }: ResolvedComponent): boolean {
  return definition?.kind === "spout" && definition.isUnbounded(config);
}

/** Returns the subscriber that sums the partial counts that the tasks of `counter` emit, if any. */
export function findMergeBolt(counter: ResolvedComponent): ResolvedComponent | undefined {
  if (!counter.definition?.aggregate?.emitsPartialCounts) return undefined;
  // A merge bolt selects the key fields and the count.
  const fieldCount = counter.selectedFields.length + 1;
  return counter.outputs.find(
    ({ to }) => to?.definition?.aggregate?.mergesPartialCounts && to.selectedFields.length === fieldCount,
  )?.to;
}

/** Returns the seconds between a component's ticks, or 0 if it receives none. */
export function getTickSecs({ source, definition, config }: ResolvedComponent): number {
  return source.tickSecs ?? definition?.getTimerSecs?.(config) ?? 0;
}
