import { DEFINITIONS_BY_ROLE } from "@tuplescope/components";
import type { Value } from "@tuplescope/core";
import { type Design, getTaskCount, type ResolvedEdge } from "@tuplescope/topology";

function formatLiteral(value: Value): string {
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value);
}

/** Formats `values`, a tuple of the stream of `edge`, as the object that a script receives. */
export function formatTupleLiteral({ stream }: ResolvedEdge, values: readonly Value[]): string {
  return `{ ${stream!.fields.map(({ name }, column) => `${name}: ${formatLiteral(values[column]!)}`).join(", ")} }`;
}

/**
 * Returns a design whose only edge routes like `edge`, and carries one tuple of `values` from the sender's first task.
 * The other components are idle, and remain only so that the task ids are those of `design`.
 */
export function createRouteTrialDesign(design: Design, edge: ResolvedEdge, values: readonly Value[]): Design {
  const { source, stream } = edge;
  // A spout cannot be its own subscriber. This id sorts directly after the bolt's, whose task ids it leaves unchanged.
  const senderId = source.from === source.to ? `${source.from} ` : source.from;
  const code = `let hasEmitted = context.taskIndex > 0;
function nextTuple() {
  if (!hasEmitted) emit([${values.map(formatLiteral).join(", ")}], { stream: ${JSON.stringify(stream!.name)} });
  hasEmitted = true;
  return false;
}`;
  const { workers, ackers, eventLoggers, metricsConsumers, maxTaskParallelism, seed } = design;
  return {
    ...{ workers, ackers, eventLoggers, metricsConsumers, maxTaskParallelism, seed },
    components: [
      {
        id: senderId,
        type: DEFINITIONS_BY_ROLE.scriptSpout.type,
        tasks: getTaskCount(edge.from!.source),
        config: { code, streams: { [stream!.name]: stream!.fields } },
      },
      ...design.components
        .filter(({ id }) => id !== senderId)
        .map((component) => ({
          id: component.id,
          type: DEFINITIONS_BY_ROLE.sink.type,
          tasks: getTaskCount(component),
        })),
    ],
    edges: [{ ...source, from: senderId, imported: undefined }],
  };
}
