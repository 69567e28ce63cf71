import { InputError } from "@tuplescope/core";
import { exportFlux } from "../export/flux";
import { MAX_SOURCE_LENGTH, MAX_SOURCE_MB } from "../flux/file";
import { parseFluxTopology } from "../flux/read";
import { topologyMessages } from "../parsed-topology/messages";
import { convertToDesign } from "../parsed-topology/to-design";
import { inferSourceFormat } from "../source-format";
import { createEncodingNotes } from "./encoding-notes";
import { chooseMainFile, findMainFiles, getBaseName, readFluxFiles, summarizeFluxFile } from "./flux-files";
import { importMessages } from "./messages";
import type { ImportOptions, ImportResult, SourceFile } from "./model";
import { detectOtherLanguage } from "./other-languages";

export type { ImportOptions, ImportResult, SourceFile };

/**
 * Returns the format of the first file that has a recognizable one. A snippet without any is read as Java.
 * @throws InputError if `files` are empty, exceed the size limit, are a design, or are in another JVM language.
 */
function resolveFormat(files: SourceFile[]): ImportResult["format"] {
  if (files.every(({ text }) => !text.trim())) throw new InputError(importMessages.emptySource());
  if (files.reduce((total, { text }) => total + text.length, 0) > MAX_SOURCE_LENGTH)
    throw new InputError(importMessages.sourceTooLarge({ maxMb: MAX_SOURCE_MB }));
  if (/^\s*\{/.test(files[0]!.text) && /"edges"\s*:/.test(files[0]!.text))
    throw new InputError(importMessages.alreadyDesign());
  const language = detectOtherLanguage(files);
  if (language) throw new InputError(importMessages.unsupportedLanguage({ language }));
  return (
    files
      .values()
      .map(({ text }) => inferSourceFormat(text))
      .find(Boolean) ?? "java"
  );
}

/** Returns the Flux includes that the chosen file references and that `files` lack, each with that file's name. */
export function findMissingIncludes(
  files: SourceFile[],
  { topology = 1, properties }: ImportOptions,
): { name: string; includedBy: string }[] {
  if (resolveFormat(files) !== "flux" || !files.some(({ text }) => text.includes("includes"))) return [];
  const mainFile = findMainFiles(files)[topology - 1];
  if (!mainFile) return [];
  return readFluxFiles(mainFile, files, properties).missingIncludes.map((name) => ({
    name,
    includedBy: mainFile.name,
  }));
}

function importFlux(files: SourceFile[], options: ImportOptions): ImportResult {
  const mainFiles = findMainFiles(files);
  const mainFile = chooseMainFile(files, options.topology);
  const definition = readFluxFiles(mainFile, files, options.properties);
  const parsedTopology = parseFluxTopology(definition);
  if (/\.\w+$/.test(mainFile.name)) parsedTopology.imported.fileName = getBaseName(mainFile.name);
  for (const { name, text } of files.filter((file) => !mainFiles.includes(file))) {
    if (!definition.includedFiles.some((file) => file.text === text))
      parsedTopology.notes.push({ message: importMessages.fileNotIncluded({ name }) });
  }
  const propertyNames = parsedTopology.imported.properties?.map(({ name }) => name) ?? [];
  parsedTopology.notes.push(...createEncodingNotes(propertyNames, options));
  const { design, notes } = convertToDesign(parsedTopology);
  const { imported, ...designWithoutMetadata } = design;
  // An unmodified Tuplescope export needs no import metadata.
  const isUnmodifiedExport =
    design.components.every((component) => !component.imported) && exportFlux(designWithoutMetadata) === mainFile.text;
  return {
    design: isUnmodifiedExport ? designWithoutMetadata : design,
    notes: isUnmodifiedExport ? [] : notes,
    format: "flux",
    topologies:
      mainFiles.length > 1
        ? mainFiles.map((file) => summarizeFluxFile(file, files))
        : [{ name: design.name, line: undefined, components: design.components.length }],
    placeholders: [...definition.mainFile.resolver.lookups.keys()],
    missingValues: [...definition.mainFile.resolver.lookups].flatMap(([name, value]) =>
      value === undefined ? name : [],
    ),
    missingIncludes: definition.missingIncludes,
  };
}

/**
 * Imports a topology from a Flux file and its includes, or from Java files. The format is detected from the content.
 * @throws InputError if `files` are empty, invalid or over a limit, or if `options.topology` is out of range.
 */
export async function importTopology(files: SourceFile[], options: ImportOptions = {}): Promise<ImportResult> {
  try {
    const result =
      resolveFormat(files) === "flux"
        ? importFlux(files, options)
        : (await import("./java")).importJava(files, options);
    const [number, count] = [options.topology ?? 1, result.topologies.length];
    if (number > count) throw new InputError(importMessages.topologyOutOfRange({ number, count }));
    return result;
  } catch (error) {
    // Both parsers are recursive, and the maximum stack depth depends on the runtime.
    const isStackOverflow = error instanceof RangeError || (Error.isError(error) && error.name === "InternalError");
    throw isStackOverflow ? new InputError(topologyMessages.stackOverflow()) : error;
  }
}
