import { formatMessage, type Message } from "@tuplescope/core";
import measureText from "fast-string-truncated-width";
import { outputMessages } from "./messages";

/** Escapes control characters as `\xNN`, so that user input cannot inject terminal escape sequences. */
export function escapeControlCharacters(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

export function printError(message: Message): void {
  console.error(`tuplescope: ${escapeControlCharacters(formatMessage(message))}`);
}

export function printWarning(cause: Message): void {
  printError(outputMessages.warning({ cause }));
}

export function printNote(cause: Message): void {
  printError(outputMessages.note({ cause }));
}

/** Writes `chunks` to stdout, each after the previous one has been written. Stops at a write error. */
export async function printChunks(chunks: AsyncIterable<string>): Promise<void> {
  for await (const chunk of chunks) {
    const error = await new Promise((resolve) => process.stdout.write(chunk, resolve));
    // `failOnWriteErrors` reports it.
    if (error) return;
  }
}

/** Shortens `text` with an ellipsis if it is wider than `maxWidth` terminal columns. */
export function truncateToWidth(text: string, maxWidth: number): string {
  const { index, ellipsed } = measureText(text, { limit: maxWidth, ellipsis: "…" });
  return text.slice(0, index) + (ellipsed ? "…" : "");
}

/** Pads the cells of `rows` to their column's display width, in which a CJK character is 2. Returns one line per row. */
export function alignColumns(rows: string[][], isRightAligned: (column: number) => boolean): string[] {
  const cellWidths = rows.map((row) => row.map((cell) => measureText(cell).width));
  const columnWidths =
    rows[0]?.map((_, column) => cellWidths.reduce((max, widths) => Math.max(max, widths[column]!), 0)) ?? [];
  return rows.map((row, rowIndex) => {
    const cells = row.map((cell, column) => {
      const padding = " ".repeat(columnWidths[column]! - cellWidths[rowIndex]![column]!);
      return isRightAligned(column) ? padding + cell : cell + padding;
    });
    return cells.join("  ").trimEnd();
  });
}

/** Creates a throttled progress line on stderr: redrawn every 200 ms on a TTY, and otherwise appended every 5 s. */
export function createProgressLine() {
  const { stderr } = process;
  let nextUpdateMs = performance.now() + (stderr.isTTY ? 500 : 2000);
  return {
    show(message: Message) {
      if (performance.now() < nextUpdateMs) return;
      nextUpdateMs = performance.now() + (stderr.isTTY ? 200 : 5000);
      const text = formatMessage(message);
      stderr.write(
        stderr.isTTY
          ? `\r\x1b[K${truncateToWidth(escapeControlCharacters(text), stderr.columns - 1)}`
          : `${escapeControlCharacters(text)}\n`,
      );
    },
    clear() {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}
