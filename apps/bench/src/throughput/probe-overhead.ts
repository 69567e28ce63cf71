import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createProbeConfig } from "@tuplescope/storm-runtime/probe";
import { computeMedian, formatGoalStatus, formatSpread, printTable } from "../measurement";
import { writeInput } from "./inputs";
import { type Job, WORD_COUNT_JOB } from "./jobs";
import { COLD_WARM_UP_MS, StormRunner } from "./storm-runner";

const PAIR_COUNT = Number(process.env.ROUNDS ?? 5);

const slowStages = WORD_COUNT_JOB.stages.map((stage) => ({ ...stage, costMs: 0.1 }));
const CASES: { job: Job; maxOverheadPercent: number }[] = [
  { job: WORD_COUNT_JOB, maxOverheadPercent: 10 },
  { job: { ...WORD_COUNT_JOB, name: "Acked word count", isAcked: true }, maxOverheadPercent: 10 },
  { job: { ...WORD_COUNT_JOB, name: "Word count with 0.1 ms bolts", stages: slowStages }, maxOverheadPercent: 1 },
];

/** Measures how much of Storm's throughput the probe costs, in pairs of runs whose order alternates. */
export async function benchProbeOverhead(directory: string): Promise<void> {
  const inputPath = writeInput(WORD_COUNT_JOB.input, join(directory, "probe-words.txt"));
  const recordingDirectory = join(directory, "probe-recordings");
  const configs = { plain: {}, probed: createProbeConfig({ directory: recordingDirectory }) };
  await using storm = await StormRunner.start(directory);
  const rows = [];
  for (const { job, maxOverheadPercent } of CASES) {
    const rates = { plain: [] as number[], probed: [] as number[] };
    await storm.measureJob(job, inputPath, configs.probed, COLD_WARM_UP_MS);
    for (let pair = 1; pair <= PAIR_COUNT; pair++) {
      console.error(`${job.name}, pair ${pair} of ${PAIR_COUNT}`);
      for (const name of pair % 2 === 1 ? (["plain", "probed"] as const) : (["probed", "plain"] as const))
        rates[name].push((await storm.measureJob(job, inputPath, configs[name])).tuplesPerSecond);
    }
    const overheadPercents = rates.probed.map((rate, pair) => 100 * (1 - rate / rates.plain[pair]!));
    const isMet = computeMedian(overheadPercents) <= maxOverheadPercent;
    rows.push([
      job.name,
      ...[rates.plain, rates.probed, overheadPercents].map((samples) => formatSpread(samples)),
      formatGoalStatus(`${maxOverheadPercent}%`, isMet),
    ]);
  }
  const recordingCount = readdirSync(recordingDirectory).filter((name) => name.endsWith(".json.gz")).length;
  if (recordingCount !== CASES.length * (PAIR_COUNT + 1))
    throw new Error(`The probe wrote ${recordingCount} recordings.`);
  printTable(["Job", "Tuples/s", "With the probe", "Overhead, %", "Goal"], rows);
}
