import { computeAssignment, computeNodeSize, computeNodeSizes, type Design, type Position } from "@tuplescope/topology";
import { useUi } from "../view/store";
import { useCanvasSize } from "./canvas-size";
import type { LayoutFunctions } from "./layout-service";

/** The height that the layout reserves for a note, in pixels. */
const NOTE_HEIGHT = 96;
/** The share of the canvas's height that notes typically take. */
const NOTE_HEIGHT_RATIO = 0.17;
/** The share of the window's height that the canvas has once a run has opened the panel. */
const RUNNING_HEIGHT_RATIO = 0.48;

/** Returns positions by component id. Runs in a Web Worker, because a few hundred components take about a second. */
async function computePositions(design: Design): Promise<Map<string, Position>> {
  const sizes = computeNodeSizes(design);
  const graph = { components: design.components.map(({ id }) => ({ id })), edges: design.edges };
  const { WorkerClient } = await import("../workers/worker-client");
  const worker = new Worker(new URL("./layout.worker.ts", import.meta.url), { type: "module" });
  const client = new WorkerClient<LayoutFunctions>(worker);
  const { width, height } = useCanvasSize.getState();
  const runningHeight = useUi.getState().panelOpen ? Math.min(height, innerHeight * RUNNING_HEIGHT_RATIO) : height;
  const canvasSize = { width, height: runningHeight * (design.notes?.length ? 1 - NOTE_HEIGHT_RATIO : 1) };
  const positions = await client.call("computeLayout", graph, sizes, canvasSize).finally(() => client.close());
  return new Map(design.components.map(({ id }, index) => [id, positions[index]!]));
}

/** Lays out the components that have no `position` below those that have one, which are not moved. */
export async function fillMissingPositions(design: Design): Promise<Design> {
  const positionedComponents = design.components.filter(({ position }) => position);
  if (positionedComponents.length === design.components.length) return design;
  const { components } = computeAssignment(design);
  const offsetY = Math.max(
    0,
    ...positionedComponents.map(({ id, position }) => position!.y + computeNodeSize(components.get(id)!).height + 40),
  );
  const computedPositions = await computePositions({
    ...design,
    components: design.components.filter(({ position }) => !position),
  });
  return {
    ...design,
    components: design.components.map((component) => {
      const computedPosition = computedPositions.get(component.id);
      return component.position || !computedPosition
        ? component
        : { ...component, position: { x: computedPosition.x, y: computedPosition.y + offsetY } };
    }),
  };
}

/** Returns a transform that gives the components of `design` a new layout, and stacks the notes above them. */
export async function createLayoutTransform(design: Design): Promise<(design: Design) => Design> {
  const positions = await computePositions(design);
  return (currentDesign) => ({
    ...currentDesign,
    components: currentDesign.components.map((component) => ({
      ...component,
      position: positions.get(component.id) ?? component.position,
    })),
    ...(currentDesign.notes && {
      notes: currentDesign.notes.map((note, index, notes) => ({
        ...note,
        position: { x: 0, y: (index - notes.length) * NOTE_HEIGHT },
      })),
    }),
  });
}
