import { decodeText, resolveEncoding } from "@tuplescope/data";
import { detectSourceFormat } from "@tuplescope/storm-formats/source-format";
import { type Design, parseDesign } from "@tuplescope/topology";
import { readFileBytes, withFileContext } from "../input/files";
import { applyEditOptions } from "./edits";
import type { SourceOptions } from "./options";

const SOURCE_EXTENSION = /\.(?:java|flux|ya?ml|kts?|scala|groovy)$/i;

/** Returns the design in the file at `path`, or undefined if the file is a topology's source. */
export async function readDesignUnlessSource(
  path: string,
  { sourceEncoding }: SourceOptions,
): Promise<Design | undefined> {
  if (SOURCE_EXTENSION.test(path)) return undefined;
  const bytes = await readFileBytes(path);
  return withFileContext(path, () => {
    const isJson = /^\s*\{/.test(new TextDecoder().decode(bytes.subarray(0, 1000)));
    const text = decodeText(bytes, isJson ? undefined : sourceEncoding && resolveEncoding(sourceEncoding));
    return !text.trimStart().startsWith("{") && detectSourceFormat(text) ? undefined : parseDesign(text);
  });
}

async function loadUneditedDesign(path: string, options: SourceOptions): Promise<Design> {
  const design = await readDesignUnlessSource(path, options);
  if (design && !options.source && options.properties === undefined) return design;
  const { importSources, refreshFromSources } = await import("./import-sources");
  return design
    ? (await refreshFromSources(design, path, options)).design
    : importSources([path, ...(options.source ?? [])], options);
}

/**
 * Returns the design that a command's FILE stands for: the import of a Flux or Java file, or a design, which is merged
 * with its current source if `options` name one, and then edited as they say. Prints the import's notes and the merge's conflicts.
 */
export async function loadDesign(path: string, options: SourceOptions = {}): Promise<Design> {
  return applyEditOptions(await loadUneditedDesign(path, options), options);
}
