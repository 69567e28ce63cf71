import { realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { decodeText, resolveEncoding } from "@tuplescope/data";
import { findMissingIncludes, type ImportOptions, type SourceFile } from "@tuplescope/storm-formats/import";
import { decodeProperties, parseProperties } from "@tuplescope/storm-formats/properties";
import { readFileBytes, withFileContext } from "../input/files";
import type { SourceOptions } from "./options";

/** The files of a topology. Each has its real, absolute `path`. */
export interface SourceFiles {
  files: SourceFile[];
  propertiesFile: SourceFile | undefined;
  options: ImportOptions;
}

async function readSourceFile(
  path: string,
  decodeBytes: (bytes: Uint8Array) => string,
  name = path,
): Promise<SourceFile> {
  const bytes = await readFileBytes(path);
  const text = await withFileContext(path, () => decodeBytes(bytes));
  // A pipe has no real path.
  return {
    name,
    text,
    path: await realpath(path).catch(() => path),
    hasBom: bytes[0] === 0xef && bytes[1] === 0xbb && !text.startsWith("\xef"),
  };
}

/** Reads a `java.util.Properties` file. Without `encoding` it is ISO-8859-1, as in Flux. */
export async function readPropertiesFile(path: string, encoding?: string) {
  const file = await readSourceFile(path, (bytes) =>
    encoding ? decodeText(bytes, encoding) : decodeProperties(bytes),
  );
  return { file, values: await withFileContext(path, () => parseProperties(file.text)) };
}

/**
 * Returns the path of the Flux include `name`. Its text is copied into the design, so it must be a YAML file under the
 * directory of `mainPath`, or at a relative path under the working directory, where Flux looks.
 */
async function findIncludePath(mainPath: string, name: string): Promise<string | undefined> {
  const mainDirectory = await realpath(dirname(mainPath));
  const candidates = [
    [mainDirectory, name],
    ...(isAbsolute(name) ? [] : [[await realpath("."), name]]),
    [mainDirectory, basename(name)],
  ] as [string, string][];
  for (const [directory, relativePath] of candidates) {
    const path = await realpath(join(directory, relativePath)).catch(() => "");
    if (path.startsWith(directory + sep) && /\.(?:ya?ml|flux)$/i.test(path)) return path;
  }
  return undefined;
}

/** Reads `paths`, the includes that they name, and the properties file. `storedValues` may name an include. */
export async function readSourceFiles(
  paths: string[],
  { properties, topology, sourceEncoding }: SourceOptions,
  storedValues: ReadonlyMap<string, string> = new Map(),
): Promise<SourceFiles> {
  const encoding = sourceEncoding && resolveEncoding(sourceEncoding);
  const decodeBytes = (bytes: Uint8Array) => decodeText(bytes, encoding);
  const { file: propertiesFile, values = [] } =
    properties === undefined ? {} : await readPropertiesFile(properties, encoding);
  const options = { topology, properties: new Map([...storedValues, ...values]) };
  const files = await Promise.all(paths.map((path) => readSourceFile(path, decodeBytes)));
  const includes = paths[0] ? await withFileContext(paths[0], () => findMissingIncludes(files, options)) : [];
  for (const { name, includedBy } of includes) {
    const path = await findIncludePath(includedBy, name);
    if (path) files.push(await readSourceFile(path, decodeBytes, name));
  }
  return { files, propertiesFile, options };
}
