import { type ComponentAssignment, computeAssignment } from "../assignment/assignment";
import type { Design } from "../design/schema";
import { resolveTopology } from "../resolution/resolve";

export interface Size {
  width: number;
  height: number;
}

/** The area for nodes in a 1280×720 window, in pixels. */
export const DEFAULT_CANVAS_SIZE: Size = { width: 890, height: 340 };

/** Cell sizes by task count, in pixels. `labelHeight` is the height of an executor's caption. */
const DENSITIES = [
  {
    name: "comfortable",
    maxTaskCount: 8,
    cell: { width: 112, height: 44 },
    maxCellsPerRow: 2,
    labelHeight: 17,
    padding: 4,
  },
  {
    name: "compact",
    maxTaskCount: 32,
    cell: { width: 76, height: 44 },
    maxCellsPerRow: 4,
    labelHeight: 17,
    padding: 3,
  },
  {
    name: "dense",
    maxTaskCount: Infinity,
    cell: { width: 36, height: 27 },
    maxCellsPerRow: 16,
    labelHeight: 0,
    padding: 2,
  },
] as const;

const CELL_GAP = 4;
const MIN_GRID_WIDTH = 176;
/** A node's padding, plus the height of its title, parallelism and fields rows. */
const NODE_CHROME_SIZE = { width: 22, height: 88 };

const LINE_HEIGHT = 18;
/** Extra lines in a stand-in's node: its class, its data file and the assumptions of its metrics. */
const STAND_IN_LINES = 3;

const MAX_PARTITION_ROWS = 4;
const PARTITION_ROW_HEIGHT = 17;
const PARTITION_BAR_HEIGHT = 12;

export type Density = (typeof DENSITIES)[number]["name"];

/** Returns how a task's cell shows `partitionCount` partitions. A spout's cell has one spare line. */
function choosePartitionLayout(density: Density, partitionCount: number) {
  if (density === "dense")
    return { layout: "bars", extraHeight: partitionCount > 0 ? PARTITION_BAR_HEIGHT : 0 } as const;
  if (partitionCount > MAX_PARTITION_ROWS) return { layout: "summary", extraHeight: PARTITION_ROW_HEIGHT } as const;
  return { layout: "rows", extraHeight: Math.max(0, partitionCount - 1) * PARTITION_ROW_HEIGHT } as const;
}

/** Returns the layout of a component's task grid. `width` and `height` are in pixels. */
export function computeGridGeometry({ taskCount, executors, partitionCount = 0 }: ComponentAssignment) {
  const { name, cell, maxCellsPerRow, labelHeight, padding } = DENSITIES.find(
    ({ maxTaskCount }) => taskCount <= maxTaskCount,
  )!;
  const partitions = choosePartitionLayout(name, Math.ceil(partitionCount / taskCount));
  const cellHeight = cell.height + partitions.extraHeight;
  const rowLength = name === "dense" ? Math.max(maxCellsPerRow / 2, Math.ceil(Math.sqrt(taskCount))) : maxCellsPerRow;
  const maxTasksPerExecutor = Math.ceil(taskCount / executors.length);
  const cellsPerRow = Math.min(maxTasksPerExecutor, rowLength);
  const isSingleColumn = name === "comfortable" && executors.length <= 3;
  const executorsPerRow = isSingleColumn ? 1 : Math.min(executors.length, Math.floor(rowLength / cellsPerRow));
  const computeExtent = (count: number, size: number) => count * size + (count - 1) * CELL_GAP;
  const frameSize = 2 * padding + 2;
  return {
    density: name,
    cellHeight,
    partitionLayout: partitions.layout,
    cellsPerRow,
    executorsPerRow,
    width: Math.max(MIN_GRID_WIDTH, computeExtent(executorsPerRow, computeExtent(cellsPerRow, cell.width) + frameSize)),
    height: computeExtent(
      Math.ceil(executors.length / executorsPerRow),
      computeExtent(Math.ceil(maxTasksPerExecutor / cellsPerRow), cellHeight) + labelHeight + frameSize,
    ),
  };
}

/** Computes a node's size in pixels without rendering it, so that layout can precede rendering. */
export function computeNodeSize(componentAssignment: ComponentAssignment): Size {
  const { width, height } = computeGridGeometry(componentAssignment);
  const topicLineHeight = componentAssignment.partitionCount ? LINE_HEIGHT : 0;
  return { width: width + NODE_CHROME_SIZE.width, height: height + NODE_CHROME_SIZE.height + topicLineHeight };
}

/** Returns the node size of each of `design.components`, including lines for extra streams and stand-in details. */
export function computeNodeSizes(
  design: Design,
  assignment = computeAssignment(design),
  topology = resolveTopology(design),
): Size[] {
  return design.components.map(({ id }) => {
    const { width, height } = computeNodeSize(assignment.components.get(id)!);
    const { streams, definition } = topology.components.get(id)!;
    const extraLineCount = Math.max(0, (streams?.length ?? 0) - 1) + (definition?.isStandIn ? STAND_IN_LINES : 0);
    return { width, height: height + extraLineCount * LINE_HEIGHT };
  });
}
