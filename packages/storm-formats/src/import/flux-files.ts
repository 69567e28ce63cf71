import { InputError } from "@tuplescope/core";
import { PlaceholderResolver } from "../flux/placeholders";
import { TopologyDefinition } from "../flux/topology-definition";
import { detectSourceFormat, inferSourceFormat } from "../source-format";
import type { SourceFile } from "./model";

export function getBaseName(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}

/** Returns the files that define a topology of their own: the Flux files with a graph that no other file includes. */
export function findMainFiles(files: SourceFile[]): SourceFile[] {
  const includesFile = (file: SourceFile, otherFile: SourceFile) =>
    file !== otherFile && file.text.includes("includes") && file.text.includes(getBaseName(otherFile.name));
  const fluxFiles = files.filter(({ text }) => inferSourceFormat(text) === "flux");
  const rootFiles = fluxFiles.filter((file) => !files.some((otherFile) => includesFile(otherFile, file)));
  const graphFiles = rootFiles.filter(({ text }) => detectSourceFormat(text));
  return graphFiles.length > 0 ? graphFiles : [rootFiles[0] ?? fluxFiles[0]!];
}

/** Returns the file of the topology with the 1-based `topologyNumber`, or else the first. */
export function chooseMainFile(files: SourceFile[], topologyNumber = 1): SourceFile {
  const mainFiles = findMainFiles(files);
  return mainFiles[topologyNumber - 1] ?? mainFiles[0]!;
}

export function findIncludedFile(name: string, mainFile: SourceFile, files: SourceFile[]): SourceFile | undefined {
  const otherFiles = files.filter((file) => file !== mainFile);
  const exactMatch = otherFiles.find((file) => file.name === name);
  return exactMatch ?? otherFiles.find((file) => getBaseName(file.name) === getBaseName(name));
}

/** Parses `mainFile`, with its includes from `files`. */
export function readFluxFiles(
  mainFile: SourceFile,
  files: SourceFile[],
  properties: ReadonlyMap<string, string> = new Map(),
): TopologyDefinition {
  const findInclude = (name: string) => findIncludedFile(name, mainFile, files)?.text;
  return new TopologyDefinition(mainFile.text, new PlaceholderResolver(properties), findInclude);
}

/** Summarizes `mainFile` for a list of choices. An invalid file has no components: choosing it reports its error. */
export function summarizeFluxFile(mainFile: SourceFile, files: SourceFile[]) {
  const summary = { file: mainFile.name, name: undefined, line: undefined, components: 0 };
  try {
    const { spouts, bolts } = readFluxFiles(mainFile, files);
    return { ...summary, components: spouts.size + bolts.size };
  } catch (error) {
    if (error instanceof InputError) return summary;
    throw error;
  }
}
