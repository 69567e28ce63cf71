import { GROUPINGS } from "@tuplescope/components";
import { InputError, type Message } from "@tuplescope/core";
import {
  applyPatch,
  type Component,
  type Design,
  type Edge,
  formatEdgeName,
  getEffectiveGrouping,
  hasCustomGrouping,
  readDesign,
  removeComponents,
} from "@tuplescope/topology";
import { getSubscriptionKey } from "../parsed-topology/to-design";
import { formatExcerpt } from "../text/lines";
import { chooseVersion, isSameValue, mapVersions, mergeValues, type Versions } from "./merge-values";
import { refreshMessages } from "./messages";
import { applyRenames, findRenames, invertRenames } from "./origins";

function describeConflict(path: string[], { design, source }: Versions) {
  const formatValue = (value: unknown) =>
    value === undefined
      ? refreshMessages.defaultValue()
      : formatExcerpt(typeof value === "string" ? value : JSON.stringify(value));
  return { key: path.join("."), designValue: formatValue(design), sourceValue: formatValue(source) };
}

/** Returns the values to merge: `component` without its metadata, and without a count that equals the default. */
function getComponentValues(component: Component): Component {
  return applyPatch(component, {
    imported: undefined,
    executors: component.executors === 1 ? undefined : component.executors,
  });
}

/** Returns the grouping of `edge` with its key. The two only make sense together, so they are merged as one value. */
function formatRouting(edge: Edge): string {
  if (hasCustomGrouping(edge)) return edge.grouping!;
  const grouping = getEffectiveGrouping(edge);
  return GROUPINGS[grouping].keyed ? `${grouping}(${edge.fields?.join(", ") ?? ""})` : grouping;
}

const getEdgeValues = ({ grouping, fields, routeAs, imported, stream, ...values }: Edge) => values;

class DesignMerger {
  readonly conflicts: Message[] = [];

  private mergeComponent({ base, design, source }: Versions<Component>): Component {
    const { id } = source;
    const report = (path: string[], versions: Versions) =>
      this.conflicts.push(refreshMessages.componentConflict({ id, ...describeConflict(path, versions) }));
    const values = mapVersions({ base, design, source }, getComponentValues);
    // The source has no partition count, so the import's guess never replaces the user's.
    if (base.topic && source.topic && design.topic?.partitions !== base.topic.partitions)
      values.source = { ...values.source, topic: { ...source.topic, partitions: base.topic.partitions } };
    // A config belongs to its type, so it is not merged with that of another type.
    if (design.type !== source.type) {
      const implementations = mapVersions(values, ({ type, config, outputFields }) => ({ type, config, outputFields }));
      const implementation =
        base.type === source.type
          ? implementations.design
          : chooseVersion(implementations, () =>
              report(
                ["type"],
                mapVersions(values, ({ type }) => type),
              ),
            );
      Object.assign(
        values,
        mapVersions(values, (component) => applyPatch(component, implementation)),
      );
    }
    // The user may have chosen to export a built-in instead of the source's class.
    const imported = design.imported || design.type === source.type ? source.imported : undefined;
    return applyPatch(mergeValues(values, report), { imported });
  }

  private mergeEdge(edges: Versions<Edge>): Edge {
    const { design, source } = edges;
    const report = (path: string[], versions: Versions) =>
      this.conflicts.push(
        refreshMessages.edgeConflict({ edge: formatEdgeName(source), ...describeConflict(path, versions) }),
      );
    const routings = mapVersions(edges, formatRouting);
    const routing = chooseVersion(routings, () => report(["grouping"], routings));
    const { grouping, fields, routeAs } = routing === routings.design ? design : source;
    const values: Edge = mergeValues(mapVersions(edges, getEdgeValues), report);
    const imported = routing === routings.source ? source.imported : design.imported;
    return applyPatch(values, { stream: source.stream, grouping, fields, routeAs, imported });
  }

