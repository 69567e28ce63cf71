import type { Grouping, StandInSample } from "@tuplescope/components";
import type { Json } from "@tuplescope/core";
import type { Component, Design, Edge } from "@tuplescope/topology";
import type { ImportNote, SourceLocation } from "../notes";

import type { ParsedWindow } from "./class-traits";

export type ImportMetadata = NonNullable<Design["imported"]>;
export type ImportedComponent = NonNullable<Component["imported"]>;
export type ImportedObject = NonNullable<Edge["imported"]>;
export type ImportedSettings = NonNullable<ImportedComponent["settings"]>;

/** Storm config values by key, each with the source location of its assignment. */
export type ParsedConfig = Map<string, SourceLocation & { value: Json }>;

export interface ParsedStream {
  name: string;
  /** Undefined if the stream is declared but its fields could not be resolved. */
  fields: string[] | undefined;
  /** The values that the source shows for the stream, and its tuples for each one of the busiest stream. */
  sample?: StandInSample;
  ratio?: number;
}

export interface ParsedKafkaSpout {
  hasDefaultTranslator: boolean;
  commitSecs: number | undefined;
}

export interface ParsedComponent extends SourceLocation {
  id: string;
  kind: "spout" | "bolt";
  /** The parallelism hint. */
  executors?: number | undefined;
  tasks?: number | undefined;
  config?: ParsedConfig | undefined;
  /** Undefined if no output declaration was found; the streams are then inferred. */
  streams?: ParsedStream[] | undefined;
  /** The window that calls on the instance set. */
  window?: ParsedWindow | undefined;
  /** True if the source shows that the class is a windowed bolt, whose window may then come from config. */
  isWindowedClass?: boolean;
  /** For a spout: whether it emits with message ids and replays a failed tuple. Undefined if that is not known. */
  reliability?: { tracksTuples: boolean; replays: boolean } | undefined;
  /** Set for a KafkaSpout, or a subclass of it. */
  kafka?: ParsedKafkaSpout | undefined;
  /** The class name and other metadata required for export. */
  imported?: Component["imported"];
  /** The built-in that runs instead of a stand-in, because it does what the source of the class shows. */
  builtIn?: Pick<Component, "type" | "config" | "outputFields">;
  /** For Tuplescope's NodeSpout and NodeBolt: the component type and the JSON-encoded settings. */
  node?: { type: string; settings: string } | undefined;
}

export type ParsedGrouping = Grouping | "custom";

export interface ParsedEdge extends SourceLocation {
  from: string;
  to: string;
  stream: string;
  grouping: ParsedGrouping;
  fields?: string[] | undefined;
  /** The script of Tuplescope's NodeGrouping. */
  code?: string | undefined;
  /** The class of a custom grouping. */
  imported?: Edge["imported"];
}

/** The format-independent representation of a source topology, before inference. */
export interface ParsedTopology {
  name?: string | undefined;
  config: ParsedConfig;
  components: ParsedComponent[];
  /** In subscription order. An edge's `from` or `to` may be absent from `components`. */
  edges: ParsedEdge[];
  notes: ImportNote[];
  imported: Omit<ImportMetadata, "notes">;
}
