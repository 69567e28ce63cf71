import { GROUPINGS } from "@tuplescope/components";
import type { ResolvedComponent, ResolvedEdge } from "@tuplescope/topology";
import { useDesign } from "../../state/design/store";
import { useUi } from "../../state/view/store";

/** Returns the selected edge, else an edge of the selected component, else the first keyed edge, else the last edge. */
export function useFocusedEdge(): ResolvedEdge | undefined {
  const { components, edges } = useDesign((state) => state.topology);
  const selection = useUi((state) => state.selection);
  const validEdges = edges.filter(({ from, to, replaced }) => from && to && !replaced);
  const component = components.get(selection.components[0] ?? "");
  const candidates = [edges[selection.edges[0] ?? -1], component?.inputs[0], component?.outputs[0]];
  return (
    candidates.find((edge) => edge && validEdges.includes(edge)) ??
    validEdges.find(({ grouping, source }) => GROUPINGS[grouping].keyed || source.fields) ??
    validEdges.at(-1)
  );
}

/** Returns the selected component, else the `endpoint` of the focused edge, else the first component. */
export function useFocusedComponent(endpoint: "from" | "to"): ResolvedComponent | undefined {
  const { components } = useDesign((state) => state.topology);
  const id = useUi((state) => state.selection.components[0]);
  const edge = useFocusedEdge();
  return components.get(id ?? "") ?? edge?.[endpoint] ?? [...components.values()][0];
}
