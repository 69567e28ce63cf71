import { formatMessage, type Message } from "@tuplescope/core";
import type { Lesson } from "@tuplescope/lessons/lessons";
import type { Mark } from "@tuplescope/lessons/submissions";
import { stringify } from "csv-stringify/sync";
import { escapeControlCharacters, truncateToWidth } from "../output/terminal";

export interface GradeRow {
  path: string;
  name: string;
  /** Undefined if the file could not be graded. */
  marks?: Mark[];
  notes: Message[];
}

/** A note can quote a student's text, of any length. */
const MAX_NOTE_WIDTH = 400;
/** Text that a spreadsheet would convert to a number, a date or a boolean, such as a student id with a leading 0. */
const CONVERTIBLE_PATTERN = /^(?:[\d.(][\d\s.,:/%()eE+-]*|true|false)$/i;

/** Marks `text` as text with an apostrophe, as `escape_formulas` does for a formula. */
function formatTextCell(text: string): string {
  return escapeControlCharacters(CONVERTIBLE_PATTERN.test(text) ? `'${text}` : text);
}

function formatRow({ path, name, marks, notes }: GradeRow, { steps }: Lesson) {
  const countMarks = (expectedMark: Mark) => marks?.filter((mark) => mark === expectedMark).length;
  const questionCount = steps.filter(({ type }) => type === "question").length;
  return {
    name: formatTextCell(name),
    file: formatTextCell(path),
    status: marks ? "graded" : "rejected",
    guesses_right: countMarks("right"),
    questions: questionCount,
    challenges_solved: countMarks("solved"),
    challenges: steps.length - questionCount,
    ...Object.fromEntries(steps.map((_, stepIndex) => [`step_${stepIndex + 1}`, marks?.[stepIndex]])),
    notes: formatTextCell(notes.map((note) => truncateToWidth(formatMessage(note), MAX_NOTE_WIDTH)).join(" ")),
  };
}

export function formatGradeTable(rows: GradeRow[], lesson: Lesson): string {
  const text = stringify(
    rows.map((row) => formatRow(row, lesson)),
    // In some locales, a spreadsheet splits unquoted text at semicolons.
    { header: true, escape_formulas: true, quoted_match: ";" },
  );
  // Excel reads UTF-8 only after a byte order mark.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}
