import { type Assignment, computeAssignment, computeNodeSize, type Design } from "@tuplescope/topology";

const AXES = [
  { mainAxis: "x", mainSize: "width", crossAxis: "y", crossSize: "height", gap: 130 },
  { mainAxis: "y", mainSize: "height", crossAxis: "x", crossSize: "width", gap: 36 },
] as const;

/**
 * A node's size depends on its task count. For each node that has grown since `previousAssignment`, shifts all nodes to its
 * right or below it far enough to preserve the gap.
 */
export function resolveOverlaps(design: Design, previousAssignment: Assignment): Design {
  const nextAssignment = computeAssignment(design);
  const getSize = (id: string) => computeNodeSize(nextAssignment.components.get(id)!);
  let { components } = design;

  for (const [index, { id }] of design.components.entries()) {
    const previousComponent = previousAssignment.components.get(id);
    if (!previousComponent) continue;
    const [previousSize, currentSize] = [computeNodeSize(previousComponent), getSize(id)];
    for (const { mainAxis, mainSize, crossAxis, crossSize, gap } of AXES) {
      const origin = components[index]!.position;
      if (!origin || currentSize[mainSize] <= previousSize[mainSize]) continue;
      const followingComponents = new Set(
        components.filter(
          ({ position }) => position && position[mainAxis] >= origin[mainAxis] + previousSize[mainSize],
        ),
      );
      const requiredOffsets = [...followingComponents].flatMap(({ id: otherId, position }) => {
        const crossStart = position![crossAxis];
        const overlapsOnCrossAxis =
          crossStart < origin[crossAxis] + currentSize[crossSize] &&
          origin[crossAxis] < crossStart + getSize(otherId)[crossSize];
        return overlapsOnCrossAxis ? origin[mainAxis] + currentSize[mainSize] + gap - position![mainAxis] : [];
      });
      const offset = Math.min(currentSize[mainSize] - previousSize[mainSize], Math.max(0, ...requiredOffsets));
      if (offset === 0) continue;
      components = components.map((component) =>
        followingComponents.has(component)
          ? { ...component, position: { ...component.position!, [mainAxis]: component.position![mainAxis] + offset } }
          : component,
      );
    }
  }
  return components === design.components ? design : { ...design, components };
}
