import { getTextSignature, type Row } from "../records/row";
import { ReadOptionError } from "../text/data-file";
import { isValue } from "./cell-kinds";
import type { Layout } from "./layout";
import { csvMessages as messages } from "./messages";

function joinTexts(cells: readonly (string | null)[]): string {
  return cells.flatMap((cell) => cell?.trim() || []).join("\n");
}

/** Recognizes the title and the header where a further page, or a concatenated file, repeats them. */
export class PageHeadings {
  /** The first line that was recognized. */
  firstLine: number | undefined;
  private readonly headerCells: readonly string[];
  private readonly titles: ReadonlySet<string>;
  /** Flags the signatures that the last cell of a heading can have, so that most rows cost one lookup. */
  private readonly signatures = new Uint8Array(256);

  /** @param headerRow If undefined, no row is a heading. In a single column, a value can equal the name. */
  constructor(
    private readonly layout: Layout,
    headerRow: Row | undefined,
    private readonly columnCount: number,
  ) {
    this.headerCells = headerRow ? layout.header!.cells.map((cell) => cell.toLowerCase()) : [];
    this.titles = new Set(headerRow && layout.titleRows.map(({ cells }) => joinTexts(cells)));
    for (const [column, cell] of this.headerCells.entries()) {
      if (cell) this.signatures[getTextSignature(cell)] = this.signatures[headerRow!.getSignature(column)] = 1;
    }
    for (const { cells } of layout.titleRows) this.signatures[getTextSignature(cells[columnCount - 1] ?? "")] = 1;
  }

  /** @throws ReadOptionError if `row` is the header with its columns in another order. */
  includes(row: Row): boolean {
    const hasLastColumn = row.length >= this.columnCount;
    if (hasLastColumn && !this.signatures[row.getSignature(this.columnCount - 1)]) return false;
    return this.matchHeading(row);
  }

  private matchHeading(row: Row): boolean {
    const isHeading =
      (row.length >= this.columnCount && this.isHeader(row)) ||
      (this.titles.size > 0 && this.titles.has(joinTexts(row.getTexts())));
    if (isHeading) this.firstLine ??= row.firstLine;
    return isHeading;
  }

  private isHeader(row: Row): boolean {
    const { headerCells, columnCount } = this;
    if (headerCells.length === 0) return false;
    let isInOrder = true;
    for (let column = columnCount - 1; column >= 0; column--) {
      if (row.getSmallInteger(column) !== undefined && !isValue(headerCells[column]!)) return false;
      // A concatenated file can start with a byte order mark, which hides the quote after it from the parser.
      const text = row.getText(column)!.replace(/^\ufeff"(.*)"$/, "$1");
      const cell = text.trim().toLowerCase();
      if (!headerCells.includes(cell)) return false;
      isInOrder &&= cell === headerCells[column];
    }
    if (isInOrder || new Set(row.getTexts().slice(0, columnCount)).size < columnCount) return isInOrder;
    const { header, firstLine } = this.layout;
    throw new ReadOptionError(
      "firstLine",
      messages.reorderedHeader({ line: row.firstLine, headerLine: header!.line, firstLine }),
    );
  }
}
