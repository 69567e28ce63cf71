import type { Assignment, Design, DesignSelection } from "@tuplescope/topology";
import type { WeightedPath } from "./drawing/edges";
import { listTaskPaths } from "./model/task-paths";

/** Returns the index of the edge that shows its task-to-task paths, which is the only selected one. */
export function getOpenEdge({ selection: { edges } }: { selection: DesignSelection }): number | undefined {
  return edges.length === 1 ? edges[0] : undefined;
}

/** Converts the `rows` of the `senders` query on `edge` to paths between task ids. */
export function toWeightedPaths(
  edge: number | undefined,
  rows: number[][] | undefined,
  { design, assignment: { components } }: { design: Design; assignment: Assignment },
): WeightedPath[] {
  const source = design.edges[edge ?? -1];
  const [sender, receiver] = [components.get(source?.from ?? ""), components.get(source?.to ?? "")];
  if (edge === undefined || !rows || !sender || !receiver) return [];
  return listTaskPaths(rows).map(({ senderIndex, receiverIndex, count }) => ({
    edge,
    from: sender.firstTask + senderIndex,
    to: receiver.firstTask + receiverIndex,
    count,
  }));
}
