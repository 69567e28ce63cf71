import { copyFile, mkdir, readdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "@tuplescope/core";
import { getDataFileRecord } from "@tuplescope/data";
import { getTaskBundleUrl } from "@tuplescope/storm-runtime/bundle";
import type { ProjectFile, ProjectFormat } from "@tuplescope/storm-runtime/project";
import { type Command, Option } from "commander";
import type { InstallPaths } from "../../app";
import { addInputOptions, bindInputs, type InputOptions } from "../input/data-inputs";
import { withFileContext } from "../input/files";
import { escapeControlCharacters } from "../output/terminal";
import { addPageOptions, type PageCommandOptions, rejectPageOptions } from "../pages/options";
import { applyEditOptions } from "../sources/edits";
import { loadDesign, readDesignUnlessSource } from "../sources/load-design";
import { addDesignArgument, type SourceOptions } from "../sources/options";
import { commandMessages } from "./messages";

interface ExportOptions extends InputOptions, SourceOptions, PageCommandOptions {
  format: ProjectFormat | "patch" | "html";
  out?: string;
}

async function writeProject(outputDirectory: string, files: ProjectFile[]): Promise<void> {
  await mkdir(outputDirectory, { recursive: true });
  if ((await readdir(outputDirectory)).length > 0) throw new InputError(commandMessages.outputDirectoryNotEmpty());
  for (const file of files) {
    const path = join(outputDirectory, file.name);
    await mkdir(dirname(path), { recursive: true });
    await ("text" in file ? writeFile(path, file.text) : copyFile(file.from, path));
  }
}

async function exportFile(path: string, options: ExportOptions, { runEntry, webRoot }: InstallPaths): Promise<void> {
  const { format, out } = options;
  if (format === "html") return (await import("../pages/export-page")).exportPage(path, options, webRoot);
  rejectPageOptions(options);
  if (format === "patch") {
    if (out !== undefined) throw new InputError(commandMessages.patchWithOutputDirectory());
    return (await import("../sources/print-patch")).printPatch(path, options);
  }
  // Without a source, the properties only complete the export, and the design stays as it is.
  const storedDesign = options.source ? undefined : await readDesignUnlessSource(path, options);
  const parsedDesign = storedDesign ? applyEditOptions(storedDesign, options) : await loadDesign(path, options);
  const { readPropertiesFile } = await import("../sources/source-files");
  const { exportFlux, exportJava, runsInNode } = await import("@tuplescope/storm-formats/export");
  const values = options.properties === undefined ? undefined : (await readPropertiesFile(options.properties)).values;
  // A data file that is not packaged is needed only to infer its columns.
  const packagesData =
    out !== undefined &&
    parsedDesign.components.some((component) => runsInNode(component) && getDataFileRecord(component));
  const { design, inputs } =
    packagesData || options.input ? await bindInputs(parsedDesign, options) : { design: parsedDesign, inputs: [] };
  if (out === undefined) {
    process.stdout.write(
      await withFileContext(path, () =>
        format === "flux" ? exportFlux(design, values) : exportJava(design, values).source,
      ),
    );
    return;
  }
  const { createProjectFiles } = await import("@tuplescope/storm-runtime/project");
  const files = await withFileContext(path, () =>
    createProjectFiles(design, { format, values, data: inputs, bundle: getTaskBundleUrl(runEntry) }),
  );
  await withFileContext(out, () => writeProject(out, files));
  console.log(
    escapeControlCharacters(`Wrote a Maven project to ${out}. Its README.md says how to build and submit it.`),
  );
}

export function addExportCommand(program: Command, installPaths: InstallPaths): void {
  const command = addInputOptions(addDesignArgument(program.command("export")))
    .description("print a design as Flux, Java, a patch or a web page, or write a project that builds a jar for Storm")
    .addOption(
      new Option(
        "--format <NAME>",
        "of the topology; patch is a diff to the source; html is a page that plays a design or a lesson",
      )
        .choices(["flux", "java", "patch", "html"])
        .default("flux"),
    )
    .option("--out <PATH>", "write a Maven project into this new or empty directory, or a page to this new file");
  addPageOptions(command).action((path: string, options: ExportOptions) => exportFile(path, options, installPaths));
}
