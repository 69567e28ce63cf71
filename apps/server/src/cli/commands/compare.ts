import {
  applyVariant,
  compareOutcomes,
  DEFAULT_TRIAL_TUPLE_LIMIT,
  describeAssumptions,
  describeEdge,
  describeLoad,
  getDefaultVariants,
  getObservedLoad,
  getSweepAssumption,
  isMergeableCounter,
  OBSERVED_LABELS,
  readSweep,
  type Variant,
} from "@tuplescope/analysis";
import { GROUPINGS } from "@tuplescope/components";
import { coreMessages, formatCount, formatMessage, InputError, sumValues } from "@tuplescope/core";
import {
  type Design,
  describeProblem,
  findProblems,
  formatEdgeName,
  type ResolvedEdge,
  readDesign,
  resolveRunnableTopology,
} from "@tuplescope/topology";
import { type Command, Option } from "commander";
import type { InstallPaths } from "../../app";
import { addInputOptions, bindInputs } from "../input/data-inputs";
import { readTextFile, withFileContext } from "../input/files";
import { collectVariant, findEdge, type VariantOption } from "../options/compare";
import { createIntegerParser } from "../options/integer";
import { addReportOptions } from "../options/report";
import { formatComparisonTable, formatSweepTable } from "../output/compare-table";
import { serializeComparison } from "../output/json/compare";
import { escapeControlCharacters, printError, printNote, printWarning } from "../output/terminal";
import { loadDesign } from "../sources/load-design";
import { addDesignArgument } from "../sources/options";
import { type BaselineOptions, compareWithBaseline } from "./compare-baseline";
import { INTERRUPTED_EXIT_CODE, listenForInterrupt } from "./interrupt";
import { commandMessages } from "./messages";
import { runPartitionSweep } from "./sweep-partitions";
import { TrialRunner } from "./trial-runner";

interface CompareOptions extends BaselineOptions {
  edge?: string;
  baseline?: string;
  stream?: string;
  variant?: VariantOption[];
  sweep?: boolean;
  sweepPartitions?: string;
}

async function readVariantCode({ codePath, ...variant }: VariantOption): Promise<Variant> {
  return codePath === undefined ? variant : { ...variant, code: await readTextFile(codePath) };
}

function createVariantDesign(design: Design, edge: ResolvedEdge, variant: Variant, variantIndex: number): Design {
  try {
    if (variant.merge && !isMergeableCounter(edge.to!)) {
      throw new InputError(commandMessages.mergeNotApplicable({ id: edge.source.to }));
    }
    const needsCode = variant.grouping && GROUPINGS[variant.grouping].routesBy === "code";
    if (needsCode && (variant.code ?? edge.source.code) === undefined)
      throw new InputError(commandMessages.variantWithoutCode());
    return resolveRunnableTopology(readDesign(applyVariant(design, edge.index, variant))).design;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(commandMessages.inVariant({ variantNumber: variantIndex, cause: error.detail }));
  }
}

function printLastCounts(trialRunner: TrialRunner, design: Design, { index, source }: ResolvedEdge): void {
  const loads = trialRunner.getLastSnapshot(design)?.components.find(({ id }) => id === source.to)?.executed;
  if (!loads) return;
  const { title } = describeEdge(design, index);
  printNote(
    commandMessages.lastCounts({ title, id: source.to, count: sumValues(loads), loads: loads.map(formatCount) }),
  );
}

