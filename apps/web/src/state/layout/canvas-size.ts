import { DEFAULT_CANVAS_SIZE, type Size } from "@tuplescope/topology";
import { create } from "zustand";

/** The area for nodes in screen pixels. It is an estimate until the canvas has rendered. */
export const useCanvasSize = create<Size>(() => ({
  ...DEFAULT_CANVAS_SIZE,
  width: Math.min(innerWidth, DEFAULT_CANVAS_SIZE.width),
}));
