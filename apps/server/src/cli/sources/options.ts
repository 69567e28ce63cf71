import type { Command } from "commander";
import { collectValues } from "../input/read-options";
import { createIntegerParser } from "../options/integer";

export interface SourceOptions {
  source?: string[] | undefined;
  properties?: string | undefined;
  topology?: number | undefined;
  sourceEncoding?: string | undefined;
  set?: string[] | undefined;
  derive?: string[] | undefined;
}

/** Adds the options that say how to read Flux or Java, and how to edit the design. */
export function addImportOptions(command: Command): Command {
  return command
    .option(
      "--properties <FILE>",
      "values for Flux's placeholders, or for Java expressions that the source leaves open",
    )
    .option("--topology <N>", "which of several topologies, counting from 1", createIntegerParser(1))
    .option(
      "--set <[ID.]KEY=VALUE>",
      "change a setting, as in workers=4 or count.executors=6; may be repeated",
      collectValues,
    )
    .option(
      "--derive <ID.FIELD=RULE>",
      'give a stand-in real keys, as in "parser.key=host(line)"; may be repeated',
      collectValues,
    );
}

/** Adds the argument and the options that `loadDesign` takes. */
export function addDesignArgument(command: Command): Command {
  return addImportOptions(
    command
      .argument("<FILE>", "a design, or a Flux or Java file")
      .option(
        "--source <FILE>",
        "the current Flux or Java of an imported design, or a further file of FILE; may be repeated",
        collectValues,
      ),
  ).option("--source-encoding <NAME>", "of Flux or Java files without a byte order mark (default: utf-8)");
}
