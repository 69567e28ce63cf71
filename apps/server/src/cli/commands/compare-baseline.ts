import { formatMarkdownReport, type MeasuredDesign } from "@tuplescope/analysis";
import { coreMessages } from "@tuplescope/core";
import { describeTermination } from "@tuplescope/metrics";
import { type Design, describeProblem, findProblems, resolveRunnableTopology } from "@tuplescope/topology";
import { bindInputs, type InputOptions } from "../input/data-inputs";
import { withFileContext } from "../input/files";
import { getKeyPreference, type ReportOptions } from "../options/report";
import { serializeReview } from "../output/json/review";
import { formatReviewText } from "../output/review-text";
import { printError, printWarning } from "../output/terminal";
import { type BaselineSourceOptions, type ComparedPaths, loadBaseline } from "../sources/baseline";
import { loadDesign } from "../sources/load-design";
import { INTERRUPTED_EXIT_CODE, listenForInterrupt } from "./interrupt";
import { TrialRunner } from "./trial-runner";

export interface BaselineOptions extends InputOptions, BaselineSourceOptions, ReportOptions {
  json?: boolean;
  maxTuples?: number;
}

/** Runs two whole designs on the same input, and prints what changed. Returns the exit code. */
export async function compareWithBaseline(paths: ComparedPaths, options: BaselineOptions, entry: URL): Promise<number> {
  const [path, baselinePath] = paths;
  const { design, inputs } = await bindInputs(await loadDesign(path, options), options);
  const topology = await withFileContext(path, () => resolveRunnableTopology(design));
  const baselineDesign = await loadBaseline(paths, design, options);
  await withFileContext(baselinePath, () => resolveRunnableTopology(baselineDesign));
  for (const problem of findProblems(topology)) printWarning(describeProblem(problem, design));

  const trialRunner = new TrialRunner(entry, inputs);
  const signal = listenForInterrupt().requested;
  const measureDesign = async (trialDesign: Design): Promise<MeasuredDesign> => {
    const run = await trialRunner.runTrial(trialDesign, { tuples: options.maxTuples }, signal);
    return { design: trialDesign, summary: (await run.query({ type: "summary", includesResults: true }))! };
  };
  const measuredDesigns = await Promise.all([measureDesign(design), measureDesign(baselineDesign)])
    .finally(() => trialRunner.stopAll())
    .catch((error) => {
      if (!signal.aborted) throw error;
    });
  if (!measuredDesigns) return INTERRUPTED_EXIT_CODE;

  const [current, baseline] = measuredDesigns;
  const input = { current, baseline, isTrial: true };
  if (options.markdown) process.stdout.write(formatMarkdownReport(input, getKeyPreference(options)));
  else console.log(options.json ? serializeReview(input) : formatReviewText(input, options.keys));
  const failedIndex = measuredDesigns.findIndex(({ summary }) =>
    ["failed", "stalled"].includes(summary.termination.reason),
  );
  if (failedIndex < 0) return 0;
  const cause = describeTermination(measuredDesigns[failedIndex]!.summary.termination)!;
  printError(coreMessages.atLocation({ location: paths[failedIndex]!, cause }));
  return 1;
}
