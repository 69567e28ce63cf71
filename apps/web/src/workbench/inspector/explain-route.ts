import type { RouteContext, RouteExplanation, RoutingKey } from "@tuplescope/components";
import { GROUPINGS } from "@tuplescope/components";
import type { Value } from "@tuplescope/core";
import type { Assignment, ResolvedEdge } from "@tuplescope/topology";
import { getKeySchema, getTaskIds } from "@tuplescope/topology";

/** Returns, for each worker that hosts the sender of `edge`, the subscriber's tasks in that worker. */
function listLocalTargets({ source }: ResolvedEdge, { components }: Assignment): RouteContext["localTargets"] {
  const senderWorkers = new Set(components.get(source.from)!.executors.map(({ worker }) => worker));
  const receiversByWorker = Map.groupBy(components.get(source.to)!.executors, ({ worker }) => worker);
  return [...senderWorkers]
    .sort((a, b) => a - b)
    .map((worker) => ({
      worker,
      taskIds: (receiversByWorker.get(worker) ?? []).flatMap(({ firstTask, lastTask }) =>
        getTaskIds({ firstTask, taskCount: lastTask - firstTask + 1 }),
      ),
    }));
}

/** Returns the key of `edge` that has `values`. */
export function createRoutingKey(edge: ResolvedEdge, values: readonly Value[]): RoutingKey {
  const { types, hasNoNamedFields } = getKeySchema(edge);
  return { values, types, hasNoNamedFields };
}

/** Asks the definition of the edge's grouping how it routes the key that has `values`. */
export function explainRoute(
  edge: ResolvedEdge,
  values: Value[],
  assignment: Assignment,
  loadAware: boolean,
): RouteExplanation {
  const { source, from, key, grouping } = edge;
  const taskIds = getTaskIds(assignment.components.get(source.to)!);
  const isKeySelectedBySender = key.length === 1 && from?.selectedFields[0]?.name === key[0]!.name;
  return GROUPINGS[grouping].explainRoute({
    key: createRoutingKey(edge, values),
    senderId: source.from,
    taskIds,
    localTargets: listLocalTargets(edge, assignment),
    loadAware,
    directTaskIndex: isKeySelectedBySender
      ? from?.definition?.getDirectTaskIndex?.(values[0]!, taskIds.length)
      : undefined,
  });
}
