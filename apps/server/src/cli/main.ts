import { CodedError, coreMessages, getErrorMessage } from "@tuplescope/core";
import { Command } from "commander";
import { version } from "../../../../package.json";
import type { InstallPaths } from "../app";
import { addCheckCommand } from "./commands/check";
import { addCompareCommand } from "./commands/compare";
import { addExportCommand } from "./commands/export";
import { addGradeCommand } from "./commands/grade";
import { addImportCommand } from "./commands/import";
import { addPlanCommand } from "./commands/plan";
import { addProbeCommand } from "./commands/probe";
import { addRunCommand } from "./commands/run";
import { addServeCommand } from "./commands/serve";
import { addVerifyCommand } from "./commands/verify";
import { printError } from "./output/terminal";
import { failOnWriteErrors } from "./output/write-errors";
import { addWatchCommand } from "./watch/command";

// Stored in a variable, because Vite treats `new URL(path, import.meta.url)` as an asset to copy.
const moduleUrl = import.meta.url;
const installPaths: InstallPaths = { webRoot: new URL("../web/", moduleUrl), runEntry: new URL("./run.js", moduleUrl) };

const program = new Command("tuplescope")
  .description("Draw an Apache Storm topology, run it, and watch where every tuple goes.")
  .version(version)
  .enablePositionalOptions()
  .configureOutput({
    outputError(output) {
      const text = output
        .replace(/^error: /, "")
        .trim()
        .replaceAll("\n", " ");
      printError(coreMessages.externalText({ text }));
    },
  });

addServeCommand(program, installPaths);
addRunCommand(program, installPaths);
addCheckCommand(program, installPaths);
addCompareCommand(program, installPaths);
addPlanCommand(program, installPaths);
addVerifyCommand(program, installPaths);
addWatchCommand(program, installPaths);
addProbeCommand(program);
addImportCommand(program);
addExportCommand(program, installPaths);
addGradeCommand(program, installPaths);

failOnWriteErrors();

try {
  await program.parseAsync();
} catch (error) {
  const cause = getErrorMessage(error);
  printError(error instanceof CodedError ? cause : coreMessages.unexpectedError({ cause }));
  process.exitCode = 1;
}
