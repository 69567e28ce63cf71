import { describeAssumptions, describePartitionSweep, type PartitionSweepResult } from "@tuplescope/analysis";
import { coreMessages, formatMessage, InputError } from "@tuplescope/core";
import { describeTermination } from "@tuplescope/metrics";
import { describeProblem, findProblems, resolveRunnableTopology } from "@tuplescope/topology";
import { bindInputs } from "../input/data-inputs";
import { withFileContext } from "../input/files";
import { renderBar } from "../output/report-table";
import { alignColumns, escapeControlCharacters, printWarning } from "../output/terminal";
import { loadDesign } from "../sources/load-design";
import type { BaselineOptions } from "./compare-baseline";
import { INTERRUPTED_EXIT_CODE, listenForInterrupt } from "./interrupt";
import { commandMessages } from "./messages";
import { TrialRunner } from "./trial-runner";

const LISTED_PARTITION_COUNTS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128];
const MAX_LISTED_MULTIPLE = 8;

/** Lists the usual partition counts, the design's, and the first multiples of the executor count. */
function formatSweepTable(sweep: PartitionSweepResult, designCount: number): string {
  const { points, executorCount } = sweep;
  const listedPoints = points.filter(
    ({ partitionCount: count }) =>
      [...LISTED_PARTITION_COUNTS, designCount].includes(count) ||
      (count % executorCount === 0 && count <= MAX_LISTED_MULTIPLE * executorCount),
  );
  const maxSkew = Math.max(...listedPoints.map(({ skew }) => skew));
  const header = ["partitions", "skew", "if equal", "idle tasks", "", ""];
  const rows = listedPoints.map(({ partitionCount, skew, equalPartitionsSkew, idleTaskCount }) => [
    String(partitionCount),
    skew.toFixed(2),
    equalPartitionsSkew.toFixed(2),
    String(idleTaskCount),
    renderBar(skew / maxSkew),
    partitionCount === designCount ? "as designed" : "",
  ]);
  const sentences = [...describePartitionSweep(sweep), describeAssumptions([sweep.assumption]) ?? []].flat();
  return [
    "Busiest executor over mean, by partition count",
    ...(rows.length > 0 ? alignColumns([header, ...rows], (column) => header[column] !== "") : []),
    "",
    escapeControlCharacters(sentences.map(formatMessage).join(" ")),
  ].join("\n");
}

/** The keys are a public format: see docs/topics.md. */
function serializeSweep(sweep: PartitionSweepResult): string {
  return JSON.stringify({
    spout: sweep.spoutId,
    records: sweep.recordCount,
    partial: sweep.isPartial,
    hottest: sweep.hottestKey,
    assumption: sweep.assumption,
    points: sweep.points.map(({ partitionCount, skew, equalPartitionsSkew, idleTaskCount }) => ({
      partitions: partitionCount,
      skew,
      equalPartitionsSkew,
      idle: idleTaskCount,
    })),
  });
}

/** Runs `compare --sweep-partitions`, and returns the exit code. */
export async function runPartitionSweep(
  path: string,
  spoutId: string,
  options: BaselineOptions,
  entry: URL,
): Promise<number> {
  const { design, inputs } = await bindInputs(await loadDesign(path, options), options);
  const topology = await withFileContext(path, () => resolveRunnableTopology(design));
  const spout = topology.components.get(spoutId);
  const topic = spout?.definition?.kind === "spout" && spout.source.topic;
  if (!topic) throw new InputError(commandMessages.noTopic({ id: spoutId }));
  for (const problem of findProblems(topology)) printWarning(describeProblem(problem, design));

  const trialRunner = new TrialRunner(entry, inputs);
  const signal = listenForInterrupt().requested;
  const sweep = await trialRunner
    .runTrial(design, { tuples: options.maxTuples }, signal)
    .then((run) => run.query({ type: "partitionSweep", component: spoutId }))
    .finally(() => trialRunner.stopAll())
    .catch((error) => {
      if (!signal.aborted) throw error;
    });
  if (!sweep) return INTERRUPTED_EXIT_CODE;
  const { termination } = trialRunner.getLastSnapshot(design)!;
  if (termination?.reason === "failed")
    throw new InputError(coreMessages.atLocation({ location: path, cause: describeTermination(termination)! }));
  console.log(options.json ? serializeSweep(sweep) : formatSweepTable(sweep, topic.partitions));
  return 0;
}
