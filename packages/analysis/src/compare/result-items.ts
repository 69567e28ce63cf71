import type { Json } from "@tuplescope/core";
import type { MultisetDigest } from "@tuplescope/metrics";
import type { StateDigest } from "./state-digest";

interface StateItem {
  /** The number of tasks that hold a part of it. */
  holderCount: number;
}

/** Keyed state: that of a built-in bolt, or a script's map or object. */
export interface EntriesItem extends StateItem, StateDigest {
  kind: "entries";
  /** The script's variable. Undefined for a built-in bolt, which must hold each entry in one task. */
  name?: string;
}

/** A number of which each task holds a part. */
export interface Total {
  value: Json;
  /** An upper bound on the floating-point error of `value`. */
  maxError: number;
}

export interface SumItem extends StateItem {
  kind: "sum";
  name: string;
  total: Total;
}

/** A script's scalar, list or set, which may be a result or may be local to each task. */
export interface VariableItem extends StateItem {
  kind: "variable";
  name: string;
  /** An order-independent hash of the elements in all tasks. A scalar is one element. */
  checksum: number;
  /** The hash of the value, if every task holds the same one. */
  replicaChecksum: number | undefined;
  /** True if several tasks hold the same element. */
  hasDuplicates: boolean;
  /** Set if the variable is a number in every task. */
  total: Total | undefined;
}

/** The tuples that a bolt emitted on the stream `name`, the tuples that it received, or the lines that it logged. */
export interface MultisetItem extends MultisetDigest {
  kind: "emitted" | "received" | "logged";
  name?: string;
}

/** A result that cannot be read. */
export interface OpaqueItem {
  kind: "standIn" | "unreadable";
  name?: undefined;
}

/** One part of a bolt's result. Two runs' items correspond if they have the same `kind` and `name`. */
export type ResultItem = EntriesItem | SumItem | VariableItem | MultisetItem | OpaqueItem;
