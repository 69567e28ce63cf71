import { formatCount, formatMessage } from "@tuplescope/core";
import type { Verification, VerifiedComponent } from "@tuplescope/storm-runtime/verify";
import { outputMessages } from "./messages";
import { alignColumns, escapeControlCharacters } from "./terminal";

const SUMMARY_MESSAGES = {
  agree: () => outputMessages.enginesAgree(),
  disagree: outputMessages.enginesDisagree,
  notCompared: outputMessages.enginesNotCompared,
};

function formatComponentSection({ id, reason, tasks, findings, uncompared, status }: VerifiedComponent): string[] {
  const rows = tasks.map(({ id: taskId, builtin, storm, differences }) => [
    `#${taskId}`,
    formatCount(builtin),
    formatCount(storm),
    differences.length > 0
      ? `DIFFERS: ${differences.map(formatMessage).join(" ")}`
      : reason || status === "notCompared"
        ? ""
        : "equal",
  ]);
  return [
    `${id} · ${formatMessage(reason ? outputMessages.tasksMayDiffer({ reason }) : outputMessages.tasksMustBeEqual())}`,
    ...alignColumns([["task", "built-in", "Storm", ""], ...rows], (column) => column < 3).map((line) => `  ${line}`),
    ...findings.map(({ claim, violation }) =>
      violation ? `  BROKEN: ${formatMessage(claim)} ${formatMessage(violation)}` : `  holds: ${formatMessage(claim)}`,
    ),
    ...uncompared.map((message) => `  not compared: ${formatMessage(message)}`),
  ];
}

/** Formats the output of `verify`: a table of tasks and the checked rules for each component, then a summary. */
export function formatVerification({ status, components, notes }: Verification): string {
  const ids = components.flatMap((component) => (component.status === status ? component.id : []));
  const summary = SUMMARY_MESSAGES[status]({ ids });
  const lines = [...components.flatMap(formatComponentSection), "", ...[...notes, summary].map(formatMessage)];
  return lines.map(escapeControlCharacters).join("\n");
}
