import type { Design } from "@tuplescope/topology";
import type { ImportNote } from "../notes";

export interface SourceFile {
  name: string;
  text: string;
  /** Where the file was read from. `name` may be what a Flux include calls it. */
  path?: string;
  /** True if the file starts with a byte order mark, which `text` lacks. */
  hasBom?: boolean;
}

export interface ImportOptions {
  /** Values for Flux's placeholders, or for the Java expressions that the source does not resolve. */
  properties?: ReadonlyMap<string, string> | undefined;
  /** The 1-based index of the topology to import, if the source defines several. */
  topology?: number | undefined;
}

export interface ImportResult {
  /** The design, without canvas positions. */
  design: Design;
  /** In source order. `design.imported.notes` stores them too. */
  notes: ImportNote[];
  format: "flux" | "java";
  /** Every topology that the source defines, for selection by the user. */
  topologies: { file?: string; name: string | undefined; line: number | undefined; components: number }[];
  /** The placeholders or Java expressions that affect the topology, resolved or not. */
  placeholders: string[];
  /** The `placeholders` that have no value. */
  missingValues: string[];
  /** The names of included files that were not provided. */
  missingIncludes: string[];
}
