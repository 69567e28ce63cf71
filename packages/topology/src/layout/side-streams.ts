import { DEFAULT_STREAM } from "@tuplescope/components";

export interface StreamEdge {
  from: string;
  to: string;
  stream?: string | undefined;
}

/** With fewer senders, the edges into a sink are an ordinary merge. */
const MIN_SIDE_STREAM_SENDER_COUNT = 3;

/**
 * Returns the indexes of the side streams that converge on one sink, such as every bolt's errors. An edge is a side
 * stream if its stream is named or its sender has another receiver. At least one sender must also feed the
 * main flow.
 */
export function findSideStreams(edges: readonly StreamEdge[]): Set<number> {
  const outputsBySender = Map.groupBy(edges, ({ from }) => from);
  const hasOtherReceiver = ({ from, to }: StreamEdge) => outputsBySender.get(from)!.some((edge) => edge.to !== to);
  const sinkInputs = [...edges.entries()].filter(
    ([, edge]) =>
      !outputsBySender.has(edge.to) && (hasOtherReceiver(edge) || (edge.stream ?? DEFAULT_STREAM) !== DEFAULT_STREAM),
  );
  const candidateGroups = [...Map.groupBy(sinkInputs, ([, { to }]) => to).values()].filter(
    (inputs) => new Set(inputs.map(([, { from }]) => from)).size >= MIN_SIDE_STREAM_SENDER_COUNT,
  );
  const candidateEdges = new Set(candidateGroups.flat().map(([, edge]) => edge));
  const hasMainFlow = ({ from }: StreamEdge) => outputsBySender.get(from)!.some((edge) => !candidateEdges.has(edge));
  return new Set(
    candidateGroups
      .filter((inputs) => inputs.some(([, edge]) => hasMainFlow(edge)))
      .flatMap((inputs) => inputs.map(([index]) => index)),
  );
}
