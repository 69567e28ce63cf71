import { sumValues } from "@tuplescope/core";
import { computeMedian, formatGoalStatus, formatMeasurement, printTable } from "../measurement";
import { applyChange, type Change, PREDICTION_CASES, type PredictionCase } from "./cases";
import { applyChangeToDesign, predictHighestThroughput, readMeasuredDesign } from "./model";
import { runOnStorm, type StormRun } from "./run-on-storm";

const WATCHED_RUN = { isWatched: true, durationMs: 9000 };
const SATURATED_RUN = { isWatched: false, warmUpMs: 4000, durationMs: 8000 };
const GOALS = { medianError: 0.05, worstError: 0.15 };

/** `CASES` is a regular expression that selects cases by name. */
const CASE_PATTERN = new RegExp(process.env.CASES ?? "");

const formatError = (error: number) => `${(100 * error).toFixed(1)}%`;

function describeChange({ components, ...settings }: Change): string {
  const formatValues = (values: object) => Object.entries(values).map(([name, value]) => `${name} ${value}`);
  const componentChanges = Object.entries(components).map(
    ([id, values]) => `${id}: ${formatValues(values).join(", ")}`,
  );
  return [...formatValues(settings), ...componentChanges].join("; ");
}

function listRuns({ watched, change }: PredictionCase): StormRun[] {
  const changed = applyChange(watched, change);
  const components = changed.components.map((component) => ({ ...component, rate: undefined }));
  return [
    { ...watched, ...WATCHED_RUN },
    { ...changed, components, ...SATURATED_RUN },
  ];
}

/** For each case, watches one configuration on Storm, predicts the highest throughput of another, and runs that. */
export async function benchPrediction(directory: string): Promise<void> {
  const cases = PREDICTION_CASES.filter(({ name }) => CASE_PATTERN.test(name));
  if (cases.length === 0)
    throw new Error(`CASES matches none of: ${PREDICTION_CASES.map(({ name }) => name).join("; ")}.`);
  const results = await runOnStorm(cases.flatMap(listRuns), directory);
  const [rows, errors]: [string[][], number[]] = [[], []];
  for (const [index, { name, watched, change }] of cases.entries()) {
    const design = await readMeasuredDesign(results[2 * index]!.recordingPaths);
    const { tuplesPerSecond, bottleneck } = await predictHighestThroughput(applyChangeToDesign(design, change));
    const { taskRates } = results[2 * index + 1]!;
    const measuredRate = sumValues(watched.components.flatMap(({ id, from }) => (from ? [] : taskRates[id]!)));
    const error = tuplesPerSecond / measuredRate - 1;
    errors.push(Math.abs(error));
    const limit = `${bottleneck.resource} (${bottleneck.component})`;
    const rates = [tuplesPerSecond, measuredRate].map((rate) => formatMeasurement(rate, "/s"));
    rows.push([name, describeChange(change), limit, ...rates, formatError(error)]);
  }
  printTable(["Topology", "Change", "Predicted limit", "Predicted", "On Storm", "Error"], rows);
  const [medianError, worstError] = [computeMedian(errors), Math.max(...errors)];
  printTable(
    ["Error", "Result", "Goal"],
    [
      ["Median", formatError(medianError), formatGoalStatus("at most 5%", medianError <= GOALS.medianError)],
      ["Worst", formatError(worstError), formatGoalStatus("at most 15%", worstError <= GOALS.worstError)],
    ],
  );
}
