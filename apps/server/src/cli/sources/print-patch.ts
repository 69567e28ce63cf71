import { readFile, realpath } from "node:fs/promises";
import { dirname, relative, sep } from "node:path";
import { coreMessages, InputError } from "@tuplescope/core";
import { createPatch, encodeOriginal, formatDiff } from "@tuplescope/storm-formats/patch";
import { withFileContext } from "../input/files";
import { printNote, printWarning } from "../output/terminal";
import { applyEditOptions } from "./edits";
import { importSources, refreshFromSources } from "./import-sources";
import { readDesignUnlessSource } from "./load-design";
import { sourceMessages } from "./messages";
import type { SourceOptions } from "./options";

/** Returns the working directory if all `paths` are under it, and otherwise the nearest directory that has them all. */
function findBaseDirectory(paths: string[], workingDirectory: string): string {
  const hasAll = (directory: string) => paths.every((path) => !relative(directory, path).startsWith(`..${sep}`));
  let directory = hasAll(workingDirectory) ? workingDirectory : dirname(paths[0]!);
  while (!hasAll(directory)) directory = dirname(directory);
  return directory;
}

/** Prints the diff that writes the edits of the design at `path` into its source, and lists those that it lacks. */
export async function printPatch(path: string, options: SourceOptions): Promise<void> {
  const storedDesign = await readDesignUnlessSource(path, options);
  const source = storedDesign ? options.source : [path, ...(options.source ?? [])];
  const design = storedDesign ?? (await importSources(source as [string], options));
  const result = await refreshFromSources(design, path, { ...options, source });
  const { edits, manualChanges } = await withFileContext(path, () =>
    createPatch({ ...result, design: applyEditOptions(result.design, options) }, result.propertiesFile),
  );

  const workingDirectory = await realpath(".");
  const baseDirectory = findBaseDirectory(
    edits.flatMap(({ file }) => file.path ?? []),
    workingDirectory,
  );
  const diffs = [];
  for (const edit of edits) {
    const { path: filePath } = edit.file;
    if (filePath && !(await readFile(filePath)).equals(encodeOriginal(edit)))
      throw new InputError(coreMessages.atLocation({ location: filePath, cause: sourceMessages.patchNotUtf8() }));
    diffs.push(formatDiff(edit, filePath && relative(baseDirectory, filePath).replaceAll(sep, "/")).bytes);
  }
  process.stdout.write(Buffer.concat(diffs));

  for (const change of manualChanges) printWarning(change);
  if (edits.length + manualChanges.length === 0) printNote(sourceMessages.nothingToPatch());
  if (edits.length > 0 && !source) printNote(sourceMessages.patchFromStoredSource({ name: result.files[0]!.name }));
  if (baseDirectory !== workingDirectory) printNote(sourceMessages.patchDirectory({ directory: baseDirectory }));
}
