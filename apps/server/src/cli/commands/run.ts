import { type Advice, formatMarkdownReport, type MeasuredDesign } from "@tuplescope/analysis";
import { coreMessages, getErrorMessage, InputError } from "@tuplescope/core";
import { type ConsoleLine, describeTermination, type Report, readStateChunks } from "@tuplescope/metrics";
import { describeProblem, findProblems, resolveRunnableTopology } from "@tuplescope/topology";
import { type Command, Option } from "commander";
import type { InstallPaths } from "../../app";
import { RunProcess } from "../../runs/run-process";
import { addInputOptions, bindInputs, type InputOptions } from "../input/data-inputs";
import { withFileContext } from "../input/files";
import { addConsoleOptions, type ConsoleOptions, resolveConsoleCapacities } from "../options/console";
import { addGateOptions, type GateOptions, validateGateOptions } from "../options/gates";
import { createIntegerParser } from "../options/integer";
import { addReportOptions, getKeyPreference, type ReportOptions } from "../options/report";
import { formatAdvice, queryAdvice } from "../output/advice";
import { printAssumptions } from "../output/assumptions";
import { formatConsole, queryConsoleLines } from "../output/console";
import { serializeRun } from "../output/json/run";
import { formatObservedTable } from "../output/observed-table";
import { formatReportTable } from "../output/report-table";
import { escapeControlCharacters, printChunks, printError, printWarning } from "../output/terminal";
import { loadDesign } from "../sources/load-design";
import { addDesignArgument, type SourceOptions } from "../sources/options";
import { checkGates } from "./check-gates";
import { INTERRUPTED_EXIT_CODE, listenForInterrupt } from "./interrupt";
import { commandMessages } from "./messages";
import { BatchRun } from "./run-batch";
import { TrialRunner } from "./trial-runner";
import { skipVerification, verifyAdvice } from "./verify-advice";

const EXIT_CODES: Record<Report["ended"], number> = {
  complete: 0,
  bound: 0,
  stalled: 1,
  failed: 1,
  interrupted: INTERRUPTED_EXIT_CODE,
};
const TABLE_STATE_ENTRIES = 8;

interface RunCommandOptions extends InputOptions, SourceOptions, ConsoleOptions, GateOptions, ReportOptions {
  json?: boolean;
  maxTuples?: number;
  engine: "builtin" | "storm";
}

async function runDesign(path: string, options: RunCommandOptions, child: RunProcess, runEntry: URL): Promise<number> {
  if (options.markdown && options.engine === "storm") throw new InputError(commandMessages.reportOnStorm());
  const { design, inputs } = await bindInputs(await loadDesign(path, options), options);
  const topology = await withFileContext(path, () => resolveRunnableTopology(design));
  await withFileContext(path, () => validateGateOptions(options, topology));
  for (const problem of findProblems(topology)) printWarning(describeProblem(problem, design));
  printAssumptions(topology);

  const consoleCapacities = await withFileContext(path, () => resolveConsoleCapacities(options, topology));
  const interrupt = listenForInterrupt();
  const batchRun = new BatchRun(child, interrupt);
  let report: Report;
  let adviceList: Advice[] = [];
  let summary: MeasuredDesign["summary"] | null = null;
  let consoleLines: ConsoleLine[] | undefined;
  try {
    await batchRun.runToEnd({
      design,
      inputs,
      engine: options.engine,
      bound: options.maxTuples ?? "default",
      console: options.console,
      consoleCapacities,
    });
    report = await child.query({ type: "report", stateLimit: options.json ? 0 : TABLE_STATE_ENTRIES });
    if (options.console) consoleLines = await queryConsoleLines(child, consoleCapacities);
    if (options.markdown) summary = await child.query({ type: "summary", includesResults: false });
    else adviceList = await queryAdvice(child, topology);
  } catch (error) {
    const lastReport = await batchRun.recoverReport();
    // A run that is interrupted while it starts has no counts.
    if (!lastReport && interrupt.requested.aborted) return INTERRUPTED_EXIT_CODE;
    if (!lastReport) throw error;
    report = lastReport;
  }
  // Frees the run's memory for the trials. JSON reads the state from the process while it is written.
  if (!options.json) await child.stop();
  const hasState = child.isAlive;
  const advice =
    report.ended === "interrupted"
      ? adviceList.map((item) => skipVerification(item, commandMessages.runInterrupted()))
      : await verifyAdvice(design, adviceList, new TrialRunner(runEntry, inputs), interrupt.requested);
  if (summary) {
    process.stdout.write(
      formatMarkdownReport({ current: { design, summary }, isTrial: false }, getKeyPreference(options)),
    );
    for (const warning of report.warnings) printWarning(warning);
  } else if (options.json) {
    const stateChunks = hasState ? readStateChunks((query) => child.query(query)) : [];
    await printChunks(serializeRun(report, advice, stateChunks, consoleLines)).catch((error) => {
      throw new InputError(commandMessages.stateIncomplete({ cause: getErrorMessage(error) }));
    });
  } else {
    const otherLogLines = report.log.filter(({ component }) => !(consoleLines && options.console!.includes(component)));
    for (const { task, message } of otherLogLines) console.error(`#${task}: ${escapeControlCharacters(message)}`);
    if (consoleLines) console.log(formatConsole(consoleLines, !!options.byThread));
    console.log(formatReportTable(report, topology) + formatObservedTable(report, topology) + formatAdvice(advice));
  }
  if (EXIT_CODES[report.ended] === 1) {
    printError(coreMessages.atLocation({ location: path, cause: describeTermination(report)! }));
  }
  if (EXIT_CODES[report.ended]) return EXIT_CODES[report.ended];
  const signal = interrupt.requested;
  return checkGates(options, { report, topology, trialRunner: new TrialRunner(runEntry, inputs), signal }).then(
    (hasPassed) => (hasPassed ? 0 : 1),
    (error) => (signal.aborted ? INTERRUPTED_EXIT_CODE : Promise.reject(error)),
  );
}

export function addRunCommand(program: Command, { runEntry }: InstallPaths): void {
  const command = addInputOptions(addDesignArgument(program.command("run")));
  addReportOptions(addGateOptions(addConsoleOptions(command)), ["console"])
    .description("run a design flat out, and print each task's counts")
    .option("--json", "print JSON instead of a table")
    .option(
      "--max-tuples <N>",
      "stop the spouts after N tuples (default: 1,000,000 from endless ones)",
      createIntegerParser(1),
    )
    .addOption(
      new Option("--engine <NAME>", "storm is a real LocalCluster, and needs JDK 25; its default bound is 20,000")
        .choices(["builtin", "storm"])
        .default("builtin"),
    )
    .action(async (path: string, options: RunCommandOptions) => {
      // Forked first, so that the child process starts up while the design is being read.
      const child = new RunProcess(runEntry);
      process.exitCode = await runDesign(path, options, child, runEntry).finally(() => child.stop());
    });
}
