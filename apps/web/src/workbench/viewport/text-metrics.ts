import { sumValues } from "@tuplescope/core";

/** Upper estimates of character widths in the interface font, in em. Layout precedes rendering, so it cannot measure. */
const CHARACTER_WIDTHS: [pattern: RegExp, width: number][] = [
  [/[ijlI.,:;'!|· ]/, 0.3],
  [/[frt()/]/, 0.4],
  [/[-_]/, 0.48],
  [/[mwMW@%]/, 0.95],
  [/[A-Z]/, 0.72],
  [/[\u2190-\u{10ffff}]/u, 1.2],
];
const DEFAULT_CHARACTER_WIDTH = 0.61;

const getCharacterWidth = (character: string) =>
  CHARACTER_WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? DEFAULT_CHARACTER_WIDTH;

/** Returns the width of `text` on one line, in em. */
export const estimateTextWidth = (text: string) => sumValues(Array.from(text, getCharacterWidth));

/** Splits a component's id where a line may break: after a separator, and between the words of camel case. */
export const splitIntoSegments = (id: string) => id.split(/(?<=[-_.:/ ])|(?<=[a-z])(?=[A-Z])/);

/** Returns the number of lines of `lineWidth` that words of `wordWidths` fill. A word longer than a line is broken. */
export function countLines(wordWidths: number[], lineWidth: number): number {
  let [lineCount, usedWidth] = [1, 0];
  for (const width of wordWidths) {
    if (usedWidth > 0 && usedWidth + width > lineWidth) [lineCount, usedWidth] = [lineCount + 1, 0];
    const breakCount = width > lineWidth ? Math.floor(width / lineWidth) : 0;
    lineCount += breakCount;
    usedWidth += width - breakCount * lineWidth;
  }
  return lineCount;
}
