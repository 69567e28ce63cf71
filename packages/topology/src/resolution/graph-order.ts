import type { ResolvedComponent, ResolvedEdge, Topology } from "./topology";

/** Yields `components` in topological order. A cycle is entered at the first component reached from upstream. */
export function* iterateTopologically(components: Iterable<ResolvedComponent>): Generator<ResolvedComponent> {
  const inDegrees = new Map(
    [...components].map((component) => [component, component.inputs.filter(({ from }) => from).length]),
  );
  const ready = new Set([...inDegrees].flatMap(([component, inDegree]) => (inDegree === 0 ? [component] : [])));
  const reached = new Set<ResolvedComponent>();
  while (inDegrees.size > 0) {
    const [next] = ready.size > 0 ? ready : reached.size > 0 ? reached : inDegrees.keys();
    for (const collection of [ready, reached, inDegrees]) collection.delete(next!);
    yield next!;
    for (const { to } of next!.outputs) {
      const inDegree = to && inDegrees.get(to);
      if (!to || inDegree === undefined) continue;
      inDegrees.set(to, inDegree - 1);
      (inDegree === 1 ? ready : reached).add(to);
    }
  }
}

/**
 * Returns the back edges of a depth-first search from the spouts. Each maps to the component ids of the cycle that it
 * closes, from its target to its source. The graph without these edges is acyclic.
 */
export function findCycles({ components }: Topology): Map<ResolvedEdge, string[]> {
  const cycles = new Map<ResolvedEdge, string[]>();
  const visited = new Set<ResolvedComponent>();
  const path: string[] = [];
  const visitComponent = (component: ResolvedComponent) => {
    if (visited.has(component)) return;
    visited.add(component);
    path.push(component.id);
    for (const edge of component.outputs) {
      if (!edge.to) continue;
      const pathIndex = path.indexOf(edge.to.id);
      if (pathIndex >= 0) cycles.set(edge, path.slice(pathIndex));
      else visitComponent(edge.to);
    }
    path.pop();
  };
  for (const component of iterateTopologically(components.values())) visitComponent(component);
  return cycles;
}

/** Returns true if the component graph contains a directed cycle. */
export function hasCycle(topology: Topology): boolean {
  return findCycles(topology).size > 0;
}
