import type { Input, KeySchema } from "@tuplescope/components";
import type { FieldType, SparseCounts } from "@tuplescope/core";
import type { EdgeMetrics, EdgeRecorder, KeyCounts } from "@tuplescope/metrics";
import type { ResolvedEdge } from "@tuplescope/topology";
import type { RuntimeComponent } from "./runtime-component";

/** The runtime state of an edge. */
export interface RuntimeEdge extends EdgeMetrics {
  edge: ResolvedEdge;
  from: RuntimeComponent;
  to: RuntimeComponent;
  /** The index of this edge in `to.inputs`. */
  inputIndex: number;
  input: Input;
  fieldCount: number;
  keySchema: KeySchema;
  keyColumns: readonly number[];
  keyTypes: readonly FieldType[];
  keyCounts: KeyCounts;
  /** The columns of the subscriber's `costField` and `concurrencyPerKey`, if the stream has them. */
  costColumn: number | undefined;
  limitedKeyColumns: readonly number[] | undefined;
  recorder: Pick<EdgeRecorder, "recordTuple"> | undefined;
  /** True if the subscriber's state key equals the edge's key, so that the subscriber can reuse the hash. */
  sharesHash: boolean;
  sentCounts: SparseCounts;
  transferred: number;
  betweenWorkers: number;
}
