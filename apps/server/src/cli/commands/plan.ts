import { writeFile } from "node:fs/promises";
import { createPlan, DEFAULT_HEADROOM, MAX_HEADROOM, type Plan } from "@tuplescope/analysis/plan";
import { describeProblem, findProblems, formatDesign, resolveRunnableTopology } from "@tuplescope/topology";
import type { Command } from "commander";
import type { InstallPaths } from "../../app";
import { addInputOptions, bindInputs, type InputOptions } from "../input/data-inputs";
import { withFileContext } from "../input/files";
import { collectSpoutRate, validateComponentIds } from "../options/gates";
import { createArgumentError } from "../options/invalid-argument";
import { printError, printNote, printWarning } from "../output/terminal";
import { planCommandMessages as messages } from "../plan/messages";
import { serializePlan } from "../plan/plan-json";
import { formatPlan } from "../plan/plan-text";
import { loadDesign } from "../sources/load-design";
import { addDesignArgument, type SourceOptions } from "../sources/options";
import { INTERRUPTED_EXIT_CODE, listenForInterrupt } from "./interrupt";
import { TrialRunner } from "./trial-runner";

interface PlanOptions extends SourceOptions, InputOptions {
  rate?: Map<string, number>;
  headroom: number;
  addPartitions?: boolean;
  json?: boolean;
  design?: string;
}

/** Accepts a share or a percentage, as in 0.3 or 30%. */
function parseHeadroom(text: string): number {
  const [, digits, percentSign] = /^(\d+(?:\.\d*)?|\.\d+)(%?)$/.exec(text) ?? [];
  const headroom = Number(digits) / (percentSign ? 100 : 1);
  if (headroom <= MAX_HEADROOM) return headroom;
  throw createArgumentError(messages.invalidHeadroom({ max: MAX_HEADROOM }));
}

/** Returns undefined if the user interrupts. */
async function planFile(path: string, options: PlanOptions, entry: URL): Promise<Plan | undefined> {
  const { design, inputs } = await bindInputs(await loadDesign(path, options), options);
  const topology = await withFileContext(path, () => resolveRunnableTopology(design));
  const { rate: rates = new Map(), headroom, addPartitions: addsPartitions } = options;
  validateComponentIds("--rate", "spout", rates, topology);
  for (const problem of findProblems(topology)) printWarning(describeProblem(problem, design));

  const trialRunner = new TrialRunner(entry, inputs);
  const signal = listenForInterrupt().requested;
  try {
    return await withFileContext(path, () =>
      createPlan(
        design,
        { rates, headroom, addsPartitions },
        {
          signal,
          async runTrial(trialDesign, trial) {
            const run = await trialRunner.runTrial(trialDesign, trial, signal);
            const workload = await run.query({ type: "workload" });
            trialRunner.releaseProcess(run);
            return workload;
          },
        },
      ),
    );
  } catch (error) {
    if (!signal.aborted) throw error;
    return undefined;
  } finally {
    await trialRunner.stopAll();
  }
}

async function runPlanCommand(path: string, options: PlanOptions, entry: URL): Promise<number> {
  const plan = await planFile(path, options, entry);
  if (!plan) return INTERRUPTED_EXIT_CODE;
  console.log(options.json ? serializePlan(plan) : formatPlan(plan));
  const { design: outputPath } = options;
  if (plan.isFeasible) {
    if (outputPath !== undefined)
      await withFileContext(outputPath, () => writeFile(outputPath, formatDesign(plan.design)));
    return 0;
  }
  if (options.json) printError(plan.ceiling?.message ?? plan.verification);
  if (plan.ceiling?.cause === "partitions" && !options.addPartitions) printNote(messages.addPartitions());
  if (outputPath !== undefined) printNote(messages.notWritten({ path: outputPath }));
  return 1;
}

export function addPlanCommand(program: Command, { runEntry }: InstallPaths): void {
  addInputOptions(addDesignArgument(program.command("plan")))
    .description("find the executors, tasks, workers and cores that a rate needs")
    .option(
      "--rate <SPOUT=N>",
      "tuples a second from this spout (default: its own rate); may be repeated",
      collectSpoutRate,
    )
    .option("--headroom <SHARE>", "the share of each executor to leave free", parseHeadroom, DEFAULT_HEADROOM)
    .option("--add-partitions", "give a topic more partitions if it has too few")
    .option("--json", "print JSON instead of a table")
    .option("--design <FILE>", "write the planned design")
    .action(async (path: string, options: PlanOptions) => {
      process.exitCode = await runPlanCommand(path, options, runEntry);
    });
}
