import { type Plan, tabulatePlan } from "@tuplescope/analysis/plan";
import { formatMessage, type Message } from "@tuplescope/core";
import { alignColumns, escapeControlCharacters } from "../output/terminal";
import { planCommandMessages } from "./messages";

const formatLine = (message: Message) => escapeControlCharacters(formatMessage(message));

/** Returns the output of `plan`. */
export function formatPlan(plan: Plan): string {
  const { ceiling, rebalanceCommand } = plan;
  const { title, settings, header, rows } = tabulatePlan(plan);
  const tableRows = [header.map(formatLine), ...rows.map((row) => row.map(escapeControlCharacters))];
  const sections = [
    ceiling && [formatLine(ceiling.message)],
    ceiling && [
      formatLine(planCommandMessages.remedies()),
      ...ceiling.remedies.map(({ message }) => `- ${formatLine(message)}`),
    ],
    [formatLine(title)],
    alignColumns(tableRows, (column) => column > 0),
    alignColumns(
      settings.map(({ label, value }) => [formatLine(label), value]),
      () => false,
    ),
    [formatLine(plan.verification), formatLine(plan.deployment)],
    rebalanceCommand === undefined ? undefined : [`  ${escapeControlCharacters(rebalanceCommand)}`],
    plan.notes.map(formatLine),
  ];
  return sections.flatMap((lines) => lines?.join("\n") ?? []).join("\n\n");
}
