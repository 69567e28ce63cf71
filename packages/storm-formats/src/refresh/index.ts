import { InputError, type Message } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { findMissingIncludes, type ImportOptions, type ImportResult, importTopology, type SourceFile } from "../import";
import { findBaseline } from "./baseline";
import { mergeDesigns } from "./merge-designs";
import { refreshMessages } from "./messages";

export interface RefreshResult extends ImportResult {
  /** The source as it is now, without the user's additions and edits. */
  sourceDesign: Design;
  /** What the design had and lost to the source, each by name. */
  conflicts: Message[];
  /** The files and options that were imported, completed from the design. */
  files: SourceFile[];
  options: ImportOptions;
}

/** Returns the Flux file that `design` holds. */
function readStoredFile({ imported }: Design): SourceFile {
  if (imported?.source === undefined) throw new InputError(refreshMessages.sourceNotStored());
  return { name: imported.fileName ?? "topology.yaml", text: imported.source };
}

/**
 * Imports `givenFiles`, the current source of `design`, and applies the user's additions and edits to the result.
 * The design supplies the values and includes that are not given, and without `givenFiles` its own Flux file.
 * @throws InputError if the files cannot be imported, or define another topology.
 */
export async function refreshDesign(
  design: Design,
  givenFiles: SourceFile[],
  givenOptions: ImportOptions = {},
): Promise<RefreshResult> {
  const { properties = [], includes = [], topologyNumber } = design.imported ?? {};
  const options = {
    topology: givenOptions.topology ?? (givenFiles.length > 0 ? topologyNumber : undefined),
    properties: new Map([
      ...properties.map(({ name, text }) => [name, text] as const),
      ...(givenOptions.properties ?? []),
    ]),
  };
  const mainFiles = givenFiles.length > 0 ? givenFiles : [readStoredFile(design)];
  const missingNames = findMissingIncludes(mainFiles, options).map(({ name }) => name);
  const storedIncludes = includes.filter(({ name }) => missingNames.includes(name));
  const files = [...mainFiles, ...storedIncludes];
  const result = await importTopology(files, options);
  const source = result.design;
  const merged = mergeDesigns({ base: findBaseline(design, source), design, source });
  const includeNotes =
    givenFiles.length > 0
      ? storedIncludes.map(({ name }) => ({ message: refreshMessages.storedIncludeUsed({ name }) }))
      : [];
  return { ...result, ...merged, notes: [...includeNotes, ...result.notes], sourceDesign: source, files, options };
}
