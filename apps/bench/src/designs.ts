import { Random } from "@tuplescope/core";
import type { Component, Design } from "@tuplescope/topology";

/** Creates a grid of chains of `chainLength` components: a spout, then filters with a fields grouping on `key`. */
export function createChainsDesign(
  componentCount: number,
  taskCount: number,
  spoutOverrides: Partial<Component>,
  chainLength = 10,
): Design {
  const components = Array.from({ length: componentCount }, (_, index): Component => {
    const position = { x: (index % chainLength) * 480, y: Math.floor(index / chainLength) * 330 };
    return {
      id: `c${index}`,
      executors: Math.min(2, taskCount),
      tasks: taskCount,
      position,
      ...(index % chainLength === 0 ? { type: "keys", ...spoutOverrides } : { type: "filter" }),
    };
  });
  const edges = components.flatMap(({ id }, index) =>
    index % chainLength === 0 ? [] : { from: `c${index - 1}`, to: id, grouping: "fields" as const, fields: ["key"] },
  );
  return { name: "chains", components, edges };
}

/** Generates TopologyBuilder source in which each bolt subscribes to at most two earlier components. */
export function generateBuilderSource(componentCount: number): string {
  const random = new Random(1, "java");
  const bolts = Array.from({ length: componentCount - 1 }, (_, previousIndex) => {
    const grouping = `.fieldsGrouping("c${previousIndex >> 1}", new Fields("key"))`;
    const secondSourceIndex = random.nextInt(previousIndex + 1);
    return `builder.setBolt("c${previousIndex + 1}", new Step(), 2)${grouping}${secondSourceIndex === previousIndex >> 1 ? "" : `.shuffleGrouping("c${secondSourceIndex}")`};`;
  });
  return ["TopologyBuilder builder = new TopologyBuilder();", 'builder.setSpout("c0", new Source());', ...bolts].join(
    "\n",
  );
}
