import { coreMessages, InputError, type Message } from "@tuplescope/core";
import { type ImportResult, importTopology } from "@tuplescope/storm-formats/import";
import { type ImportNote, locateMessage } from "@tuplescope/storm-formats/notes";
import { type RefreshResult, refreshDesign } from "@tuplescope/storm-formats/refresh";
import type { Design } from "@tuplescope/topology";
import { withFileContext } from "../input/files";
import { printError, printWarning } from "../output/terminal";
import { sourceMessages } from "./messages";
import type { SourceOptions } from "./options";
import { readSourceFiles, type SourceFiles } from "./source-files";

function printNotes(mainPath: string, notes: ImportNote[]): void {
  for (const note of notes) printError(locateMessage({ ...note, file: note.file ?? mainPath }, note.message));
}

function describeChoices({ topologies }: ImportResult): Message {
  const choices = topologies.map(({ file, line = 1, components }, index) =>
    file === undefined
      ? sourceMessages.topologyChoice({ number: index + 1, line, componentCount: components })
      : sourceMessages.topologyFileChoice({ number: index + 1, file, componentCount: components }),
  );
  return sourceMessages.firstTopologyImported({ choices: { anyOf: choices } });
}

/** Imports the topology in `paths`, and prints what was assumed. */
export async function importSources(paths: [string, ...string[]], options: SourceOptions): Promise<Design> {
  const [mainPath] = paths;
  const sources = await readSourceFiles(paths, options);
  const result = await withFileContext(mainPath, () => importTopology(sources.files, sources.options));
  const { design, notes, topologies, missingValues } = result;
  const importedPath = topologies[(options.topology ?? 1) - 1]?.file ?? mainPath;
  printNotes(importedPath, notes);
  if (missingValues.length > 0) {
    const cause = sourceMessages.valuesMissing({ count: missingValues.length, names: missingValues });
    printError(coreMessages.atLocation({ location: importedPath, cause }));
  }
  if (topologies.length > 1 && options.topology === undefined)
    printError(coreMessages.atLocation({ location: mainPath, cause: describeChoices(result) }));
  return design;
}

/** Merges `design`, which was read from `designPath`, with its current source. Prints the conflicts and the new notes. */
export async function refreshFromSources(
  design: Design,
  designPath: string,
  options: SourceOptions,
): Promise<RefreshResult & Pick<SourceFiles, "propertiesFile">> {
  const { source: paths = [] } = options;
  const { source, properties = [], notes: storedNotes = [] } = design.imported ?? {};
  if (paths.length === 0 && source === undefined)
    throw new InputError(coreMessages.atLocation({ location: designPath, cause: sourceMessages.sourceRequired() }));
  const location = paths[0] ?? designPath;
  const sources = await readSourceFiles(paths, options, new Map(properties.map(({ name, text }) => [name, text])));
  const result = await withFileContext(location, () => refreshDesign(design, sources.files, sources.options));
  printNotes(
    location,
    result.notes.filter(({ message }) => !storedNotes.some(({ text }) => text === message.defaultText)),
  );
  for (const cause of result.conflicts) printWarning(coreMessages.atLocation({ location, cause }));
  return { ...result, propertiesFile: sources.propertiesFile };
}
