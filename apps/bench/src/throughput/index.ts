import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sumValues } from "@tuplescope/core";
import { openToolchain } from "@tuplescope/storm-runtime/bridge";
import { measureRunCommand } from "../command-runner";
import type { RateSample } from "../measurement";
import { computeMedian, formatGoalStatus, formatMeasurement, formatSpread, printTable } from "../measurement";
import { writeInput } from "./inputs";
import { createJobDesign, JOBS, type Job } from "./jobs";
import { COLD_WARM_UP_MS, StormRunner } from "./storm-runner";

const MIN_RUN_MS = 10_000;
const ROUND_COUNT = Number(process.env.ROUNDS ?? 3);
/** The first round tries each producer batch size on Storm, and later rounds keep the fastest. */
const BATCH_SIZES = [1, 100];
const GOALS = { speed: 2, meanSpeed: 3, memory: 5, memoryWithMillionKeys: 3 };

interface JobResult {
  job: Job;
  samples: RateSample[];
  /** One for each of `samples`, or none if Storm is skipped. */
  stormSamples: RateSample[];
}

/** Returns a function that times `run --input` on `job`. It lengthens the input until a run takes `MIN_RUN_MS`. */
function createCommandRunner(job: Job, inputPath: string, designPath: string): () => Promise<RateSample> {
  let passCount = 3;
  writeFileSync(designPath, JSON.stringify(createJobDesign(job)));
  writeInput(job.input, inputPath, passCount);
  return async () => {
    for (;;) {
      const sample = await measureRunCommand(designPath, "--input", `reader=${inputPath}`);
      if (sample.durationMs >= MIN_RUN_MS) return sample;
      passCount = Math.ceil((1.4 * passCount * MIN_RUN_MS) / sample.durationMs);
      writeInput(job.input, inputPath, passCount);
    }
  };
}

async function measureJob(job: Job, directory: string, hasStorm: boolean): Promise<JobResult> {
  const inputPath = join(directory, job.input.fileName);
  const runCommand = createCommandRunner(job, inputPath, join(directory, "job.json"));
  const result: JobResult = { job, samples: [], stormSamples: [] };
  await using storm = hasStorm ? await StormRunner.start(directory) : undefined;
  let batchSizes = BATCH_SIZES;
  for (let round = 1; round <= ROUND_COUNT; round++) {
    console.error(`${job.name}, round ${round} of ${ROUND_COUNT}`);
    result.samples.push(await runCommand());
    if (!storm) continue;
    const trials: (RateSample & { batchSize: number })[] = [];
    for (const batchSize of batchSizes) {
      const warmUpMs = round === 1 && trials.length === 0 ? COLD_WARM_UP_MS : undefined;
      const config = { "topology.producer.batch.size": batchSize };
      trials.push({ batchSize, ...(await storm.measureJob(job, inputPath, config, warmUpMs)) });
    }
    const fastestTrial = trials.sort((a, b) => b.tuplesPerSecond - a.tuplesPerSecond)[0]!;
    result.stormSamples.push(fastestTrial);
    batchSizes = [fastestTrial.batchSize];
  }
  rmSync(inputPath);
  return result;
}

const listRates = (samples: RateSample[]) => samples.map(({ tuplesPerSecond }) => tuplesPerSecond / 1e6);
const computePeakMb = (samples: RateSample[]) => computeMedian(samples.map(({ peakMb }) => peakMb));
const listSpeedRatios = ({ samples, stormSamples }: JobResult) =>
  stormSamples.map(({ tuplesPerSecond }, round) => samples[round]!.tuplesPerSecond / tuplesPerSecond);

function formatJobRow(result: JobResult): string[] {
  const { job, samples, stormSamples } = result;
  const cells = [job.name, formatSpread(listRates(samples)), formatMeasurement(computePeakMb(samples))];
  if (stormSamples.length === 0) return cells;
  const speedGoal = job.speedGoal ?? GOALS.speed;
  const memoryGoal = job.input.format === "lines" ? GOALS.memory : GOALS.memoryWithMillionKeys;
  return [
    ...cells,
    formatSpread(listRates(stormSamples)),
    formatMeasurement(computePeakMb(stormSamples)),
    formatSpread(listSpeedRatios(result)),
    formatGoalStatus(`${speedGoal}×`, computeMedian(listSpeedRatios(result)) >= speedGoal),
    formatGoalStatus(`1/${memoryGoal}`, memoryGoal * computePeakMb(samples) <= computePeakMb(stormSamples)),
  ];
}

/** Prints the rate and peak memory of each job whose name matches the pattern in `JOBS`, or of every job. */
export async function benchThroughput(directory: string, includesStorm: boolean): Promise<void> {
  const reportSkip = (error: Error) => console.log(`Storm is skipped: ${error.message}`);
  const hasStorm = includesStorm && !!(await openToolchain().catch(reportSkip));
  const results: JobResult[] = [];
  for (const job of JOBS.filter(({ name }) => new RegExp(process.env.JOBS ?? "", "i").test(name)))
    results.push(await measureJob(job, directory, hasStorm));
  const stormHeader = hasStorm ? ["Storm's rate", "Storm's MB", "Ratio", "Speed goal", "Memory goal"] : [];
  printTable(["Job", "Million tuples/s", "Peak MB", ...stormHeader], results.map(formatJobRow));

  const logRatios = results.flatMap((result) =>
    hasStorm && !result.job.speedGoal ? Math.log(computeMedian(listSpeedRatios(result))) : [],
  );
  if (logRatios.length === 0) return;
  const meanRatio = Math.exp(sumValues(logRatios) / logRatios.length);
  const status = formatGoalStatus(`${GOALS.meanSpeed}×`, meanRatio >= GOALS.meanSpeed);
  console.log(`\nGeometric mean of ${logRatios.length} ratios: ${formatMeasurement(meanRatio)} (${status})`);
}
