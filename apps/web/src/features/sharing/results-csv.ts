import { readStateChunks, type TaskReport } from "@tuplescope/metrics";
import { getSettings } from "@tuplescope/topology";
import { stringify } from "csv-stringify/browser/esm/sync";
import { getCurrentDesign } from "../../state/design/store";
import { queryRun } from "../../state/run/controls";
import { downloadFile } from "../../ui/platform/transfer";

const METRIC_NAMES = ["executed", "emitted", "transferred", "acked", "failed", "capacity"] as const;

const NEGATIVE_NUMBER_PATTERN = /^-\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i;

/** Keys and longs are strings. A negative number is no formula, so it is exempt from the escaping of a leading "-". */
function castString(value: string) {
  return NEGATIVE_NUMBER_PATTERN.test(value) ? { value, escape_formulas: false } : value;
}

function downloadCsv(suffix: string, rows: unknown[][]): void {
  const text = stringify(rows, { bom: true, escape_formulas: true, cast: { boolean: String, string: castString } });
  downloadFile(`${getSettings(getCurrentDesign()).name}-${suffix}.csv`, text, "text/csv");
}

export async function saveTaskCounts(): Promise<void> {
  const { tasks } = await queryRun({ type: "report", stateLimit: 0 });
  const createRow = (task: TaskReport) => [
    task.component,
    task.id,
    ...task.executor,
    task.worker,
    ...METRIC_NAMES.map((name) => task[name]),
  ];
  downloadCsv("tasks", [
    ["component", "task", "executor first task", "executor last task", "worker", ...METRIC_NAMES],
    ...tasks.map(createRow),
  ]);
}

export async function saveTaskResults(): Promise<void> {
  const { tasks } = await queryRun({ type: "report", stateLimit: 0 });
  const componentIds = new Map(tasks.map(({ id, component }) => [id, component]));
  const rows: unknown[][] = [];
  for await (const { taskId, membersJson } of readStateChunks(queryRun))
    for (const entry of Object.entries(JSON.parse(`{${membersJson}}`)))
      rows.push([componentIds.get(taskId), taskId, ...entry]);
  downloadCsv("results", [["component", "task", "key", "value"], ...rows]);
}
