/** Returns a function that maps an offset in `text` to a 1-based line number. */
export function createLineLookup(text: string): (offset: number) => number {
  const lineStarts = [0];
  for (
    let newlineOffset = text.indexOf("\n");
    newlineOffset >= 0;
    newlineOffset = text.indexOf("\n", newlineOffset + 1)
  )
    lineStarts.push(newlineOffset + 1);
  return (offset) => {
    let [low, high] = [0, lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if (lineStarts[middle]! <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}

/** Collapses whitespace in `text` and truncates it to 70 characters, for use in a message. */
export function formatExcerpt(text: string): string {
  const singleLine = text.slice(0, 400).replace(/\s+/g, " ").trim();
  return singleLine.length > 70 ? `${singleLine.slice(0, 69)}…` : singleLine;
}

export function indentLines(lines: string[], indentWidth = 2): string[] {
  return lines.map((line) => (line ? " ".repeat(indentWidth) + line : line));
}
