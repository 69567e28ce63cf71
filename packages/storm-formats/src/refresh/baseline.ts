import { type Design, readDesign } from "@tuplescope/topology";
import { parseFluxSource } from "../export/flux-edit";
import { parseFluxTopology } from "../flux/read";
import { convertToDesign } from "../parsed-topology/to-design";
import { rebaseMeasuredModel } from "./measured-baseline";

/**
 * Returns `design` as it was imported. Without a record of that, the result has only the graph that `design` shares
 * with a source, so that each value that differs from `source` is a conflict.
 */
export function findBaseline(design: Design, source: Design): Design {
  const { source: fluxText, baseline, format } = design.imported ?? {};
  if (fluxText !== undefined) return convertToDesign(parseFluxTopology(parseFluxSource(design, fluxText))).design;
  if (baseline !== undefined && format === "probe")
    return rebaseMeasuredModel({ base: readDesign(baseline), design, source });
  if (baseline !== undefined) return readDesign(baseline);
  const components = design.components.flatMap(({ id, type, imported }) => {
    const origin = imported?.id ?? id;
    const sourceType = source.components.find((component) => component.id === origin)?.type;
    return sourceType || imported ? { id: origin, type: sourceType ?? type } : [];
  });
  const ids = new Set(components.map(({ id }) => id));
  const edges = design.edges.flatMap(({ from, stream, to }) =>
    ids.has(from) && ids.has(to) ? { from, stream, to } : [],
  );
  return { components, edges };
}
