import { GROUPINGS_BY_ROLE } from "@tuplescope/components";
import { formatPercent, sumValues } from "@tuplescope/core";
import { getCostUs, getCpuUs, US_PER_MS } from "@tuplescope/metrics";
import {
  applyPatch,
  type Fix,
  getConcurrency,
  LIMITS,
  type ResolvedComponent,
  updateComponent,
} from "@tuplescope/topology";
import { createFieldsGroupingFix, createGroupingEdit, createMergeEdit, getMaxTaskCount } from "../advice/fixes";
import { formatKey, joinSentences } from "../format";
import { findUpstreamComponents, isMergeableCounter, isUnmergedCounter } from "../keyed-state";
import { isBroadcast, routesByKey } from "../routing";
import type { Cap } from "./caps";
import { ceilingMessages, remedyMessages } from "./messages";
import type { Ceiling, Remedy } from "./plan";
import type { Goal } from "./sizing";

const createRemedy = (fix: Fix): Remedy => ({ message: fix.label, fix });

/** Returns the edit that gives the capped topic enough partitions. */
export function createPartitionsEdit({ model }: Goal, { component: id, partitions }: Cap): Fix["apply"] {
  const topic = model.topology.components.get(id)!.source.topic!;
  return (design) => updateComponent(design, id, { topic: { ...topic, partitions: partitions! } });
}

/** Returns the regroupings that spread the bolt's work and keep its results. */
function listGroupingRemedies({ model }: Goal, bolt: ResolvedComponent, { cause }: Cap): Remedy[] {
  const { id, inputs, stateKeyFields, source } = bolt;
  if (cause === "hotKey" && isMergeableCounter(bolt) && inputs.every(routesByKey)) {
    const regroup = createGroupingEdit(bolt, GROUPINGS_BY_ROLE.keySplitting);
    const merge = isUnmergedCounter(bolt);
    const label = remedyMessages.splitKey({ id, merge: String(merge) });
    return [createRemedy({ label, apply: merge ? createMergeEdit(bolt, regroup) : regroup })];
  }
  if (cause !== "hotKey" && stateKeyFields?.length) {
    const label = remedyMessages.groupByFields({ id, fields: stateKeyFields });
    return [createRemedy({ label, apply: createFieldsGroupingFix(bolt).apply })];
  }
  if (stateKeyFields) return [{ message: remedyMessages.aggregateEarlier({ id }) }];
  // Any other bolt may rely on its grouping in a way that the design does not show.
  const isSafe = bolt.definition?.isPure && !source.concurrencyPerKey && !model.getComponentWorkload(bolt).isStateful;
  const regroup = createGroupingEdit(
    { ...bolt, inputs: inputs.filter((edge) => !isBroadcast(edge)) },
    GROUPINGS_BY_ROLE.even,
  );
  return [
    createRemedy({
      label: (isSafe ? remedyMessages.shuffle : remedyMessages.shuffleIfStateless)({ id }),
      apply: regroup,
    }),
  ];
}

function listCauseRemedies(goal: Goal, component: ResolvedComponent, cap: Cap, overload: number): Remedy[] {
  const { id, source } = component;
  switch (cap.cause) {
    case "hotKey":
    case "global":
    case "routing":
    case "state":
      return listGroupingRemedies(goal, component, cap);
    case "keyLimit": {
      const { fields, limit: currentLimit } = source.concurrencyPerKey!;
      const limit = Math.min(LIMITS.concurrency, Math.ceil(currentLimit * overload));
      const patch = { concurrencyPerKey: { fields, limit }, concurrency: Math.max(limit, getConcurrency(source)) };
      const label = remedyMessages.raiseKeyLimit({ id, limit });
      return [createRemedy({ label, apply: (design) => updateComponent(design, id, patch) })];
    }
    case "partitions":
      if (cap.partitions === undefined) return [];
      return [
        createRemedy({
          label: remedyMessages.addPartitions({ id, count: cap.partitions }),
          apply: createPartitionsEdit(goal, cap),
        }),
      ];
    case "recordKey":
      return [{ message: remedyMessages.changeRecordKey({ id }) }];
    case "cores": {
      const workerCores = Math.ceil(goal.design.workerCores! * overload);
      if (workerCores > LIMITS.workerCores) return [];
      const label = remedyMessages.addCores({ count: workerCores });
      return [createRemedy({ label, apply: (design) => ({ ...design, workerCores }) })];
    }
    case "tasks":
      if (getMaxTaskCount(goal.model.topology) === LIMITS.tasksPerComponent) return [];
      return [
        createRemedy({
          label: remedyMessages.removeTaskLimit(),
          apply: (design) => applyPatch(design, { maxTaskParallelism: undefined }),
        }),
      ];
    case "broadcast":
      return [];
  }
}

