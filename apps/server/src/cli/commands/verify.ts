import { formatCount } from "@tuplescope/core";
import { DEFAULT_STORM_TUPLE_LIMIT } from "@tuplescope/protocol";
import { resolveRunnableTopology } from "@tuplescope/topology";
import type { Command } from "commander";
import type { InstallPaths } from "../../app";
import { RunProcess } from "../../runs/run-process";
import { addInputOptions, bindInputs, type InputOptions } from "../input/data-inputs";
import { withFileContext } from "../input/files";
import { createIntegerParser } from "../options/integer";
import { serializeVerification } from "../output/json/verify";
import { createProgressLine } from "../output/terminal";
import { formatVerification } from "../output/verification";
import { loadDesign } from "../sources/load-design";
import { addDesignArgument, type SourceOptions } from "../sources/options";
import { INTERRUPTED_EXIT_CODE, listenForInterrupt } from "./interrupt";

interface VerifyCommandOptions extends InputOptions, SourceOptions {
  json?: boolean;
  maxTuples?: number;
}

async function runVerifyCommand(
  path: string,
  options: VerifyCommandOptions,
  { runEntry }: InstallPaths,
): Promise<number> {
  const { design, inputs } = await bindInputs(await loadDesign(path, options), options);
  await withFileContext(path, () => resolveRunnableTopology(design));
  const { verifyDesign } = await import("@tuplescope/storm-runtime/verify");
  const signal = listenForInterrupt().requested;
  const progress = createProgressLine();
  try {
    const verification = await withFileContext(path, () =>
      verifyDesign({
        createRun: () => new RunProcess(runEntry),
        design,
        inputs,
        maxTuples: options.maxTuples,
        signal,
        onProgress: progress.show,
      }),
    ).finally(progress.clear);
    console.log(options.json ? serializeVerification(verification) : formatVerification(verification));
    return verification.status === "disagree" ? 1 : 0;
  } catch (error) {
    if (signal.aborted) return INTERRUPTED_EXIT_CODE;
    throw error;
  }
}

export function addVerifyCommand(program: Command, installPaths: InstallPaths): void {
  addInputOptions(addDesignArgument(program.command("verify")))
    .description("run a design here and on real Storm, task by task; exit 1 if they disagree")
    .option("--json", "print JSON instead of a table")
    .option(
      "--max-tuples <N>",
      `stop the spouts after N tuples (default: ${formatCount(DEFAULT_STORM_TUPLE_LIMIT)})`,
      createIntegerParser(1),
    )
    .action(async (path: string, options: VerifyCommandOptions) => {
      process.exitCode = await runVerifyCommand(path, options, installPaths);
    });
}
