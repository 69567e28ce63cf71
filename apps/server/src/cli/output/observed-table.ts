import { compareWithObserved, OBSERVED_LABELS } from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import type { Report } from "@tuplescope/metrics";
import type { Topology } from "@tuplescope/topology";
import { alignColumns, escapeControlCharacters } from "./terminal";

/** Formats the run of a measured model beside what was observed on Storm, after a blank line. Empty for another design. */
export function formatObservedTable({ tasks, timeMs }: Report, { design, components }: Topology): string {
  const tasksById = Map.groupBy(tasks, ({ component }) => component);
  const getLoads = (id: string) =>
    (tasksById.get(id) ?? []).map((task) =>
      components.get(id)!.definition!.kind === "spout" ? task.emitted : task.executed,
    );
  const rows = compareWithObserved(design, getLoads, timeMs).map(({ id, observed, predicted }) => [
    escapeControlCharacters(id),
    `${formatMessage(observed)} `,
    formatMessage(predicted),
  ]);
  if (rows.length === 0) return "";
  return `\n\n${alignColumns([Object.values(OBSERVED_LABELS).map(formatMessage), ...rows], () => false).join("\n")}`;
}
