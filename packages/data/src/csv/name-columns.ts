import type { Message } from "@tuplescope/core";
import { quoteText } from "../text/strings";
import { csvMessages as messages } from "./messages";

/** Gives each header cell a distinct name. An empty third cell is `column3`, and a second `city` is `city_2`. */
export function nameColumns(cells: readonly string[]): { names: string[]; notes: Message[] } {
  const usedNames = new Set(cells);
  const notes: Message[] = [];
  const names = cells.map((cell, index) => {
    if (cell && cells.indexOf(cell) === index) return cell;
    const baseName = cell || `column${index + 1}`;
    let name = baseName;
    for (let suffix = 2; usedNames.has(name); suffix++) name = `${baseName}_${suffix}`;
    usedNames.add(name);
    if (cell) {
      notes.push(
        messages.duplicateColumnRenamed({ columnNumber: index + 1, name: quoteText(cell), newName: quoteText(name) }),
      );
    }
    return name;
  });
  return { names, notes };
}
