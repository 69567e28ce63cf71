import type { XYPosition as Point, Rect, Viewport } from "@xyflow/react";
import type { Theme } from "./theme";

/** SVG path data in a box of 10 × 10, centered on the origin. */
const ICON_PATHS = {
  failed: "M-3.2-3.2l6.4 6.4M3.2-3.2l-6.4 6.4",
  timedOut: "M4.4 0a4.4 4.4 0 1 1-8.8 0a4.4 4.4 0 1 1 8.8 0M0-2.2v2.4l1.8 1",
  replayed: "M3.9 1a4 4 0 1 1-1.1-3.8L4.2-1.4M4.2-4.2v2.8h-2.8",
  lost: "M-4 0h8",
};

/** In screen pixels. */
export const LABEL_FONT_SIZE = 12;

export interface Pill {
  text: string;
  icon?: keyof typeof ICON_PATHS | undefined;
  fill: string;
  color: string;
  outline: string;
  outlineWidth?: number;
}

/** Draws in screen pixels, so that text keeps its size at any zoom. */
export class Painter {
  readonly pillHeight: number;
  private readonly iconWidth: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly viewport: Viewport,
    readonly theme: Theme,
    readonly fontSize: number,
  ) {
    this.pillHeight = fontSize + 6;
    this.iconWidth = fontSize + 1;
    context.font = `600 ${fontSize}px ${theme.fontFamily}`;
    context.textBaseline = "alphabetic";
    context.lineJoin = "round";
  }

  projectPoint({ x, y }: Point): Point {
    const { viewport } = this;
    return { x: x * viewport.zoom + viewport.x, y: y * viewport.zoom + viewport.y };
  }

  projectRect(rect: Rect): Rect {
    const { zoom } = this.viewport;
    return { ...this.projectPoint(rect), width: rect.width * zoom, height: rect.height * zoom };
  }

  measurePill({ text, icon }: Pick<Pill, "text" | "icon">): number {
    const contentWidth = this.context.measureText(text).width + (icon ? this.iconWidth : 0);
    return Math.max(this.pillHeight, contentWidth + this.fontSize);
  }

  /** Strokes a polyline whose `points` are in flow coordinates. */
  strokePolyline(points: readonly Point[], color: string, width: number): void {
    const { context } = this;
    context.beginPath();
    for (const point of points) {
      const { x, y } = this.projectPoint(point);
      context.lineTo(x, y);
    }
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke();
  }

  drawCapsule({ x, y }: Point, width: number, height: number, style: Omit<Pill, "text" | "color">): void {
    const { context } = this;
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
    context.fillStyle = style.fill;
    context.fill();
    context.strokeStyle = style.outline;
    context.lineWidth = style.outlineWidth ?? 1;
    context.stroke();
  }

  drawPill(center: Point, pill: Pill, width = this.measurePill(pill)): void {
    const { context, fontSize, iconWidth } = this;
    this.drawCapsule(center, width, this.pillHeight, pill);
    context.fillStyle = context.strokeStyle = pill.color;
    context.textAlign = "center";
    context.fillText(pill.text, center.x + (pill.icon ? iconWidth / 2 : 0), center.y + fontSize * 0.35);
    if (!pill.icon) return;
    context.save();
    context.translate(center.x - width / 2 + fontSize * 0.85, center.y);
    context.scale(fontSize / 12, fontSize / 12);
    context.lineWidth = 1.7;
    context.lineCap = "round";
    context.stroke(new Path2D(ICON_PATHS[pill.icon]));
    context.restore();
  }
}

/** The boxes that labels occupy in one frame. All are as high as a pill. */
export class LabelBoxes {
  private readonly boxes: { center: Point; width: number }[] = [];

  constructor(private readonly height: number) {}

  /** Adds the box and returns true, unless it is within `margin` of another. */
  tryAddBox(center: Point, width: number, margin = 0): boolean {
    const overlaps = this.boxes.some(
      (box) =>
        Math.abs(box.center.y - center.y) < this.height + margin / 4 &&
        Math.abs(box.center.x - center.x) < (box.width + width) / 2 + margin,
    );
    if (!overlaps) this.boxes.push({ center, width });
    return !overlaps;
  }
}
