import { formatMessage } from "@tuplescope/core";
import { type Design, hasRecordedKeys } from "@tuplescope/topology";
import { formatMermaidGraph } from "./mermaid";
import { reviewMessages as messages } from "./messages";
import { createReview, explainResults, type ReviewInput } from "./review";
import type { ReviewTable } from "./review-tables";

/** Mermaid refuses 500 edges, and is unreadable long before. */
const MAX_DRAWN_EDGES = 150;

const formatCodePoint = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Returns a code span, in which no markup, mention or link applies. Line breaks and the like become escapes. */
function quoteText(text: string): string {
  // Renderers disagree on a backslash before a table cell's escaped bar.
  const content = text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]|\\(?=\|)/gu, formatCodePoint) || '""';
  const fence = "`".repeat(1 + Math.max(0, ...(content.match(/`+/g) ?? []).map(({ length }) => length)));
  const padding = /^[ `]|[ `]$/.test(content) && content.trim() ? " " : "";
  return `${fence}${padding}${content}${padding}${fence}`;
}

function formatTable([header = [], ...rows]: ReviewTable): string {
  const formatRow = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(formatRow).join("\n");
}

/** A report is for sharing, so it names the keys that a probe recorded only if the user opts in. */
export function includesKeysByDefault(...designs: (Design | undefined)[]): boolean {
  return !designs.some((design) => design && hasRecordedKeys(design));
}

/** Returns a report to paste into a pull request. It holds nothing of a component's config but its data file's name. */
export function formatMarkdownReport(
  input: ReviewInput,
  includesKeys = includesKeysByDefault(input.current.design, input.baseline?.design),
): string {
  const review = createReview(input, { includesKeys, quoteText });
  const { conclusion, findings, boltTable, keyTables, assumptions, bolts } = review;
  const explanation = includesKeys && explainResults(review);
  const edgeCount = input.current.design.edges.length;
  const changedIds = input.baseline ? bolts.map(({ id }) => id) : [];
  const blocks = [
    `**${conclusion}**`,
    findings.join(" "),
    explanation && quoteText(formatMessage(explanation)),
    boltTable && formatTable(boltTable),
    ...keyTables.flatMap(({ heading, table }) => [`#### ${heading}`, formatTable(table)]),
    `#### ${formatMessage(messages.assumptionsHeading())}`,
    assumptions.map((assumption) => `- ${assumption}`).join("\n"),
    `#### ${formatMessage(messages.graphHeading())}`,
    edgeCount > MAX_DRAWN_EDGES
      ? formatMessage(messages.graphTooLarge({ edgeCount }))
      : `\`\`\`mermaid\n${formatMermaidGraph(input.current, changedIds)}\n\`\`\``,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
