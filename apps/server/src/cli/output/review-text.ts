import { createReview, explainResults, type ReviewInput, type ReviewTable } from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import { alignColumns, escapeControlCharacters } from "./terminal";

const formatTable = (table: ReviewTable) => alignColumns(table, () => false).join("\n");

/** Formats the comparison of a design with its baseline for a terminal. */
export function formatReviewText(input: ReviewInput, includesKeys: boolean): string {
  const review = createReview(input, { includesKeys, quoteText: escapeControlCharacters });
  const { conclusion, findings, boltTable, keyTables, assumptions } = review;
  const explanation = includesKeys && explainResults(review);
  const sections = [
    [conclusion, ...findings, ...(explanation ? [escapeControlCharacters(formatMessage(explanation))] : [])].join("\n"),
    boltTable && formatTable(boltTable),
    ...keyTables.map(({ heading, table }) => `${heading}\n${formatTable(table)}`),
    assumptions.join("\n"),
  ];
  return sections.filter(Boolean).join("\n\n");
}
