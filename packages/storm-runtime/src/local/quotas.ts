import { sumValues } from "@tuplescope/core";
import type { TupleLimit } from "@tuplescope/engine";
import { type Assignment, computeAssignment, getTaskIds, isUnboundedSpout, type Topology } from "@tuplescope/topology";

/** The maximum number of tuples that each spout task may emit. An unlisted task has no limit. */
export type Quotas = [task: number, tuples: number][];

/** Divides a tuple limit evenly among spout tasks, because tasks on Storm do not share an emit counter. */
export function computeQuotas({ design, components }: Topology, { maxTuples, unboundedOnly }: TupleLimit): Quotas {
  const assignment = computeAssignment(design);
  const taskIds = [...components.values()].flatMap((component) =>
    (unboundedOnly ? isUnboundedSpout(component) : component.definition?.kind === "spout")
      ? getTaskIds(assignment.components.get(component.id)!)
      : [],
  );
  return taskIds.map((task, index) => [task, Math.ceil((maxTuples - index) / taskIds.length)]);
}

/** Returns the quota to send to each task. A task with a topic gets the total of its spout, which limits the producers. */
export function resolveTaskQuotas(quotas: Quotas | undefined, { components }: Assignment): Map<number, number> {
  const taskQuotas = new Map(quotas);
  for (const componentAssignment of components.values()) {
    const taskIds = getTaskIds(componentAssignment);
    if (!componentAssignment.partitionCount || !taskIds.every((task) => taskQuotas.has(task))) continue;
    const recordQuota = sumValues(taskIds.map((task) => taskQuotas.get(task)!));
    for (const task of taskIds) taskQuotas.set(task, recordQuota);
  }
  return taskQuotas;
}
