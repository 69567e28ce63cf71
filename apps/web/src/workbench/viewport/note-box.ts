import { sumValues } from "@tuplescope/core";
import type { Position } from "@tuplescope/topology";
import type { Rect } from "@xyflow/react";
import { findMaxWidth, findVerticalSpace } from "./free-space";
import { MAX_FONT_SIZES } from "./level-of-detail";
import { countLines, estimateTextWidth } from "./text-metrics";

/** A note as displayed at one font size. */
export interface NoteBox extends Rect {
  /** How far the box is above the note's position, in pixels. */
  offsetY: number;
  /** The number of lines that fit. With 0, the note has no text. */
  lineCount: number;
}

/** The dimensions of `.note` in node.css, in em. */
const EM = { paddingX: 1.8, paddingY: 1.15, lineHeight: 1.4, gap: 0.9, minWidth: 8, narrowWidth: 28, maxWidth: 60 };
const BASE_FONT_SIZE = 14;
/** The area at a note's position that nothing else grows into, and the size of a note that has no text. */
export const MIN_NOTE_SIZE = { width: 120, height: 36 };
/** A note that was enlarged for legibility is cut to this many lines, so that it cannot dwarf the design. */
const MAX_ENLARGED_LINE_COUNT = 6;

/**
 * Returns a box for the note with `text` that overlaps no obstacle. The box extends upward if there is no room below,
 * and cuts the text if there is none above.
 *
 * @param maxX The right edge of the components, which only a narrow note extends past.
 */
export function computeNoteBox(
  { text, position }: { text: string; position: Position },
  minFontSize: number,
  obstacles: Rect[],
  maxX: number,
): NoteBox {
  const fontSize = Math.max(BASE_FONT_SIZE, minFontSize);
  const [anchor, gap] = [{ ...position, ...MIN_NOTE_SIZE }, EM.gap * fontSize];
  const emptyBox = { ...anchor, offsetY: 0, lineCount: 0 };
  if (minFontSize > MAX_FONT_SIZES.overview) return emptyBox;
  const paragraphs = text.split("\n").map((line) => line.split(/(?<= )/).map(estimateTextWidth));
  const textWidth = Math.max(EM.minWidth, ...paragraphs.map(sumValues)) + EM.paddingX + 0.1;
  const preferredWidth = Math.min(textWidth, EM.maxWidth, Math.max(EM.narrowWidth, (maxX - position.x) / fontSize));
  const width = Math.min(preferredWidth * fontSize, findMaxWidth(anchor, obstacles, gap));
  if (width < EM.minWidth * fontSize) return emptyBox;

  const { above, below } = findVerticalSpace({ ...anchor, width }, obstacles, gap);
  const lineCount = Math.min(
    sumValues(paragraphs.map((wordWidths) => countLines(wordWidths, width / fontSize - EM.paddingX))),
    Math.floor(((above + below) / fontSize - EM.paddingY) / EM.lineHeight),
    minFontSize > MAX_FONT_SIZES.cells ? MAX_ENLARGED_LINE_COUNT : Number.POSITIVE_INFINITY,
  );
  if (lineCount < 1) return emptyBox;
  const height = (lineCount * EM.lineHeight + EM.paddingY) * fontSize;
  const offsetY = Math.max(0, height - below);
  return { x: position.x, y: position.y - offsetY, width, height, offsetY, lineCount };
}
