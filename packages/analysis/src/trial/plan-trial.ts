import { InputError, sumValues } from "@tuplescope/core";
import { getCostUs, US_PER_SECOND } from "@tuplescope/metrics";
import {
  computeAssignment,
  type Design,
  getTaskShares,
  isUnboundedSpout,
  type ResolvedEdge,
  resolveTopology,
  type Topology,
} from "@tuplescope/topology";
import { findDigestedComponents } from "../compare/results";
import { isKeyed } from "../routing";
import { sweepMessages } from "../sweep/messages";
import { getRecordingLimit } from "../sweep/sweep";
import { groupSweptInputs } from "../sweep/sweep-edits";

/** The default tuple limit of a trial, shared among its unbounded spouts. */
export const DEFAULT_TRIAL_TUPLE_LIMIT = 100_000;

/** A spout that exceeds this many replays is in a replay storm, so its trial is stopped. */
const MAX_REPLAYS = { base: 1000, perTuple: 10 };

export interface TrialOptions {
  /** The tuple limit, shared among all spouts, including bounded ones. */
  tuples?: number | undefined;
  /** The index of the edge whose tuples are recorded for a sweep. */
  sweep?: number | undefined;
  /** Ends the trial as "bound" at the first check after this many engine steps. */
  maxSteps?: number | undefined;
  /** Records every key for the `workload` query, in place of the results that a comparison reads. */
  workload?: boolean | undefined;
  /** Measures the latency of tuples that are not acked too, which makes a run slower. */
  latency?: boolean | undefined;
}

export interface TrialPlan {
  topology: Topology;
  /** The options of the engine that runs `topology`. */
  options: {
    tupleLimit: { maxTuples: number; unboundedOnly: boolean };
    /** The tuple quota of each task, by task id. A task that is omitted has no quota. */
    tupleQuotas: ReadonlyMap<number, number>;
    digestedComponents: ReadonlySet<string>;
    trialLimits: { maxSteps: number | undefined; maxReplays: typeof MAX_REPLAYS };
    workEdges?: ReadonlySet<number>;
    measuresLatency?: boolean;
    measuresCompleteLatency?: boolean;
    recording?: { edgeIndex: number; maxTuples: number };
  };
}

/** Divides `tupleCount` among the tasks of the limited spouts, in proportion to each spout's maximum emit rate. */
function computeTupleQuotas({ design, components }: Topology, tupleCount: number, limitsAllSpouts: boolean) {
  const assignment = computeAssignment(design);
  const limitedSpouts = [...components.values()]
    .filter((component) => (limitsAllSpouts ? component.definition?.kind === "spout" : isUnboundedSpout(component)))
    .map((spout) => {
      const { executors, firstTask, taskCount } = assignment.components.get(spout.id)!;
      const maxRate = (executors.length * US_PER_SECOND) / getCostUs(spout);
      return {
        firstTask,
        taskCount,
        shares: getTaskShares(spout.source, taskCount),
        // The spout does not slow its producers down.
        rate: Math.min(
          spout.source.rate ?? maxRate,
          spout.source.topic && spout.source.rate ? Number.POSITIVE_INFINITY : maxRate,
        ),
      };
    });
  const durationSecs = tupleCount / sumValues(limitedSpouts.map(({ rate }) => rate));
  const tupleQuotas = new Map<number, number>();
  // Rounding the running total makes the quotas sum to `tupleCount`.
  let allocatedTuples = 0;
  for (const { firstTask, taskCount, shares, rate } of limitedSpouts) {
    for (let index = 0; index < taskCount; index++) {
      const previousTotal = Math.round(allocatedTuples);
      allocatedTuples += shares ? durationSecs * rate * shares[index]! : (durationSecs * rate) / taskCount;
      tupleQuotas.set(firstTask + index, Math.round(allocatedTuples) - previousTotal);
    }
  }
  return tupleQuotas;
}

/**
 * Removes scheduled rebalances and kills, which would override a variant's executor count and discard its state, and
 * injected faults, which would select other tuples in each variant.
 */
function removeDisruptions(design: Design): Design {
  return { ...design, events: [], components: design.components.map(({ faults: _, ...component }) => component) };
}

/** Returns the indexes of the edges whose work the counters alone do not give. */
function findWorkEdges({ edges }: Topology, includesKeyed: boolean): Set<number> {
  const hasVaryingWork = ({ to }: ResolvedEdge) => to!.source.costField !== undefined || to!.source.concurrencyPerKey;
  return new Set(
    edges.filter((edge) => hasVaryingWork(edge) || (includesKeyed && isKeyed(edge))).map(({ index }) => index),
  );
}

/** A sweep omits replays, because those of one task count say nothing about another. */
function disableReplays(design: Design): Design {
  return {
    ...design,
    components: design.components.map(({ replay: _, ...component }) =>
      component.topic ? { ...component, replay: false } : component,
    ),
  };
}

/**
 * Plans a run for comparison with other runs. Spout tasks compete for a run's tuple limit, so backpressure affects
 * which tuples are read. A trial gives each task a fixed quota instead, so that every variant reads identical tuples.
 *
 * @param tupleLimit The limit that the host imposes on any run.
 * @throws InputError if edge `sweep` does not exist or has no key field.
 */
export function planTrial(
  { design, edges }: Topology,
  { tuples, sweep, maxSteps, workload, latency = false }: TrialOptions,
  tupleLimit?: TrialPlan["options"]["tupleLimit"],
): TrialPlan {
  const { maxTuples = Number.POSITIVE_INFINITY, unboundedOnly = true } = tupleLimit ?? {};
  if (sweep !== undefined && (!edges[sweep]?.key.length || edges[sweep].replaced))
    throw new InputError(sweepMessages.noKey({ edgeIndex: sweep }));
  const trialDesign = removeDisruptions(design);
  const topology = resolveTopology(
    sweep === undefined ? trialDesign : groupSweptInputs(disableReplays(trialDesign), sweep),
  );
  const tupleCount = Math.min(maxTuples, tuples ?? DEFAULT_TRIAL_TUPLE_LIMIT);
  return {
    topology,
    options: {
      // The limit exceeds the quotas, so it applies only to cycles and to spouts without a quota.
      tupleLimit: { maxTuples: maxTuples + 1, unboundedOnly },
      tupleQuotas: computeTupleQuotas(topology, tupleCount, tuples !== undefined),
      digestedComponents: sweep === undefined && !workload ? findDigestedComponents(topology) : new Set(),
      trialLimits: { maxSteps, maxReplays: MAX_REPLAYS },
      ...(sweep === undefined && { workEdges: findWorkEdges(topology, !!workload) }),
      ...(workload && { measuresLatency: latency, measuresCompleteLatency: true }),
      ...(sweep !== undefined && { recording: { edgeIndex: sweep, maxTuples: getRecordingLimit(edges[sweep]!) } }),
    },
  };
}
