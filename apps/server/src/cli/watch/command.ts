import type { Command } from "commander";
import type { InstallPaths } from "../../app";
import { addWatchOptions, type WatchOptions } from "./options";

export function addWatchCommand(program: Command, installPaths: InstallPaths): void {
  addWatchOptions(program.command("watch"))
    .description("run your own jar on a local cluster, or open a probe's recordings, and show its tasks and keys")
    .usage("[options] JAR MAIN_CLASS|FLUX_FILE [-- ARGS...]\n       tuplescope watch [options] RECORDING...")
    .argument("<TARGET...>", "a jar and its main class or Flux file; or recordings, as files or directories")
    .action(async (operands: string[], options: WatchOptions) => {
      // Imported dynamically, so that the other commands do not load the launcher and the recording's parser.
      const { runWatch } = await import("./run-watch");
      process.exitCode = await runWatch(operands, options, installPaths);
    });
}
