import type { Message } from "@tuplescope/core";
import type { KeyText } from "@tuplescope/metrics";
import type { Design, Fix } from "@tuplescope/topology";
import type { SpoutRates } from "../capacity/capacity-model";
import type { Parallelism } from "../capacity/component-load";
import type { Workload } from "../capacity/workload";
import type { TrialOptions } from "../trial/plan-trial";

export const DEFAULT_HEADROOM = 0.3;
export const MAX_HEADROOM = 0.95;

export interface PlanRequest {
  /** Overrides the spouts' own rates. */
  rates: SpoutRates;
  /** The share of each executor, acker and worker's cores to leave free. */
  headroom: number;
  /** True to add partitions to a topic that has too few, instead of reporting them as a ceiling. */
  addsPartitions?: boolean | undefined;
}

export interface PlanHost {
  /** Runs a trial to its end, and returns the result of its `workload` query. */
  runTrial(design: Design, trial: TrialOptions): Promise<Workload>;
  /** `fraction` is an estimate, from 0 to 1. */
  onProgress?(message: Message, fraction: number): void;
  /** Cancels a search. `runTrial` must reject when it aborts. */
  signal?: AbortSignal;
}

export type CeilingCause =
  "hotKey" | "keyLimit" | "global" | "broadcast" | "routing" | "state" | "partitions" | "recordKey" | "tasks" | "cores";

export interface Remedy {
  message: Message;
  /** Omitted if the change is to the user's code or data. */
  fix?: Fix | undefined;
}

/** Why no configuration reaches the requested rates. */
export interface Ceiling {
  cause: CeilingCause;
  component: string;
  key: KeyText | undefined;
  /** The highest total rate of the spouts upstream of `component`, with no headroom. */
  rate: number;
  /** The same, with the requested headroom. */
  rateWithHeadroom: number;
  message: Message;
  remedies: Remedy[];
}

export interface PlannedComponent extends Parallelism {
  id: string;
  /** Set for a spout with a topic. */
  partitions: number | undefined;
  /** The share of the time for which the busiest executor is busy. */
  utilization: number;
  previous: Parallelism & { partitions: number | undefined };
}

export interface Plan {
  /** True if `design` reaches the requested rates, and kept up in its run. */
  isFeasible: boolean;
  /** If set, the rest of the plan is for `rates` just below it. */
  ceiling: Ceiling | undefined;
  design: Design;
  rates: SpoutRates;
  headroom: number;
  components: PlannedComponent[];
  workers: number;
  /** The design's `workerCores`, or without them the cores that the busiest worker needs. */
  workerCores: number;
  /** The total over all workers. */
  cores: number;
  ackers: number;
  /** The highest limit of any spout. Undefined if no spout's tuples are tracked. */
  maxSpoutPending: number | undefined;
  messageTimeoutSecs: number;
  previous: Pick<Plan, "workers" | "ackers" | "messageTimeoutSecs">;
  /** Set if a rebalance turns the given design into `design`, and they differ. */
  rebalanceCommand: string | undefined;
  /** What the run of `design` showed. */
  verification: Message;
  /** How to apply the plan. */
  deployment: Message;
  /** What the plan rests on, and any other setting that it changes. */
  notes: Message[];
}
