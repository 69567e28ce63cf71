import type { Assignment } from "@tuplescope/topology";
import type { XYPosition as Point, Rect } from "@xyflow/react";
import { buildRoute, type Route, type TaskBounds } from "./route";

const SAMPLE_SPACING = 7;
const MAX_PATH_SEGMENTS = 120;

/** Sampling a path is slow, so the result outlives a `CanvasGeometry` for as long as the path is unchanged. */
const sampledPaths = new WeakMap<SVGPathElement, { pathData: string | null; points: Point[] }>();

function samplePath(path: SVGPathElement): Point[] {
  const pathData = path.getAttribute("d");
  if (sampledPaths.get(path)?.pathData !== pathData) {
    const length = path.getTotalLength();
    const segmentCount = Math.max(1, Math.min(MAX_PATH_SEGMENTS, Math.round(length / SAMPLE_SPACING)));
    const points = Array.from({ length: segmentCount + 1 }, (_, index) => {
      const { x, y } = path.getPointAtLength((length * index) / segmentCount);
      return { x, y };
    });
    sampledPaths.set(path, { pathData, points });
  }
  return sampledPaths.get(path)!.points;
}

/**
 * Measures the rendered nodes and edges, in flow coordinates, on demand. It caches each result, so replace it when the
 * canvas changes. Methods return undefined for an element that is not rendered.
 */
export class CanvasGeometry {
  private readonly origin: DOMRect;
  private readonly zoom: number;
  private readonly nodes = new Map<string, HTMLElement>();
  private readonly paths = new Map<number, SVGPathElement>();
  private readonly rects = new Map<Element, Rect>();
  private readonly taskBounds = new Map<number, TaskBounds | undefined>();
  private readonly routes = new Map<string, Route | undefined>();

  /** @param openEdge The index of the edge whose routes stay apart. */
  constructor(
    flowElement: Element,
    readonly assignment: Assignment,
    private readonly openEdge: number | undefined,
  ) {
    const viewport = flowElement.querySelector<HTMLElement>(".react-flow__viewport")!;
    this.origin = viewport.getBoundingClientRect();
    this.zoom = new DOMMatrix(viewport.style.transform).a;
    for (const node of viewport.querySelectorAll<HTMLElement>("[data-component]"))
      this.nodes.set(node.dataset.component!, node);
    for (const path of viewport.querySelectorAll<SVGPathElement>("[data-edge-index]"))
      this.paths.set(Number(path.dataset.edgeIndex), path);
  }

  getEdgePath(edge: number): Point[] | undefined {
    const path = this.paths.get(edge);
    return path && samplePath(path);
  }

  isQuietEdge(edge: number): boolean {
    return !!this.paths.get(edge)?.closest("[data-quiet]");
  }

  getNodeBounds(componentId: string): Rect | undefined {
    const node = this.nodes.get(componentId);
    return node && this.measureElement(node);
  }

  getTaskBounds(task: number): TaskBounds | undefined {
    return this.taskBounds.getOrInsertComputed(task, () => this.measureTask(task));
  }

  getRoute({ edge, from, to }: { edge: number; from: number; to: number }): Route | undefined {
    return this.routes.getOrInsertComputed(`${edge} ${from} ${to}`, () => {
      const [path, sender, receiver] = [this.getEdgePath(edge), this.getTaskBounds(from), this.getTaskBounds(to)];
      return path && sender && receiver && buildRoute(path, sender, receiver, edge === this.openEdge);
    });
  }

  private measureTask(task: number): TaskBounds | undefined {
    const component = this.assignment.components
      .values()
      .find(({ firstTask, taskCount }) => task >= firstTask && task < firstTask + taskCount);
    const nodeElement = component && this.nodes.get(component.id);
    if (!nodeElement) return undefined;
    const { firstTask, taskCount } = component;
    const placement = { node: this.measureElement(nodeElement), indexFraction: (task - firstTask + 0.5) / taskCount };
    const cellElement = nodeElement.querySelector(`[data-task="${task}"]`);
    if (cellElement) return { ...placement, cell: this.measureElement(cellElement), hasCell: true };
    const strip = this.measureElement(nodeElement.querySelector("[data-task-strip]") ?? nodeElement);
    const width = strip.width / taskCount;
    return { ...placement, cell: { ...strip, x: strip.x + (task - firstTask) * width, width }, hasCell: false };
  }

  private measureElement(element: Element): Rect {
    const { origin, zoom } = this;
    return this.rects.getOrInsertComputed(element, () => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: (x - origin.x) / zoom, y: (y - origin.y) / zoom, width: width / zoom, height: height / zoom };
    });
  }
}