async function runCompareCommand(path: string, options: CompareOptions, entry: URL): Promise<number> {
  const { edge: edgeSpec, baseline, sweepPartitions } = options;
  if (baseline !== undefined) return compareWithBaseline([path, baseline], options, entry);
  if (sweepPartitions !== undefined) return runPartitionSweep(path, sweepPartitions, options, entry);
  if (edgeSpec === undefined) throw new InputError(commandMessages.nothingToCompare());
  const { design, inputs } = await bindInputs(await loadDesign(path, options), options);
  const topology = await withFileContext(path, () => resolveRunnableTopology(design));
  const edge = await withFileContext(path, () => findEdge(topology, edgeSpec, options.stream));
  const { index, source } = edge;
  const variants = options.variant
    ? [{}, ...(await Promise.all(options.variant.map(readVariantCode)))]
    : getDefaultVariants(design, index);
  const designs = variants.map((variant, variantIndex) => createVariantDesign(design, edge, variant, variantIndex));
  for (const problem of findProblems(topology)) printWarning(describeProblem(problem, design));

  const trialRunner = new TrialRunner(entry, inputs);
  const maxTuples = options.maxTuples;
  const signal = listenForInterrupt().requested;
  const measureVariant = async (variantDesign: Design) => {
    const run = await trialRunner.runTrial(variantDesign, { tuples: maxTuples }, signal);
    return (await run.query({ type: "outcome", component: source.to }))!;
  };
  const sweepEdge = async () => {
    const run = await trialRunner.runTrial(design, { tuples: maxTuples, sweep: index }, signal);
    return readSweep(() => run.query({ type: "sweep" }));
  };
  const results = await Promise.all([Promise.all(designs.map(measureVariant)), options.sweep ? sweepEdge() : undefined])
    .finally(() => trialRunner.stopAll())
    .catch((error) => {
      for (const variantDesign of designs) printLastCounts(trialRunner, variantDesign, edge);
      if (!signal.aborted) throw error;
    });
  if (!results) return INTERRUPTED_EXIT_CODE;
  const [outcomes, sweep] = results;

  const comparedVariants = compareOutcomes(outcomes).map((comparison, variantIndex) => ({
    setting: describeEdge(designs[variantIndex]!, index),
    outcome: outcomes[variantIndex]!,
    comparison,
  }));
  const observedLoad = getObservedLoad(edge.to!.source);
  const sweepKeyAssumption = sweep && getSweepAssumption(design, index);
  if (options.json) {
    console.log(serializeComparison(source, comparedVariants, sweep, sweepKeyAssumption, observedLoad));
  } else {
    const assumptionNote = describeAssumptions([...outcomes.map(({ assumption }) => assumption), sweepKeyAssumption]);
    const sections = [
      escapeControlCharacters(formatEdgeName(source)),
      formatComparisonTable(comparedVariants, design),
      observedLoad && `${formatMessage(OBSERVED_LABELS.observed)}: ${formatMessage(describeLoad(observedLoad))}`,
      sweep && formatSweepTable(sweep, comparedVariants[0]!.setting.tasks),
      assumptionNote && formatMessage(assumptionNote),
    ];
    console.log(sections.filter(Boolean).join("\n\n"));
  }
  const failedVariant = comparedVariants.find(({ outcome }) =>
    ["failed", "stalled"].includes(outcome.termination.reason),
  );
  if (!failedVariant) return 0;
  const cause = coreMessages.atLocation({
    location: failedVariant.setting.title,
    cause: failedVariant.comparison.explanation,
  });
  printError(coreMessages.atLocation({ location: path, cause }));
  return 1;
}

export function addCompareCommand(program: Command, { runEntry }: InstallPaths): void {
  const edgeOptions = ["edge", "stream", "variant", "sweep"];
  addReportOptions(addInputOptions(addDesignArgument(program.command("compare"))), edgeOptions)
    .description("run variants of one edge, or a design and its baseline, on the same input")
    .addOption(new Option("--baseline <FILE>", "the design, Flux or Java file to compare with").conflicts(edgeOptions))
    .option("--baseline-properties <FILE>", "the baseline's --properties (default: its own copy of that file)")
    .option("--edge <FROM:TO>", "the edge to vary")
    .option("--stream <NAME>", "which, if several streams join the two")
    .option(
      "--variant <SPEC>",
      "such as partialKey,merge or script=FILE or fields=user+page,tasks=8,executors=4; up to three (default: the usual groupings)",
      collectVariant,
    )
    .option("--sweep", "also measure fields, partial key and the edge's script on 1 to 128 tasks")
    .addOption(
      new Option(
        "--sweep-partitions <SPOUT>",
        "instead, measure that spout's topic on each number of partitions",
      ).conflicts([...edgeOptions, "baseline", "markdown"]),
    )
    .option("--json", "print JSON instead of tables")
    .option(
      "--max-tuples <N>",
      `stop the spouts after N tuples (default: ${formatCount(DEFAULT_TRIAL_TUPLE_LIMIT)} from endless ones)`,
      createIntegerParser(1),
    )
    .action(async (path: string, options: CompareOptions) => {
      process.exitCode = await runCompareCommand(path, options, runEntry);
    });
}
