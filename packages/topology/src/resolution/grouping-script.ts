import type { GroupingScript } from "@tuplescope/components";
import { formatEdgeName, isScriptedEdge } from "../design/defaults";
import type { ResolvedComponent, ResolvedEdge } from "./topology";

/** Returns true if a script can log in the component's tasks: its own, or that of an outgoing edge. */
export function writesScriptLog({ definition, outputs }: ResolvedComponent): boolean {
  return !!definition?.runsInSandbox || outputs.some(({ source }) => isScriptedEdge(source));
}

/** Returns the script that routes `edge`, or undefined if it has another grouping. Its stream must be resolved. */
export function findGroupingScript({ source, stream }: ResolvedEdge): GroupingScript | undefined {
  if (!isScriptedEdge(source)) return undefined;
  const { from, to, code = "" } = source;
  return { name: formatEdgeName(source), code, from, stream: stream!.name, to, fields: stream!.fields };
}
