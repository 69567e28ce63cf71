export interface KeySpec {
  value: string;
  /** Its share of the edge's tuples. What the keys leave is a long tail, which spreads evenly. */
  share: number;
  javaType?: string;
  /** The value's hash in each worker, as an enum has. By default, that of the string `value`. */
  enumHashes?: number[];
}

export interface InputSpec {
  from: string;
  stream?: string;
  /** As a recording spells it. Any other than "fields", "all" and "local_or_shuffle" spreads tuples evenly. */
  grouping: string;
  keys?: KeySpec[];
}

export interface ComponentSpec {
  id: string;
  taskCount: number;
  executorCount?: number;
  /** For a spout, the tuples a second of each task. The list repeats. */
  rates?: number[];
  /** The time for each tuple, of each task. The list repeats. */
  costsUs?: number[];
  /** A bolt emits one tuple on each stream for each that it executes. Its senders must come before it. */
  inputs?: InputSpec[];
}

/** A topology that runs at constant rates on all its workers, for `durationSecs` from `startSecs`. */
export interface TopologySpec {
  name: string;
  workerCount: number;
  ackerCount?: number;
  startSecs?: number;
  durationSecs: number;
  /** True if the keys' counts are estimates, within 2%. */
  isSampled?: boolean;
  components: ComponentSpec[];
}
