import type { Field } from "@tuplescope/core";
import type { Topology } from "@tuplescope/topology";

/** The names of the two files in a topology's `resources` directory. */
export const BUNDLE_FILE = "tuplescope.mjs";
export const MANIFEST_FILE = "tuplescope.json";

export interface DataFile {
  spout: string;
  /** Relative to the manifest, or absolute. */
  path: string;
}

export interface InputSchema {
  component: string;
  stream: string;
  fields: Field[];
}

/** The task settings that Storm's handshake does not provide. */
export interface Manifest {
  /** Storm preserves neither the order of a bolt's inputs nor the field types of an imported class. */
  inputs: [bolt: string, inputs: InputSchema[]][];
  data: DataFile[];
  /** The configs that are too large for Nimbus, as paths relative to the manifest. Each replaces the exported one. */
  configs?: [component: string, path: string][];
  /** The report server's port and secret. Set only in a local run. */
  observer?: { port: number; secret: string };
}

export function createManifest({ components }: Topology, data: DataFile[]): Manifest {
  return {
    inputs: [...components.values()].map(({ id, inputs }) => [
      id,
      inputs.map(({ source, stream }) => ({ component: source.from, stream: stream!.name, fields: stream!.fields })),
    ]),
    data,
  };
}
