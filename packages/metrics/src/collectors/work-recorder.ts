import { type FieldType, hashKey, KeyIndex, type Value } from "@tuplescope/core";
import type { ResolvedEdge } from "@tuplescope/topology";
import { findCostColumn, findLimitedKeyColumns, parseCostUs } from "../model/costs";
import { getCostUs, getCpuUs } from "../model/time";
import type { EdgeWork, KeyWork } from "../model/work";

class KeyWorkTable implements KeyWork {
  readonly keys: KeyIndex;
  readonly costsUs: number[] = [];
  readonly types: readonly FieldType[];

  constructor(
    { stream }: ResolvedEdge,
    readonly columns: readonly number[],
  ) {
    this.types = columns.map((column) => stream!.fields[column]!.type);
    this.keys = new KeyIndex(columns.length);
  }

  addCost(hash: number, values: readonly Value[], costUs: number): void {
    const slot = this.keys.findSlot(hash, values, this.columns);
    if (slot === this.costsUs.length) this.costsUs.push(costUs);
    else this.costsUs[slot]! += costUs;
  }
}

/** Adds up what the tuples of one edge cost its subscriber, for every key. It evicts no key, so it suits only a trial. */
export class WorkRecorder implements EdgeWork {
  costUs = 0;
  cpuUs = 0;
  readonly routedKeys: KeyWorkTable | undefined;
  readonly limitedKeys: KeyWorkTable | undefined;
  private readonly costColumn: number | undefined;
  private readonly defaultCostUs: number;

  constructor(private readonly edge: ResolvedEdge) {
    const limitedKeyColumns = findLimitedKeyColumns(edge);
    this.costColumn = findCostColumn(edge);
    this.defaultCostUs = getCostUs(edge.to!);
    this.routedKeys = edge.groupingDefinition.keyed ? new KeyWorkTable(edge, edge.keyColumns) : undefined;
    this.limitedKeys = limitedKeyColumns && new KeyWorkTable(edge, limitedKeyColumns);
  }

  /** `values` is the whole tuple, and `hash` is the Java hash code of the edge's key. */
  recordTuple(_sender: unknown, hash: number, values: readonly Value[]): void {
    const { limitedKeys, costColumn } = this;
    // An invalid cost ends the run when the tuple is executed.
    const costUs = costColumn === undefined ? this.defaultCostUs : (parseCostUs(values[costColumn] as Value) ?? 1);
    this.costUs += costUs;
    this.cpuUs += getCpuUs(this.edge.to!, costUs);
    this.routedKeys?.addCost(hash, values, costUs);
    limitedKeys?.addCost(hashKey(values, limitedKeys.columns, limitedKeys.types), values, costUs);
  }
}