  /** Returns the components in the source's order, then the user's own, and the ids that the result lacks. */
  private mergeComponents(designs: Versions<Design>) {
    const { base, design, source } = mapVersions(
      designs,
      ({ components }) => new Map(components.map((component) => [component.id, component])),
    );
    const describeInGraph = (graph: Design, component: Component) => [
      getComponentValues(component),
      graph.edges
        .flatMap((edge) =>
          [edge.from, edge.to].includes(component.id) ? getSubscriptionKey(edge) + formatRouting(edge) : [],
        )
        .sort(),
    ];
    const restoredIds = new Set<string>();
    const components = [...source].flatMap(([id, component]) => {
      const [baseComponent, designComponent] = [base.get(id), design.get(id)];
      if (designComponent)
        return this.mergeComponent({
          base: baseComponent ?? { id, type: component.type },
          design: designComponent,
          source: component,
        });
      if (!baseComponent) return component;
      if (isSameValue(describeInGraph(designs.base, baseComponent), describeInGraph(designs.source, component)))
        return [];
      this.conflicts.push(refreshMessages.componentRestored({ id }));
      restoredIds.add(id);
      return component;
    });
    for (const [id, component] of design) {
      if (source.has(id)) continue;
      if (base.has(id)) this.conflicts.push(refreshMessages.componentRemoved({ id }));
      else components.push(component);
    }
    return { components, restoredIds };
  }

  private mergeEdges(designs: Versions<Design>, ids: Set<string>, restoredIds: Set<string>): Edge[] {
    const { base, design, source } = mapVersions(
      designs,
      ({ edges }) =>
        new Map(
          edges.filter(({ from, to }) => ids.has(from) && ids.has(to)).map((edge) => [getSubscriptionKey(edge), edge]),
        ),
    );
    const edges = [...source].flatMap(([key, edge]) => {
      const [baseEdge, designEdge] = [base.get(key), design.get(key)];
      if (designEdge)
        return this.mergeEdge({ base: baseEdge ?? getEdgeValues(edge), design: designEdge, source: edge });
      if (!baseEdge || restoredIds.has(edge.from) || restoredIds.has(edge.to)) return edge;
      if (formatRouting(baseEdge) === formatRouting(edge)) return [];
      this.conflicts.push(refreshMessages.edgeRestored({ edge: formatEdgeName(edge) }));
      return edge;
    });
    for (const [key, edge] of design) {
      if (source.has(key)) continue;
      if (!base.has(key)) edges.push(edge);
      else if (
        !isSameValue(applyPatch(edge, { imported: undefined }), applyPatch(base.get(key)!, { imported: undefined }))
      )
        this.conflicts.push(refreshMessages.edgeRemoved({ edge: formatEdgeName(edge) }));
    }
    return edges;
  }

  /** Requires that all three designs use the source's ids. */
  mergeGraphs(designs: Versions<Design>): Design {
    const { components, restoredIds } = this.mergeComponents(designs);
    const ids = new Set(components.map(({ id }) => id));
    const edges = this.mergeEdges(designs, ids, restoredIds);
    const removedIds = designs.design.components.flatMap(({ id }) => (ids.has(id) ? [] : id));
    const settings = mergeValues(
      mapVersions(
        { ...designs, design: removeComponents(designs.design, removedIds) },
        ({ components, edges, imported, version, ...values }) => values,
      ),
      (path, versions) => this.conflicts.push(refreshMessages.settingConflict(describeConflict(path, versions))),
    );
    return applyPatch<Design>(
      { ...settings, components, edges },
      { version: designs.source.version, imported: designs.source.imported },
    );
  }
}

/**
 * Applies to `source` what the user has added to `design`, or changed in it, since `base`. Where both have changed a
 * value, the source's applies. `conflicts` names each of those values, and each component that has gone.
 * @throws InputError if `source` is another topology.
 */
export function mergeDesigns({ base, design, source }: Versions<Design>): { design: Design; conflicts: Message[] } {
  const merger = new DesignMerger();
  const sourceIds = new Set(source.components.map(({ id }) => id));
  const baseIds = new Set(base.components.map(({ id }) => id));
  const renames = [...findRenames(design)];
  const isSourceRename = ([id, origin]: [string, string]) =>
    !sourceIds.has(origin) && sourceIds.has(id) && !baseIds.has(id);
  const designRenames = new Map(renames.filter((rename) => !isSourceRename(rename) && baseIds.has(rename[1])));
  const originalDesign = applyRenames(design, designRenames);
  if (!originalDesign.components.some(({ id }) => sourceIds.has(id)))
    throw new InputError(refreshMessages.unrelatedSource());
  const mergedDesign = merger.mergeGraphs({
    base: applyRenames(base, invertRenames(new Map(renames.filter(isSourceRename)))),
    design: originalDesign,
    source,
  });
  const retainedOrigins = new Set(designRenames.values());
  for (const [id, origin] of designRenames) {
    if (retainedOrigins.has(id) || !mergedDesign.components.some((component) => component.id === id)) continue;
    merger.conflicts.push(refreshMessages.renameDropped({ id, origin }));
    designRenames.delete(id);
  }
  return { design: readDesign(applyRenames(mergedDesign, invertRenames(designRenames))), conflicts: merger.conflicts };
}
