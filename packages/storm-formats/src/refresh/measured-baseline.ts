import { applyPatch, type Component, type Design, type Edge, getTaskCount } from "@tuplescope/topology";
import { getSubscriptionKey } from "../parsed-topology/to-design";
import { isSameValue, type Versions } from "./merge-values";
import { findRenames } from "./origins";

/** Returns `base` with the source's value for each of `keys`, so that a merge takes the design's value for them. */
function copySourceValues<Element extends object>({ base, source }: Versions<Element>, keys: string[]): Element {
  return applyPatch(base, Object.fromEntries(keys.map((key) => [key, source[key as keyof Element]])) as object);
}

function listEditedKeys<Element extends object>({ base, design }: Versions<Element>): string[] {
  return Object.keys({ ...base, ...design }).filter(
    (key) => !isSameValue(base[key as keyof Element], design[key as keyof Element]),
  );
}

function rebaseComponent(versions: Versions<Component>): Component {
  // Tasks that follow the executors change without their key, and a source may state their number.
  const taskKeys = getTaskCount(versions.base) === getTaskCount(versions.design) ? [] : ["tasks"];
  // What the import guessed never replaces a measurement, even the absence of message ids.
  const modelKeys = ["type", "config", "outputFields", "rate", "messageIds", "replay"];
  return copySourceValues(versions, [...listEditedKeys(versions), ...taskKeys, ...modelKeys]);
}

function rebaseEdge(versions: Versions<Edge>): Edge {
  const { base, design } = versions;
  const isRegrouped = base.grouping !== design.grouping || !isSameValue(base.fields, design.fields);
  return isRegrouped ? copySourceValues(versions, ["grouping", "fields"]) : base;
}

/**
 * Returns the base against which a measured model is merged with its source. `base` is the topology as it was watched.
 * It differs from the source by arguments and cluster defaults rather than by edits, so none of that is a conflict:
 * each value that the model has measured or the user has changed is kept, and each other value is the source's.
 */
export function rebaseMeasuredModel(versions: Versions<Design>): Design {
  const { base, design, source } = versions;
  const origins = findRenames(design);
  const getOrigin = (id: string) => origins.get(id) ?? id;
  const components = base.components.map((component) => {
    const designComponent = design.components.find(({ id }) => getOrigin(id) === component.id);
    const sourceComponent = source.components.find(({ id }) => id === component.id);
    if (!designComponent || !sourceComponent) return component;
    return rebaseComponent({ base: component, design: designComponent, source: sourceComponent });
  });
  const edges = base.edges.map((edge) => {
    const isSameEdge = (other: Edge) => getSubscriptionKey(other) === getSubscriptionKey(edge);
    const designEdge = design.edges.find((other) =>
      isSameEdge({ ...other, from: getOrigin(other.from), to: getOrigin(other.to) }),
    );
    const sourceEdge = source.edges.find(isSameEdge);
    return designEdge && sourceEdge ? rebaseEdge({ base: edge, design: designEdge, source: sourceEdge }) : edge;
  });
  return { ...copySourceValues(versions, listEditedKeys(versions)), components, edges };
}
