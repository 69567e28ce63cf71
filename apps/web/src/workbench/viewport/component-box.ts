import { sumValues } from "@tuplescope/core";
import type { Rect } from "@xyflow/react";
import { findMaxWidth, findVerticalSpace } from "./free-space";
import { type DetailLevel, MAX_FONT_SIZES } from "./level-of-detail";
import { countLines, estimateTextWidth, splitIntoSegments } from "./text-metrics";

/** A component's node as displayed at one font size. */
export interface ComponentBox extends Rect {
  detail: DetailLevel;
  /** True if the overview has no room for the figure on a line of its own. */
  isCompact?: boolean;
  /** At full detail, the distance to the element below, if there is one. A problem's text is cut to fit. */
  maxHeight?: number;
  /** At full detail, the height without content that only rendering can measure. */
  baseHeight?: number;
}

/** The dimensions of the reduced levels of detail in node.css, in em. */
const EM = { padding: 0.95, lineHeight: 1.2, strip: 0.9, minCellGrid: 2.6, figureWidth: 5.2, minWidth: 4 };
/** The gaps that an enlarged node leaves to its neighbours, in em. The horizontal one holds an arrow. */
const GAP_EM = { x: 1.5, y: 0.35 };
/** A node grows downward rather than further to the right if that leaves this much space for an edge, in em. */
const EDGE_SPACE_EM = 3;
const BOLD_WIDTH_RATIO = 1.04;
const MAX_GROWTH_RATIO = 2.6;

/** Grows `rect` to the right and downward, into free space, until it holds the name. Returns undefined if it cannot. */
function fitOverview(rect: Rect, segmentWidths: number[], fontSize: number, obstacles: Rect[]) {
  const toBoxWidth = (textWidth: number) => (textWidth + EM.padding) * fontSize;
  const maxWidth = Math.min(findMaxWidth(rect, obstacles, GAP_EM.x * fontSize), MAX_GROWTH_RATIO * rect.width);
  // The narrowest width that breaks no word is preferred, because it leaves the most room for edge labels.
  const widths = [Math.max(EM.figureWidth, ...segmentWidths), Math.max(EM.figureWidth, sumValues(segmentWidths))].map(
    (textWidth) => Math.max(rect.width, Math.min(maxWidth, toBoxWidth(textWidth) + 1)),
  );
  const candidates = widths.flatMap((width): { box: ComponentBox; isPreferred: boolean }[] => {
    const textWidth = width / fontSize - EM.padding;
    if (textWidth < Math.min(EM.minWidth, Math.max(3, sumValues(segmentWidths)))) return [];
    const { below } = findVerticalSpace({ ...rect, width }, obstacles, GAP_EM.y * fontSize);
    const maxHeight = Math.max(rect.height, Math.min(below, MAX_GROWTH_RATIO * rect.height));
    const compactHeight = ((countLines(segmentWidths, textWidth) + 1) * EM.lineHeight + EM.padding * 0.7) * fontSize;
    const isCompact = textWidth < EM.figureWidth || compactHeight + EM.strip * fontSize > maxHeight;
    const height = Math.max(rect.height, compactHeight + (isCompact ? 0 : EM.strip * fontSize));
    const isPreferred = height === rect.height || below - height >= EDGE_SPACE_EM * fontSize;
    return height <= maxHeight ? [{ box: { ...rect, width, height, detail: "overview", isCompact }, isPreferred }] : [];
  });
  return (candidates.find(({ isPreferred }) => isPreferred) ?? candidates.at(-1))?.box;
}

/**
 * Returns the most detailed box in which the node of component `id` is legible at `fontSize`.
 *
 * @param rect The node's position and its computed size at full detail.
 * @param obstacles The other elements of the canvas, which the box does not grow into.
 * @param extraHeight The height of content at full detail that `rect` does not include.
 */
export function computeComponentBox(
  id: string,
  rect: Rect,
  fontSize: number,
  obstacles: Rect[],
  extraHeight: number,
): ComponentBox {
  if (fontSize <= MAX_FONT_SIZES.full) {
    const { below } = findVerticalSpace(rect, obstacles, GAP_EM.y * fontSize);
    const maxHeight = Math.max(rect.height, below);
    const height = Math.min(rect.height + extraHeight, maxHeight);
    return {
      ...rect,
      height,
      baseHeight: rect.height,
      detail: "full",
      ...(Number.isFinite(maxHeight) && { maxHeight }),
    };
  }
  if (fontSize > MAX_FONT_SIZES.overview) return { ...rect, detail: "outline" };
  const segmentWidths = splitIntoSegments(id).map((segment) => estimateTextWidth(segment) * BOLD_WIDTH_RATIO);
  const headerLineCount = countLines(segmentWidths, rect.width / fontSize - EM.padding) + 1;
  const hasRoomForCells = (headerLineCount * EM.lineHeight + EM.minCellGrid + EM.padding) * fontSize <= rect.height;
  if (fontSize <= MAX_FONT_SIZES.cells && hasRoomForCells) return { ...rect, detail: "cells" };
  return fitOverview(rect, segmentWidths, fontSize, obstacles) ?? { ...rect, detail: "outline" };
}
