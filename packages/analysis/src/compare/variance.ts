import { type ComponentMetrics, computeFingerprint, type RunMetrics } from "@tuplescope/metrics";
import type { ResolvedComponent } from "@tuplescope/topology";
import { emitsOnlyOnTicks, findUpstreamComponents, isMergeableCounter, mergesPartialCounts } from "../keyed-state";

/** Why a component's output can differ between two correct variants. */
export type VarianceCause =
  "replays" | "acks" | "standIn" | "clock" | "random" | "ticks" | "partialCounts" | "order" | "routing";

export interface VarianceSource {
  component: string;
  cause: VarianceCause;
  /** False if the component's own result is unaffected, as a counter's final counts are by its ticks. */
  affectsOwnResult: boolean;
  /** A hash of the component's output. Undefined if it was not digested. */
  checksum: number | undefined;
}

/** Returns true if one chain of single tasks sends the bolt's input, so that each task's input order is fixed. */
function hasOrderedInput({ components }: RunMetrics, bolt: ResolvedComponent): boolean {
  const hasOneOutputSequence = ({ id, inputs }: ResolvedComponent) =>
    inputs.length <= 1 && components.get(id)!.tasks.length === 1;
  return bolt.inputs.length <= 1 && [...findUpstreamComponents(bolt)].every(hasOneOutputSequence);
}

function hasArbitraryRouting({ component, tasks }: ComponentMetrics): boolean {
  const routingKinds = component.inputs.map(({ groupingDefinition }) => groupingDefinition.routesBy);
  return tasks.length > 1 && routingKinds.some((routesBy) => ["random", "history", "code"].includes(routesBy));
}

function findVarianceCause(metrics: RunMetrics, componentMetrics: ComponentMetrics): VarianceCause | undefined {
  const { component, isSpout, tasks } = componentMetrics;
  const { config, source, outputs } = component;
  const definition = component.definition!;
  if (tasks.some(({ replayed }) => replayed > 0)) return "replays";
  if (isSpout)
    return definition.readsClock?.(config) ? "clock" : definition.reactsToAcks?.(config) ? "acks" : undefined;
  if (definition.isPure) return undefined;
  if (definition.isStandIn) return "standIn";
  if (!definition.aggregate && outputs.some(({ to }) => mergesPartialCounts(to!))) return "partialCounts";
  if (definition.readsClock?.(config)) return "clock";
  if (definition.usesRandom?.(config)) return "random";
  if (emitsOnlyOnTicks(component) || (source.tickSecs && definition.tick?.kind === "arbitrary")) return "ticks";
  // A counter emits 1, 2, 3, … for each key, whatever the order of its input.
  if (!isMergeableCounter(component) && !hasOrderedInput(metrics, component)) return "order";
  return hasArbitraryRouting(componentMetrics) ? "routing" : undefined;
}

/** Returns the components whose output a correct variant may change. */
export function findVarianceSources(metrics: RunMetrics): VarianceSource[] {
  return [...metrics.components.values()].flatMap((componentMetrics) => {
    const cause = findVarianceCause(metrics, componentMetrics);
    if (!cause) return [];
    const { component, outputDigest } = componentMetrics;
    return {
      component: component.id,
      cause,
      affectsOwnResult: !component.definition!.aggregate?.isOrderIndependent,
      checksum: outputDigest && computeFingerprint(JSON.stringify(outputDigest.streams)),
    };
  });
}

/** The variance of one component between two runs. */
export interface Variance extends Omit<VarianceSource, "checksum"> {
  /** False if the component emitted the same tuples in both runs, so that it explains no difference downstream. */
  hasOutputChanged: boolean;
}

/**
 * Returns the sources that can explain a difference between two runs, by component id. A variant that makes a fixed
 * result depend on ticks or routing has changed it, so the variant itself contributes only replays and input order.
 */
export function mergeVarianceSources(
  referenceSources: readonly VarianceSource[],
  variantSources: readonly VarianceSource[],
): Map<string, Variance> {
  const sources = [
    ...variantSources.filter(({ cause }) => cause === "order"),
    ...referenceSources,
    ...variantSources.filter(({ cause }) => cause === "replays"),
  ];
  return new Map(
    sources.map(({ checksum, ...source }) => {
      const hasSameOutput = (runSources: readonly VarianceSource[]) =>
        runSources.some((other) => other.component === source.component && other.checksum === checksum);
      const hasOutputChanged = checksum === undefined || ![referenceSources, variantSources].every(hasSameOutput);
      return [source.component, { ...source, hasOutputChanged }];
    }),
  );
}