/** Returns the remedies that make a tuple cheaper, or that wait for several at once. */
function listCostRemedies(component: ResolvedComponent, { cause }: Cap, overload: number): Remedy[] {
  const { id, source, inputs } = component;
  const costUs = getCostUs(component);
  const costRemedy = {
    message:
      source.costField === undefined && cause !== "cores"
        ? remedyMessages.lowerCost({ id, costMs: costUs / US_PER_MS, maxCostMs: costUs / US_PER_MS / overload })
        : remedyMessages.speedUp({ id, factor: overload }),
  };
  const concurrency = Math.ceil(getConcurrency(source) * overload);
  const waits = inputs.length > 0 && (getCpuUs(component) < costUs || getConcurrency(source) > 1);
  if (!waits || cause === "keyLimit" || cause === "cores" || concurrency > LIMITS.concurrency) return [costRemedy];
  const label = remedyMessages.raiseConcurrency({ id, count: concurrency });
  return [createRemedy({ label, apply: (design) => updateComponent(design, id, { concurrency }) }), costRemedy];
}

/** Describes `cap` in terms of the rates that the user asked for. */
export function describeCeiling(goal: Goal, cap: Cap, requestedSpoutIds: readonly string[]): Ceiling {
  const { model, rates, maxUtilization } = goal;
  const component = model.topology.components.get(cap.component);
  const upstream =
    component && cap.cause !== "cores" ? [component, ...findUpstreamComponents(component)] : model.components;
  const upstreamIds = [...new Set(upstream.map(({ id }) => id))].filter((id) => rates.has(id));
  const namedIds = upstreamIds.filter((id) => requestedSpoutIds.includes(id));
  const spoutIds = namedIds.length > 0 ? namedIds : upstreamIds;
  const requestedRate = sumValues(spoutIds.map((id) => rates.get(id)!));
  const rate = Number((requestedRate / cap.utilization).toPrecision(6));
  const rateWithHeadroom = Number((rate * maxUtilization).toPrecision(6));
  const params = {
    id: cap.component,
    key: formatKey(cap.key ?? ""),
    hasKey: String(cap.key !== undefined),
    partitionCount: component?.source.topic?.partitions ?? 0,
    maxTaskCount: getMaxTaskCount(model.topology),
    maxTotalCount: LIMITS.tasks,
  };
  const sentences = [
    ceilingMessages.rate({
      rate,
      requestedRate,
      spouts: spoutIds.map((id) => `"${id}"`),
      isReached: String(rate >= requestedRate),
    }),
    ...(maxUtilization < 1
      ? [ceilingMessages.headroom({ rate: rateWithHeadroom, headroom: formatPercent(1 - maxUtilization) })]
      : []),
    ceilingMessages[cap.cause](params),
  ];
  const overload = cap.utilization / maxUtilization;
  return {
    cause: cap.cause,
    component: cap.component,
    key: cap.key,
    rate,
    rateWithHeadroom,
    message: joinSentences(...sentences),
    remedies: component
      ? [...listCauseRemedies(goal, component, cap, overload), ...listCostRemedies(component, cap, overload)]
      : [],
  };
}
