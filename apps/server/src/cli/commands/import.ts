import { computeNodeSizes, formatDesign } from "@tuplescope/topology";
import type { Command } from "commander";
import { collectValues } from "../input/read-options";
import { applyEditOptions } from "../sources/edits";
import { addImportOptions, type SourceOptions } from "../sources/options";
import { applySamples, printSampleOffers } from "../sources/samples";

interface ImportCommandOptions extends SourceOptions {
  encoding?: string;
  sample?: string[];
}

async function importFiles(paths: [string, ...string[]], options: ImportCommandOptions) {
  const { importSources } = await import("../sources/import-sources");
  const { computeLayout } = await import("@tuplescope/topology/layout");
  const importedDesign = await importSources(paths, { ...options, sourceEncoding: options.encoding });
  const design = await applySamples(applyEditOptions(importedDesign, options), options.sample ?? []);
  if (design.imported?.format === "java") printSampleOffers(design);
  const positions = computeLayout(design, computeNodeSizes(design));
  const components = design.components.map((component, index) => ({ ...component, position: positions[index]! }));
  process.stdout.write(formatDesign({ ...design, components }));
}

export function addImportCommand(program: Command): void {
  addImportOptions(program.command("import"))
    .description("read a Flux file or TopologyBuilder code, and print a design")
    .argument("<FILE...>", "the topology, and then any files that it includes or whose classes it uses")
    .option("--encoding <NAME>", "of files without a byte order mark, such as gbk (default: utf-8)")
    .option("--sample <ID=ROW>", "a row of the keys that a stand-in would make up; may be repeated", collectValues)
    .action(importFiles);
}
