import type { Ceiling, Plan } from "@tuplescope/analysis/plan";
import { formatMessage } from "@tuplescope/core";

function toCeilingJson({ rate, component, key, rateWithHeadroom, cause, message, remedies }: Ceiling) {
  return {
    rate,
    component,
    key: key ?? null,
    rateWithHeadroom,
    cause,
    message: formatMessage(message),
    remedies: remedies.map(({ message }) => formatMessage(message)),
  };
}

/** Returns the output of `plan --json`. */
export function serializePlan(plan: Plan): string {
  const json = {
    feasible: plan.isFeasible,
    ceiling: plan.ceiling && toCeilingJson(plan.ceiling),
    rates: Object.fromEntries(plan.rates),
    headroom: plan.headroom,
    workers: plan.workers,
    cores: plan.cores,
    workerCores: plan.workerCores,
    ackers: plan.ackers,
    maxSpoutPending: plan.maxSpoutPending ?? null,
    messageTimeoutSecs: plan.messageTimeoutSecs,
    components: plan.components.map(({ id, executors, tasks, partitions, utilization }) => ({
      id,
      executors,
      tasks,
      partitions,
      capacity: Number(utilization.toFixed(4)),
    })),
    rebalance: plan.rebalanceCommand ?? null,
    verification: formatMessage(plan.verification),
    notes: plan.notes.map((note) => formatMessage(note)),
  };
  return JSON.stringify(json, null, 2);
}
