import type { Assignment, Design } from "@tuplescope/topology";
import { create } from "zustand";
import { useDesign } from "../../state/design/store";
import { useUi } from "../../state/view/store";

/** No text on the canvas is smaller than this, in screen pixels. */
export const MIN_SCREEN_FONT_SIZE = 11;
const PRESENTER_SCREEN_FONT_SIZE = 16;
/** Presenter view enlarges text only up to this size in canvas pixels, above which names would stop fitting. */
const MAX_PRESENTER_FONT_SIZE = 32;
/** The font size changes in steps of this ratio, so that most frames of a zoom gesture need no new layout. */
const FONT_SIZE_STEP = 1.05;

/** The largest font size, in canvas pixels, at which a node shows each level of detail. Above the last, it has no text. */
export const MAX_FONT_SIZES = { full: 14.1, cells: 26, overview: 110 };

/** Above either threshold, rendering every cell of every node drops frames during panning. */
const LARGE_DESIGN_THRESHOLDS = { components: 24, tasks: 600 };

export type DetailLevel = keyof typeof MAX_FONT_SIZES | "outline";

interface DetailState {
  /** The size in canvas pixels of the smallest text that is legible at the current zoom. */
  zoomFontSize: number;
  /** Set while a picture is rendered, to the font size that is legible in the picture. */
  pictureFontSize: number | undefined;
}

export const useDetail = create<DetailState>(() => ({
  zoomFontSize: MIN_SCREEN_FONT_SIZE,
  pictureFontSize: undefined,
}));

export const getMinFontSize = (state = useDetail.getState()) => state.pictureFontSize ?? state.zoomFontSize;
export const useMinFontSize = () => useDetail(getMinFontSize);
export const useIsPicture = () => useDetail((state) => state.pictureFontSize !== undefined);

/** Returns the smallest font size, in canvas pixels, that is legible at `zoom`. */
export function computeMinFontSize(zoom: number): number {
  const presenterSize = useUi.getState().largeText ? PRESENTER_SCREEN_FONT_SIZE / zoom : 0;
  const size = Math.max(MIN_SCREEN_FONT_SIZE / zoom, Math.min(presenterSize, MAX_PRESENTER_FONT_SIZE));
  const clampedSize = Math.min(Math.max(size, MIN_SCREEN_FONT_SIZE), MAX_FONT_SIZES.overview + 1);
  const stepCount = Math.ceil(Math.log(clampedSize / MIN_SCREEN_FONT_SIZE) / Math.log(FONT_SIZE_STEP));
  return Math.ceil(100 * MIN_SCREEN_FONT_SIZE * FONT_SIZE_STEP ** stepCount) / 100;
}

export function isLargeDesign({ design, assignment }: { design: Design; assignment: Assignment }): boolean {
  return (
    design.components.length > LARGE_DESIGN_THRESHOLDS.components ||
    assignment.taskCount > LARGE_DESIGN_THRESHOLDS.tasks
  );
}

/** Whether to render only the nodes in the viewport. A picture needs all nodes. */
export function useIsLargeDesign(): boolean {
  const isLarge = useDesign(isLargeDesign);
  return !useIsPicture() && isLarge;
}
