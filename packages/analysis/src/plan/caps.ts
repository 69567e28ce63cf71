import { sumValues } from "@tuplescope/core";
import type { KeyText } from "@tuplescope/metrics";
import { getConcurrency, LIMITS, type ResolvedComponent } from "@tuplescope/topology";
import type { Inflow } from "../capacity/capacity-model";
import { MS_PER_SECOND } from "../capacity/component-load";
import type { ComponentSizer } from "../capacity/size-component";
import { hasOpaqueRoutes, isBroadcast, routesToSingleTask } from "../routing";
import type { CeilingCause } from "./plan";
import { type Goal, getUtilizationLimit } from "./sizing";
import { findFixedTaskCause } from "./task-counts";

/** From this share of the busiest executor's work, one key or input is named as the cause of a cap. */
const MIN_CAUSE_SHARE = 0.5;
/** Covers the error of estimating new partitions from a topic's top keys. */
const PARTITION_MARGIN = 1.05;

/** Something that no configuration brings within its limit. */
export interface Cap {
  cause: CeilingCause;
  component: string;
  key: KeyText | undefined;
  /** The lowest utilization that any configuration gives it. */
  utilization: number;
  /** The partition count that would lift a cap of `partitions`. */
  partitions?: number | undefined;
}

function findPartitionCount(goal: Goal, spout: ResolvedComponent, sizer: ComponentSizer): number | undefined {
  const topic = spout.source.topic!;
  const limit = getUtilizationLimit(goal, spout.id) / (topic.key === undefined ? 1 : PARTITION_MARGIN);
  for (let partitions = topic.partitions + 1; partitions <= LIMITS.partitions; partitions++) {
    const component = { ...spout, source: { ...spout.source, topic: { ...topic, partitions } } };
    if (sizer.withComponent(component).isWithinLimit({ executors: partitions, tasks: partitions }, limit))
      return partitions;
  }
  return undefined;
}

function findTopicCap(goal: Goal, spout: ResolvedComponent, sizer: ComponentSizer, utilization: number) {
  const { hotKey } = goal.model.getComponentWorkload(spout).topic!;
  const keyUtilization = ((hotKey?.share ?? 0) * sumValues(sizer.inflows.map(({ costMs }) => costMs))) / MS_PER_SECOND;
  const key = keyUtilization >= MIN_CAUSE_SHARE * utilization ? hotKey?.key : undefined;
  const partitions = findPartitionCount(goal, spout, sizer);
  return { cause: key && partitions === undefined ? "recordKey" : "partitions", key, partitions } as const;
}

/** Returns the part of `inflow` that one task gets however many there are, in milliseconds per second. */
function describeIndivisibleWork({ model }: Goal, { edge, costMs }: Inflow) {
  if (!edge) return { cause: "tasks", key: undefined, costMs: 0 } as const;
  if (routesToSingleTask(edge)) return { cause: "global", key: undefined, costMs } as const;
  if (isBroadcast(edge)) return { cause: "broadcast", key: undefined, costMs } as const;
  const { key, share = 0 } = model.getEdgeWorkload(edge).hotKey ?? {};
  return { cause: "hotKey", key, costMs: (costMs * share) / (edge.groupingDefinition.maxTasksPerKey ?? 1) } as const;
}

/** Explains why no parallelism of `component` is within its limit. */
export function findComponentCap(goal: Goal, component: ResolvedComponent, sizer: ComponentSizer): Cap {
  const { parallelism, utilization } = sizer.findLeastUtilized();
  const cap = { component: component.id, key: undefined, utilization };
  const load = sizer.computeLoad(parallelism);
  if (load.utilization * (goal.corrections.get(component.id) ?? 1) <= goal.maxUtilization)
    return { ...cap, cause: "cores" };
  if (load.limitedKey) return { ...cap, cause: "keyLimit", key: load.limitedKey };
  if (component.source.topic) return { ...cap, ...findTopicCap(goal, component, sizer, load.utilization) };
  const fixedTaskCause = findFixedTaskCause(goal.model, component);
  if (fixedTaskCause) return { ...cap, cause: fixedTaskCause };

  const worksByCause = Map.groupBy(
    sizer.inflows.map((inflow) => describeIndivisibleWork(goal, inflow)),
    ({ cause, key }) => JSON.stringify([cause, key]),
  );
  const { cause, key, costMs } = [...worksByCause.values()]
    .map((works) => ({ ...works[0]!, costMs: sumValues(works.map(({ costMs }) => costMs)) }))
    .reduce((a, b) => (b.costMs > a.costMs ? b : a));
  const isCause = costMs / getConcurrency(component.source) / MS_PER_SECOND >= MIN_CAUSE_SHARE * load.utilization;
  if (isCause) return { ...cap, cause, key };
  return { ...cap, cause: component.inputs.some(hasOpaqueRoutes) ? "routing" : "tasks" };
}
