import { type Assignment, getSettings } from "@tuplescope/topology";
import type { useReactFlowStoreApi } from "@xyflow/react";
import { getCurrentDesign } from "../../../state/design/store";
import { useRun } from "../../../state/run/store";
import { drawTaskPaths, type WeightedPath } from "./drawing/edges";
import { Painter } from "./drawing/painter";
import { readTheme, type Theme } from "./drawing/theme";
import { CanvasGeometry } from "./geometry/canvas-geometry";
import { TravelScene } from "./travel-scene";

const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");

export interface TravelOptions {
  assignment: Assignment;
  openEdge: number | undefined;
  taskPaths: WeightedPath[];
  fontSize: number;
}

const createScene = () => new TravelScene(getSettings(getCurrentDesign()).queueSize, reducedMotionQuery.matches);

/** Draws the current run on two canvases, outside React's rendering. It requests frames only while something moves. */
export class TravelAnimator {
  scene = createScene();
  private options: TravelOptions | undefined;
  private theme: Theme | undefined;
  private geometry: CanvasGeometry | undefined;
  private frameRequestId: number | undefined;
  private readonly cleanups: (() => void)[];

  /** `underlay` is behind the nodes and labels, and `overlay` in front of them. */
  constructor(
    private readonly flowStore: ReturnType<typeof useReactFlowStoreApi>,
    private readonly underlay: HTMLCanvasElement,
    private readonly overlay: HTMLCanvasElement,
  ) {
    // Edges are routed after the store has changed.
    const pathObserver = new MutationObserver(this.invalidateGeometry);
    pathObserver.observe(overlay.parentElement!, { subtree: true, attributeFilter: ["d", "data-quiet"] });
    reducedMotionQuery.addEventListener("change", this.resetScene);
    this.cleanups = [
      flowStore.viewportStore.subscribe(this.invalidateGeometry),
      flowStore.nodesStore.subscribe(this.invalidateGeometry),
      useRun.subscribe(({ frame }, previous) => frame !== previous.frame && this.addCurrentSnapshot()),
      () => pathObserver.disconnect(),
      () => reducedMotionQuery.removeEventListener("change", this.resetScene),
      () => this.frameRequestId !== undefined && cancelAnimationFrame(this.frameRequestId),
    ];
    this.addCurrentSnapshot();
  }

  setOptions(options: TravelOptions): void {
    this.options = options;
    this.invalidateGeometry();
  }

  invalidateTheme(): void {
    this.theme = undefined;
    this.invalidateGeometry();
  }

  dispose(): void {
    for (const cleanup of this.cleanups) cleanup();
  }

  private addCurrentSnapshot(): void {
    const { frame } = useRun.getState();
    if (frame) this.scene.addSnapshot(frame.snapshot, performance.now());
    else this.scene = createScene();
    this.invalidateGeometry();
  }

  private readonly resetScene = () => {
    this.scene = createScene();
    this.addCurrentSnapshot();
  };

  private readonly invalidateGeometry = () => {
    this.geometry = undefined;
    this.frameRequestId ??= requestAnimationFrame(this.drawFrame);
  };

  private readonly drawFrame = (timeMs: number) => {
    const { options, overlay } = this;
    this.frameRequestId = undefined;
    if (!options) return;
    if (!this.geometry) {
      this.geometry = new CanvasGeometry(overlay.parentElement!, options.assignment, options.openEdge);
      drawTaskPaths(this.clearCanvas(this.underlay, options), this.geometry, options.taskPaths);
    }
    if (this.scene.drawFrame(this.clearCanvas(overlay, options), this.geometry, timeMs))
      this.frameRequestId = requestAnimationFrame(this.drawFrame);
  };

  /** Sizes `canvas` to the flow, clears it, and returns a painter for it. */
  private clearCanvas(canvas: HTMLCanvasElement, { fontSize }: TravelOptions): Painter {
    const { width, height, transform } = this.flowStore.viewportStore.getState();
    const [x, y, zoom] = transform;
    const [pixelWidth, pixelHeight] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== pixelWidth || canvas.height !== pixelHeight)
      Object.assign(canvas, { width: pixelWidth, height: pixelHeight });
    const context = canvas.getContext("2d")!;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, width, height);
    this.theme ??= readTheme(canvas.parentElement!);
    return new Painter(context, { x, y, zoom }, this.theme, fontSize);
  }
}
